import { readCards } from "../chance/card-names.ts";
import type { Card } from "../chance/cards.ts";
import { checkedFace } from "../chance/draw-refusals.ts";
import { dieNeeded, isFate } from "../chance/faces.ts";
import { isPercentile, withPercentile } from "../chance/percentile.ts";
import type { Lang } from "../text/language.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { plainSigns, refuseGroupingPoint } from "../text/read-number.ts";
import { aboutFieldOnRefusal, type Need, Refusal } from "../text/refusal.ts";
import type { Field } from "./fields/field.ts";
import { facesFromText } from "./request-from-text.ts";

const tooMany = phrase(
  "That is {given}, and this draw needs only {count}.",
  "En voilà {given}, alors que ce tirage en demande {count}.",
);

/** A face too many would be taken in silence for the next handful. */
function atMost<T>(count: number, drawn: T[]): T[] {
  if (drawn.length > count) throw new Refusal("bad-draw", tooMany({ given: drawn.length, count }));
  return drawn;
}

/** Fate dice show signs, so "+-0+" is four faces. */
const signsApart = (typed: string) => plainSigns(typed).replace(/[+-]1?|0/g, " $& ");

/** The answer to a request for dice. A lone d% may come as its tens and its units. */
export function facesTyped(typed: string, need: Extract<Need<Wording>, { die: number }>): number[] {
  const die = dieNeeded(need);
  const given = facesFromText(isFate(die) ? signsApart(typed) : typed);
  const faces = (need.count === 1 && given.length === 2 && isPercentile(die) && withPercentile(given)) || given;
  return atMost(need.count, faces).map((face) => checkedFace(face, die, need.text));
}

export const cardsTyped = (typed: string, { cards }: { cards: number }): Card[] => atMost(cards, readCards(typed));

/** The answer to a form or a prompt, in its JSON form. Unlike a flag, it has a language: in French, 1.200 is unclear. */
export const valueTyped = (name: string, { label, shape, reader }: Field, typed: string, lang: Lang): unknown =>
  aboutFieldOnRefusal(name, label, () => {
    if (lang === "fr" && shape.kind === "number") refuseGroupingPoint(typed);
    return reader.fromText(typed);
  });

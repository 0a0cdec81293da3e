import type { Card } from "../../chance/cards.ts";
import { dieName, dieNeeded, type Faces, faceOn } from "../../chance/faces.ts";
import type { Wording } from "../../text/phrase.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";

/** One physical die or card, and what it was drawn for. */
export type Entry = { readonly purpose: Wording } & (
  | { readonly die: Faces; readonly face: number }
  | { readonly card: Card }
);

export interface Drawn {
  readonly dice: readonly number[];
  readonly cards: readonly Card[];
}

/** Runs a rule on these draws alone, changing nothing, and throws its refusal. */
export type Trial = (drawn: Drawn) => unknown;

export const drawnOf = (entries: readonly Entry[]): Drawn => ({
  dice: entries.flatMap((entry) => ("face" in entry ? [entry.face] : [])),
  cards: entries.flatMap((entry) => ("card" in entry ? [entry.card] : [])),
});

export const countOf = (need: Need<Wording>): number => ("die" in need ? need.count : need.cards);

/** Answers one need after another, for as long as `supply` can. */
function replay(trial: Trial, supply: (need: Need<Wording>, soFar: Drawn) => Entry[]): Entry[] {
  let entries: Entry[] = [];
  for (;;) {
    const soFar = drawnOf(entries);
    const outcome = attempt(() => trial(soFar));
    const more = outcome instanceof Refusal && outcome.need ? supply(outcome.need, soFar) : [];
    if (more.length === 0) return entries;
    entries = entries.concat(more);
  }
}

/** Finds what each face and card was drawn for. It stops at the first that the rule can't use. */
export function entriesOf({ dice, cards }: Drawn, trial: Trial): Entry[] {
  return replay(trial, (need, soFar) => {
    const purpose = need.text;
    const next = <T>(all: readonly T[], used: readonly T[]) => all.slice(used.length, used.length + countOf(need));
    if ("cards" in need) return next(cards, soFar.cards).map((card) => ({ card, purpose }));
    const die = dieNeeded(need);
    const entries: Entry[] = [];
    for (const given of next(dice, soFar.dice)) {
      const face = faceOn(die, given);
      if (face === undefined) break;
      entries.push({ die, face, purpose });
    }
    return entries;
  });
}

const sameDraw = (entry: Entry, need: Need<Wording>): boolean =>
  ("card" in entry ? "cards" in need : "die" in need && dieName(dieNeeded(need)) === dieName(entry.die)) &&
  keyOf(entry.purpose) === keyOf(need.text);

/** A handful is known by its purpose, whatever figures that holds this time. */
const keyOf = (purpose: Wording): unknown => ("template" in purpose ? purpose.template : purpose.en);

/** After a correction or a new ruling, keeps the dice and cards that the rule still calls for, and drops the rest. */
export function stillCalledFor(entries: readonly Entry[], trial: Trial): Entry[] {
  let left = entries;
  return replay(trial, (need) => {
    const start = left.findIndex((entry) => sameDraw(entry, need));
    if (start < 0) return [];
    const candidates = left.slice(start, start + countOf(need));
    const misfit = candidates.findIndex((entry) => !sameDraw(entry, need));
    const kept = misfit < 0 ? candidates : candidates.slice(0, misfit);
    left = left.slice(start + kept.length);
    return kept.map((entry) => ({ ...entry, purpose: need.text }));
  });
}

import { readCards } from "../../chance/card-names.ts";
import type { Card } from "../../chance/cards.ts";
import { fieldNamed, type RawValues, valueToText } from "../../engine/fields/read-fields.ts";
import { readRulings } from "../../engine/request.ts";
import { facesFromText, rulingsFromText, seedFromText } from "../../engine/request-from-text.ts";
import { gameOf, type Rule } from "../../engine/rule.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { rulebook } from "../../games/index.ts";
import { own } from "../../text/names.ts";
import { hrefTo } from "../app/router.ts";
import type { Texts } from "../form/use-form.ts";

/** Where a result's chance comes from. With `dice` or `cards` and no seed, it is the user's own. */
export interface Draws {
  readonly dice?: readonly number[] | undefined;
  readonly cards?: readonly Card[] | undefined;
  readonly cardsOut?: readonly Card[] | undefined;
  readonly seed?: number | undefined;
}

export interface RuleRequest extends Draws {
  readonly rule: string;
  readonly input: RawValues;
  readonly rulings: Rulings;
}

const NOT_INPUTS = ["dice", "cards", "cardsOut", "seed", "ruling"];

export function linkTo({ rule, input, rulings, dice, cards, cardsOut, seed }: RuleRequest): string {
  const given = Object.entries({ ...input, dice, cards, cardsOut, seed });
  const fields = rulebook.rule(rule).input;
  const textOf = (name: string, raw: unknown) =>
    // An empty text would bring a list's default back, where a lone comma is a list of nothing.
    valueToText(raw) || (own(fields, name)?.shape.kind === "list" ? "," : "");
  return hrefTo(
    ["rule", rule],
    [
      ...given.flatMap(([name, raw]) => (raw == null ? [] : [[name, textOf(name, raw)] as const])),
      ...Object.entries(rulings).map(([id, value]) => ["ruling", `${id}=${value}`] as const),
    ],
  );
}

/** As typed, right or wrong, so that a fault is shown beside its field. */
export const textsInLink = (rule: Rule, query: URLSearchParams): Texts =>
  Object.fromEntries([...query].filter(([name]) => own(rule.input, name)));

/** All that a link holds besides inputs. It throws the refusal of anything unknown or unreadable. */
export function optionsInLink(rule: Rule, query: URLSearchParams): Draws & { rulings: Rulings } {
  for (const name of query.keys()) if (!NOT_INPUTS.includes(name)) fieldNamed(rule.input, name);
  const read = <T>(name: string, fromText: (typed: string) => T) =>
    query.has(name) ? fromText(query.getAll(name).join(",")) : undefined;
  const rulings = query.getAll("ruling").flatMap((pairs) => pairs.split(","));
  return {
    dice: read("dice", facesFromText),
    cards: read("cards", readCards),
    cardsOut: read("cardsOut", readCards),
    seed: read("seed", seedFromText),
    rulings: readRulings(rulebook, rulingsFromText(rulings, gameOf(rule.id))),
  };
}

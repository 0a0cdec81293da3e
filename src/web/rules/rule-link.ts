import { CONTENTS } from "virtual:contents";
import { readCards } from "../../chance/card-names.ts";
import type { Card } from "../../chance/cards.ts";
import type { Field, FieldShape } from "../../engine/fields/field.ts";
import { fieldNamed, type RawValues, valueToText } from "../../engine/fields/read-fields.ts";
import { readRulings } from "../../engine/request.ts";
import { facesFromText, rulingsFromText, seedFromText } from "../../engine/request-from-text.ts";
import { gameOf, type Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { hrefTo, type Route } from "../app/router.ts";
import type { Texts } from "../form/use-form.ts";
import { ODDS_PARAMETERS, type OddsQuery } from "../odds/odds-query.ts";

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

const NO_RULINGS = t(
  "The link names a ruling, but this game has none.",
  "Le lien nomme un arbitrage, mais ce jeu n'en a aucun.",
);

const NOT_INPUTS = ["dice", "cards", "cardsOut", "seed", "ruling", "draft", ...ODDS_PARAMETERS];

/** `view` asks for the form alone, or for odds, in place of a result. */
export function linkTo(
  { rule, input, rulings, dice, cards, cardsOut, seed }: RuleRequest,
  view?: OddsQuery & { draft?: "" | "auto" },
): string {
  const given = Object.entries({ ...input, dice, cards, cardsOut, seed, ...view });
  const textOf = (name: string, raw: unknown) =>
    // An empty text would bring a list's default back, where a lone comma is a list of nothing.
    valueToText(raw) || (Array.isArray(raw) && !NOT_INPUTS.includes(name) ? "," : "");
  return hrefTo(
    ["rule", rule],
    [
      ...given.flatMap(([name, raw]) => (raw == null ? [] : [[name, textOf(name, raw)] as const])),
      ...Object.entries(rulings).map(([id, value]) => ["ruling", `${id}=${value}`] as const),
    ],
  );
}

const holdsDice = (shape: FieldShape): boolean => (shape.kind === "list" ? shape.of.shape : shape).kind === "dice";

function textInLink(name: string, { shape }: Field, { query, literalQuery }: Route): string {
  // A person writes 1d6+2 as it is. A program that writes spaces as + encodes the real ones.
  const isLiteral = holdsDice(shape) && !query.get(name)?.includes("+");
  const texts = (isLiteral ? literalQuery : query).getAll(name);
  if (shape.kind === "list" || shape.kind === "cards") return texts.join(",");
  return texts.at(-1) || (shape.kind === "flag" ? "true" : "");
}

/** As typed, right or wrong, so that a fault is shown beside its field. */
export function textsInLink(rule: Rule, route: Route): Texts {
  const given = Object.entries(rule.input).filter(([name]) => route.query.has(name));
  return Object.fromEntries(given.map(([name, field]) => [name, textInLink(name, field, route)]));
}

/** Those of other games have no bearing on the rule, and are passed over. */
function rulingsInLink(rulebook: Rulebook, game: string, query: URLSearchParams): Rulings {
  const pairs = query.getAll("ruling").flatMap((typed) => typed.split(","));
  const isElsewhere = (ruling: string) => CONTENTS.some(({ id }) => id !== game && id === gameOf(ruling));
  const typed = Object.entries(rulingsFromText(pairs.filter(Boolean), game)).filter(([id]) => !isElsewhere(id));
  if (typed.length > 0 && rulebook.rulings.size === 0) throw new Refusal("bad-input", NO_RULINGS);
  return readRulings(rulebook, Object.fromEntries(typed));
}

/** All that a link holds besides inputs. It throws the refusal of anything unknown or unreadable. */
export function optionsInLink(rulebook: Rulebook, rule: Rule, query: URLSearchParams): Draws & { rulings: Rulings } {
  for (const name of query.keys()) if (!NOT_INPUTS.includes(name)) fieldNamed(rule.input, name);
  const read = <T>(name: string, fromText: (typed: string) => T) =>
    query.has(name) ? fromText(query.getAll(name).join(",")) : undefined;
  return {
    dice: read("dice", facesFromText),
    cards: read("cards", readCards),
    cardsOut: read("cardsOut", readCards),
    seed: read("seed", seedFromText),
    rulings: rulingsInLink(rulebook, gameOf(rule.id), query),
  };
}

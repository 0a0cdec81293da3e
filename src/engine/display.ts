import { cardName } from "../chance/card-names.ts";
import type { Card } from "../chance/cards.ts";
import { formatDollars, formatMinutes, formatNumber } from "../text/format.ts";
import { type Lang, type Text, t } from "../text/language.ts";
import { own } from "../text/names.ts";
import { render } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { type Unit, unitAfter } from "../text/units.ts";
import type { FieldShape } from "./fields/field.ts";
import { findItem } from "./find-item.ts";
import type { Point } from "./geometry.ts";
import type { OutcomeShape } from "./outcome.ts";
import { oddsFieldsOf } from "./request.ts";
import type { Rule } from "./rule.ts";
import { type Item, NO_HOMEBREW, type Table } from "./table.ts";

const YES = t("yes", "oui");
const NO = t("no", "non");
const NOTHING = "—";

export function formatQuantity(value: number, unit: Unit | undefined, lang: Lang): string {
  if (unit === "dollars") return formatDollars(value, lang);
  if (unit === "minutes" && value >= 0) return formatMinutes(value, lang);
  return formatNumber(value, lang) + (unit ? unitAfter(value, unit, lang) : "");
}

function itemName(table: Table<Item>, given: string): Text | undefined {
  try {
    return findItem(table, given, NO_HOMEBREW).name;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** An outcome's value, or an input's in its JSON form, as a game master reads it. */
export function formatValue(shape: OutcomeShape | FieldShape, value: unknown, lang: Lang): string {
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return NOTHING;
  switch (shape.kind) {
    case "number":
      return formatQuantity(Number(value), shape.unit, lang);
    case "flag":
      return (value ? YES : NO)[lang];
    case "word":
    case "choice":
      return own(shape.values, String(value))?.[lang] ?? String(value);
    case "item":
      return itemName(shape.table, String(value))?.[lang] ?? String(value);
    case "cards":
      return (value as Card[]).map((card) => render(cardName(card), lang)).join(", ");
    case "point":
    case "points": {
      const all = ([value].flat() as Point[])
        .map(({ x, y, ...more }) => [x, y, ...Object.values<number>(more)].map((one) => formatNumber(one, lang)))
        .map((figures) => `(${figures.join(lang === "fr" ? "\u00a0; " : ", ")})`);
      // A road has hundreds.
      return (all.length > 8 ? [...all.slice(0, 2), "…", all.at(-1)] : all).join(" ");
    }
    case "list": {
      const each = "shape" in shape.of ? shape.of.shape : shape.of;
      const separator = each.kind === "number" && lang === "fr" ? "\u00a0; " : ", ";
      return (value as unknown[]).map((one) => formatValue(each, one, lang)).join(separator);
    }
    default:
      return String(value);
  }
}

export const keyFieldsOf = (rule: Rule): string[] =>
  Object.keys(rule.outcome).filter((name) => rule.outcome[name]?.traits.key);

/** The field whose odds a game master most likely wants. */
export function mainOddsField(rule: Rule): string | undefined {
  const fields = oddsFieldsOf(rule);
  return keyFieldsOf(rule).find((name) => fields.includes(name)) ?? fields[0];
}

/** A result's draws and steps, in the order in which they happened. */
export function inOrderOfPlay<S, D extends { readonly beforeStep: number }>(
  steps: readonly S[],
  draws: readonly D[],
): ({ step: S } | { draw: D })[] {
  const placed = [
    ...draws.map((draw) => ({ place: draw.beforeStep, line: { draw } })),
    ...steps.map((step, index) => ({ place: index + 0.5, line: { step } })),
  ];
  return placed.sort((first, second) => first.place - second.place).map(({ line }) => line);
}

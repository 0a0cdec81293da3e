import { formatValue } from "../../engine/display.ts";
import { atLeast, chanceOfSome, type FieldOdds, type Scalar } from "../../engine/odds-report.ts";
import type { OutcomeField } from "../../engine/outcome.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";

const words = {
  is: phrase("{label}: {value}", "{label} : {value}"),
  atLeast: phrase("{label}: at least {value}", "{label} : au moins {value}"),
  none: t("none", "aucun"),
};

/** Undefined for what has no rank: a flag, nothing at all, or a word that is no better than another. */
function rankOf({ shape, traits }: OutcomeField, value: Scalar): number | undefined {
  if (typeof value === "number") return value;
  return traits.ranked && shape.kind === "word" && typeof value === "string"
    ? Object.keys(shape.values).indexOf(value)
    : undefined;
}

/** What the user is asking: the chance of reaching a number or a rank, or else of being this very value. */
export function chanceOf(field: OutcomeField, odds: FieldOdds, asked: Scalar): number {
  const least = rankOf(field, asked);
  const counted = odds.values.filter(({ value }) =>
    least === undefined ? value === asked : (rankOf(field, value) ?? Number.NEGATIVE_INFINITY) >= least,
  );
  return chanceOfSome(
    odds,
    counted.length,
    counted.reduce((sum, { p }) => sum + p, 0),
  );
}

/** Yes for a flag, the likeliest word, or the first rank that is not a near certainty, from the median up. */
export function firstQuestion({ shape, traits }: OutcomeField, odds: FieldOdds): Scalar {
  if (shape.kind === "flag") return true;
  const { values } = odds;
  if (shape.kind !== "number" && !traits.ranked)
    return values.reduce((best, other) => (other.p > best.p ? other : best)).value;
  // "At least 0" holds whatever the inputs, and its sweep would be a flat line.
  if (values.length === 1 && values[0]?.value === 0) return 1;
  const median = atLeast(odds).findLastIndex((chance) => chance >= 0.5);
  return (values[Math.max(median, 1)] ?? values[0])?.value ?? null;
}

/** The value that a link asks about, if the field can have it. */
export function questionIn({ shape, traits }: OutcomeField, text: string | undefined): Scalar | undefined {
  if (!text) return undefined;
  if (text === "null") return traits.nullable ? null : undefined;
  if (shape.kind === "flag") return text !== "false";
  if (shape.kind !== "number") return shape.kind !== "word" || Object.hasOwn(shape.values, text) ? text : undefined;
  const figure = Number(text.replace(",", "."));
  return Number.isFinite(figure) ? figure : undefined;
}

export const valueName = ({ shape }: OutcomeField, value: Scalar, lang: Lang): string =>
  value === null ? words.none[lang] : formatValue(shape, value, lang);

export function questionText(field: OutcomeField, asked: Scalar, lang: Lang): string {
  const sentence = rankOf(field, asked) === undefined ? words.is : words.atLeast;
  return render(sentence({ label: field.label, value: valueName(field, asked, lang) }), lang);
}

import { formatValue } from "../../engine/display.ts";
import { atLeast, type FieldOdds, type Scalar } from "../../engine/odds-report.ts";
import type { OutcomeField } from "../../engine/outcome.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";

const words = {
  is: phrase("{label}: {value}", "{label} : {value}"),
  atLeast: phrase("{label}: at least {value}", "{label} : au moins {value}"),
  none: t("none", "aucun"),
};

/** What the user is asking: the chance of a word or a flag being this value, or of a number reaching it. */
export function chanceOf({ values }: FieldOdds, asked: Scalar): number {
  const counts = (value: Scalar) =>
    typeof asked === "number" ? typeof value === "number" && value >= asked : value === asked;
  const chance = values.reduce((sum, { value, p }) => (counts(value) ? sum + p : sum), 0);
  // Dice that roll again leave a tail uncounted, which must not turn a certainty into "> 99.99 %".
  return chance > 1 - 2e-9 ? 1 : chance;
}

/** Yes for a flag, the likeliest word, or the first number that is not a near certainty, from the median up. */
export function firstQuestion({ shape }: OutcomeField, odds: FieldOdds): Scalar {
  if (shape.kind === "flag") return true;
  const { values } = odds;
  if (shape.kind !== "number") return values.reduce((best, other) => (other.p > best.p ? other : best)).value;
  const median = atLeast(odds).findLastIndex((chance) => chance >= 0.5);
  return (values[Math.max(median, 1)] ?? values[0])?.value ?? null;
}

export const valueName = ({ shape }: OutcomeField, value: Scalar, lang: Lang): string =>
  value === null ? words.none[lang] : formatValue(shape, value, lang);

export function questionText(field: OutcomeField, asked: Scalar, lang: Lang): string {
  const sentence = typeof asked === "number" ? words.atLeast : words.is;
  return render(sentence({ label: field.label, value: valueName(field, asked, lang) }), lang);
}

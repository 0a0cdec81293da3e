import { formatValue } from "../../engine/display.ts";
import type { Field } from "../../engine/fields/field.ts";
import { valueToText } from "../../engine/fields/read-fields.ts";
import { type Lang, type Text, t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { phrase, type Value } from "../../text/phrase.ts";

const say = {
  oneOf: phrase("{values:or}", "{values:or}"),
  described: phrase("{label}: {accepts}.", "{label} : {accepts}."),
  named: phrase("{label}.", "{label}."),
  sentences: phrase("{sentences:spaced}", "{sentences:spaced}"),
  required: t("Required.", "Obligatoire."),
  fallback: phrase("Default: {value}.", "Par défaut : {value}."),
  yesOrNo: t("yes or no", "oui ou non"),
};

/** Each word as it is typed, with what it means when that is not the same. */
function wordsAndMeanings(values: Readonly<Record<string, Text>>, lang: Lang): Value {
  const words = Object.entries(values).map(([id, text]) =>
    nameKey(id) === nameKey(text[lang]) ? id : `${id} (${text[lang]})`,
  );
  return say.oneOf({ values: words });
}

export function acceptedBy({ shape, reader }: Field, lang: Lang): Value {
  if (shape.kind === "flag") return say.yesOrNo;
  return shape.kind === "choice" ? wordsAndMeanings(shape.values, lang) : reader.accepts;
}

function presenceOf({ presence, fallback, shape }: Field, lang: Lang): Value[] {
  if (presence === "required") return [say.required];
  if (fallback === undefined || fallback === false || valueToText(fallback) === "") return [];
  return [say.fallback({ value: shape.kind === "choice" ? String(fallback) : formatValue(shape, fallback, lang) })];
}

/** What an input is, what it takes, and what it is when left out. */
export function describeField(field: Field, lang: Lang): Value {
  const { label, help, shape } = field;
  const head =
    shape.kind === "flag" ? say.named({ label }) : say.described({ label, accepts: acceptedBy(field, lang) });
  return say.sentences({ sentences: [head, ...(help ? [help] : []), ...presenceOf(field, lang)] });
}

import { useMemo, useState } from "react";
import type { Fields } from "../../engine/fields/field.ts";
import { missingValue, type RawValues, readField, valueToText, withSupplied } from "../../engine/fields/read-fields.ts";
import { type Homebrew, NO_HOMEBREW } from "../../engine/table.ts";
import { valueTyped } from "../../engine/typed-answers.ts";
import { own } from "../../text/names.ts";
import { withComma } from "../../text/read-number.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { language, useLang } from "../app/language.ts";

/** What stands in each control. An empty text leaves its field out. */
export type Texts = Readonly<Record<string, string>>;

export interface Reading {
  /** The sound values, in their JSON form. */
  readonly values: RawValues;
  /** With what they supply, such as a table's row. */
  readonly known: RawValues;
  readonly errors: ReadonlyMap<string, Refusal>;
}

export interface Form extends Reading {
  readonly fields: Fields;
  readonly homebrew: Homebrew;
  readonly texts: Texts;
  readonly isValid: boolean;
  setText(name: string, text: string): void;
  reset(texts: Texts): void;
}

export function typedAs(raw: unknown): string {
  return typeof raw === "number" && language.get() === "fr" ? withComma(raw) : valueToText(raw);
}

/** In a link or in storage, 1.125 has one meaning. A fourth decimal keeps it in a French form. */
export const prefilled = (fields: Fields, texts: Texts): Texts =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [
      name,
      own(fields, name)?.shape.kind === "number"
        ? text.replace(/^\s*[+-]?\d{1,3}\.\d{3}(?![\d.,e])/i, (figure) => `${figure}0`)
        : text,
    ]),
  );

/** Prefills a form from JSON values. */
export const textsOf = (values: RawValues): Texts =>
  Object.fromEntries(Object.entries(values).flatMap(([name, raw]) => (raw == null ? [] : [[name, typedAs(raw)]])));

/** Unlike a request, which stops at its first fault, a form names every field's. */
export function readForm(
  fields: Fields,
  texts: Texts,
  homebrew: Homebrew = NO_HOMEBREW,
  lang = language.get(),
): Reading {
  const values: Record<string, unknown> = {};
  const errors = new Map<string, Refusal>();
  for (const [name, field] of Object.entries(fields)) {
    const text = texts[name] ?? "";
    if (text.trim() === "") continue;
    const refusal = attempt(() => {
      const raw = valueTyped(name, field, text, lang);
      readField(name, field, raw, homebrew);
      values[name] = raw;
    });
    if (refusal instanceof Refusal) errors.set(name, refusal);
  }
  const supplied = attempt(() => withSupplied(fields, values, homebrew));
  const known = supplied instanceof Refusal ? values : supplied;
  for (const [name, field] of Object.entries(fields)) {
    const absent = field.presence === "required" && known[name] === undefined && !errors.has(name);
    if (absent) errors.set(name, missingValue(name, field));
  }
  return { values, known, errors };
}

/** The state of a `FieldsForm`. `initial` is read once: give the component a `key` to start again. */
export function useForm(fields: Fields, initial: Texts, homebrew: Homebrew = NO_HOMEBREW): Form {
  const [texts, setTexts] = useState(() => prefilled(fields, initial));
  const lang = useLang();
  return useMemo(() => {
    const reading = readForm(fields, texts, homebrew, lang);
    const reset = (given: Texts) => setTexts(prefilled(fields, given));
    const setText = (name: string, text: string) => setTexts((before) => ({ ...before, [name]: text }));
    return { ...reading, fields, homebrew, texts, isValid: reading.errors.size === 0, setText, reset };
  }, [fields, texts, homebrew, lang]);
}

import { useMemo, useState } from "react";
import type { Fields } from "../../engine/fields/field.ts";
import {
  fieldsFromText,
  missingValue,
  type RawValues,
  readField,
  valueToText,
  withSupplied,
} from "../../engine/fields/read-fields.ts";
import { type Homebrew, NO_HOMEBREW } from "../../engine/table.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { language } from "../app/language.ts";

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
  const text = valueToText(raw);
  // With three decimals, a comma could be read as a separator of thousands.
  return typeof raw === "number" && language.get() === "fr" ? text.replace(/\.(?!\d{3}$)/, ",") : text;
}

/** Prefills a form from JSON values. */
export const textsOf = (values: RawValues): Texts =>
  Object.fromEntries(Object.entries(values).flatMap(([name, raw]) => (raw == null ? [] : [[name, typedAs(raw)]])));

/** Unlike a request, which stops at its first fault, a form names every field's. */
export function readForm(fields: Fields, texts: Texts, homebrew: Homebrew = NO_HOMEBREW): Reading {
  const values: Record<string, unknown> = {};
  const errors = new Map<string, Refusal>();
  for (const [name, field] of Object.entries(fields)) {
    const text = texts[name] ?? "";
    if (text.trim() === "") continue;
    const refusal = attempt(() => {
      const raw = fieldsFromText(fields, [[name, text]])[name];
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
  const [texts, setTexts] = useState(initial);
  return useMemo(() => {
    const reading = readForm(fields, texts, homebrew);
    const setText = (name: string, text: string) => setTexts((before) => ({ ...before, [name]: text }));
    return { ...reading, fields, homebrew, texts, isValid: reading.errors.size === 0, setText, reset: setTexts };
  }, [fields, texts, homebrew]);
}

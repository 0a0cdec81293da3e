import { t } from "../../text/language.ts";
import { own, slipFor } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { aboutFieldOnRefusal, Refusal } from "../../text/refusal.ts";
import type { Homebrew } from "../table.ts";
import type { Field, Fields } from "./field.ts";

export type RawValues = Readonly<Record<string, unknown>>;

const say = {
  unknown: phrase(
    "{given} is not known here; the nearest name is “{nearest}”.",
    "{given} n'existe pas ici ; le nom le plus proche est « {nearest} ».",
  ),
  unlike: phrase("{given} is not known here.", "{given} n'existe pas ici."),
  nothingKnown: t("Nothing is expected here.", "Rien n'est attendu ici."),
  missing: phrase("this is required; give {accepts}.", "cette donnée est nécessaire ; donnez {accepts}."),
  withHelp: phrase("{reason} {help}", "{reason} {help}"),
};

const LONGEST_FIELD_ECHO = 100;

export const isRecord = (value: unknown): value is RawValues =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function unknownName(name: string, known: readonly string[], field = name): Refusal {
  const [given, nearest] = [quote(name), slipFor(name, known)];
  const unknown = nearest === undefined ? say.unlike({ given }) : say.unknown({ given, nearest });
  const reason = known.length > 0 ? unknown : say.nothingKnown;
  return new Refusal("bad-input", reason, { field: field.slice(0, LONGEST_FIELD_ECHO) });
}

export function fieldNamed(fields: Fields, name: string): Field {
  const field = own(fields, name);
  if (!field) throw unknownName(name, Object.keys(fields));
  return field;
}

export const readField = (name: string, field: Field, raw: unknown, homebrew: Homebrew): unknown =>
  aboutFieldOnRefusal(name, field.label, () => field.reader.read(raw, homebrew));

/** The given values, and those that they supply for inputs left out. */
export function withSupplied(fields: Fields, given: RawValues, homebrew: Homebrew): RawValues {
  let all = given;
  for (const name of Object.keys(given)) {
    const field = fieldNamed(fields, name);
    if (!field.traits.supplies || given[name] == null) continue;
    const supplied = Object.entries(field.traits.supplies(readField(name, field, given[name], homebrew)));
    all = { ...all, ...Object.fromEntries(supplied.filter(([other]) => all[other] === undefined)) };
  }
  return all;
}

/** Checks each value and fills in the defaults. An optional value may also be left out with null. */
export function readFields(fields: Fields, given: RawValues, homebrew: Homebrew): Record<string, unknown> {
  const all = withSupplied(fields, given, homebrew);
  const values: Record<string, unknown> = {};
  let missing: Refusal | undefined;
  for (const name in fields) {
    const field = fields[name] as Field;
    const raw = all[name] === undefined ? field.fallback : all[name];
    if (raw == null && field.presence === "optional") values[name] = undefined;
    else if (raw !== undefined) values[name] = readField(name, field, raw, homebrew);
    else missing ??= missingValue(name, field);
  }
  // A wrong value comes first, so that nobody is asked for more only to be refused afterwards.
  if (missing) throw missing;
  return values;
}

/** It carries the field's help, which may say where in a book the figure is to be found. */
export function missingValue(name: string, { label, help, reader }: Field): Refusal {
  const reason = say.missing({ accepts: reader.accepts });
  return new Refusal("bad-input", help ? say.withHelp({ reason, help }) : reason, {
    field: name,
    label,
    missing: true,
  });
}

/** Turns typed texts into the JSON values of a request. */
export function fieldsFromText(fields: Fields, typed: Iterable<readonly [string, string]>): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, text] of typed) {
    const field = fieldNamed(fields, name);
    values[name] = aboutFieldOnRefusal(name, field.label, () => field.reader.fromText(text));
  }
  return values;
}

/** The text that `fieldsFromText` reads back as this JSON value. */
export function valueToText(raw: unknown): string {
  if (isRecord(raw)) {
    const { x, y, ...figures } = raw;
    return [x, y, ...Object.values(figures)].join(" ");
  }
  if (!Array.isArray(raw)) return String(raw);
  if (raw.some(isRecord)) return raw.map(valueToText).join("; ");
  const items = raw.map(String);
  if (!items.some((one) => /[,;]/.test(one))) return items.join(",");
  return `${items.map((one) => (/^"|;/.test(one) ? `"${one.replaceAll('"', '""')}"` : one)).join("; ")};`;
}

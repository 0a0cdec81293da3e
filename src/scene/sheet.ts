import type { RawValues } from "../engine/fields/read-fields.ts";
import type { AnySheet, SheetFields } from "../engine/play/kind.ts";

/** A sheet whose kind isn't known to the types. */
export type OpenSheet = AnySheet & RawValues;

/** Each field's value, or its default, in the order declared. */
export function withDefaults(fields: SheetFields, values: RawValues): RawValues {
  const all: Record<string, unknown> = {};
  for (const name in fields) {
    const value = values[name] ?? fields[name]?.fallback;
    if (value !== undefined) all[name] = value;
  }
  return all;
}

export const valuesOn = ({ id: _id, name: _name, kind: _kind, ...values }: OpenSheet): RawValues => values;

export const sheetFrom = (fields: SheetFields, values: RawValues, { id, name, kind }: AnySheet): OpenSheet =>
  Object.assign(withDefaults(fields, values), { id, name, kind });

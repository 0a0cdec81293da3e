import type { Fields } from "../../engine/fields/field.ts";
import { fieldsFromText, unknownName } from "../../engine/fields/read-fields.ts";
import { foldCase, nameKey } from "../../text/names.ts";
import { spellingsOf } from "../../text/units.ts";

const indexes = new WeakMap<Fields, Map<string, string>>();

function indexOf(fields: Fields): Map<string, string> {
  const known = indexes.get(fields);
  if (known) return known;
  const entries = Object.entries(fields);
  // Later spellings win, so a field's own key is never taken for another's label.
  const index = new Map([
    ...entries.flatMap(([name, { label }]) => [[nameKey(label.en), name] as const, [nameKey(label.fr), name] as const]),
    ...entries.map(([name]) => [nameKey(name), name] as const),
  ]);
  indexes.set(fields, index);
  return index;
}

/** A field by its key or its label in either language, in any case, with or without its own unit: "Vitesse (km/h)". */
export function findField(fields: Fields, typed: string): string | undefined {
  if (typed.length > 200) return undefined;
  const [, bare, unit = ""] = /^(.+)[([](.+)[)\]]\s*$/.exec(typed) ?? [];
  const exact = indexOf(fields).get(nameKey(typed));
  if (exact !== undefined && (bare === undefined || nameKey(unit) !== "")) return exact;
  const name = bare && indexOf(fields).get(nameKey(bare));
  const shape = name ? fields[name]?.shape : undefined;
  const units = shape?.kind === "number" && shape.unit ? spellingsOf(shape.unit) : [];
  return units.some((spelling) => foldCase(spelling) === foldCase(unit.trim())) ? name : undefined;
}

/** Reads FIELD=VALUE pairs as people type them. An empty value clears its field. */
export function sheetFromText(fields: Fields, pairs: Iterable<readonly [string, string]>): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [typed, text] of pairs) {
    const name = findField(fields, typed);
    if (name === undefined) throw unknownName(typed, Object.keys(fields));
    values[name] = text.trim() === "" ? null : fieldsFromText(fields, [[name, text]])[name];
  }
  return values;
}

import { clamp } from "../../engine/arithmetic.ts";
import type { Field, Fields } from "../../engine/fields/field.ts";
import { fieldNamed, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import { cleanValue } from "../../engine/resolve.ts";
import type { Homebrew, Item } from "../../engine/table.ts";

export const same = (first: unknown, second: unknown): boolean => JSON.stringify(first) === JSON.stringify(second);

/** Plain JSON, with no undefined in it: what is saved and reopened is then equal to what was in memory. */
export const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A rule may work out more than a sheet can hold, and that must not make the scene unreadable. */
export function withinLimits({ shape }: Field, value: unknown): unknown {
  if (shape.kind !== "number" || typeof value !== "number") return value;
  return clamp(shape.integer ? Math.round(value) : value, shape.min, shape.max);
}

/** Spaces at a text's edges would tell two names apart unseen, and no blank survives a spreadsheet. */
function trimmed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(trimmed).filter((one) => one !== "");
  return typeof value === "string" ? value.trim() : value;
}

function formOf({ shape }: Field, value: unknown, given: unknown): unknown {
  if (shape.kind === "item") return (value as Item).id;
  if (shape.kind === "dice") return given;
  if (shape.kind !== "list") return value;
  return (value as unknown[]).map((one, index) => formOf(shape.of, one, (given as unknown[])[index]));
}

/** Checks a value, and gives the form in which a sheet holds it: an item by its id, no value as null. */
export function storedValue(name: string, field: Field, typed: unknown, homebrew: Homebrew): unknown {
  const raw = trimmed(typed);
  if (raw === undefined || raw === null || raw === "") return field.fallback ?? null;
  return formOf(field, readField(name, field, cleanValue(raw), homebrew), raw);
}

/** As `storedValue`, with each figure held within its limits. */
export const storedValues = (fields: Fields, values: RawValues, homebrew: Homebrew): RawValues =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => {
      const field = fieldNamed(fields, name);
      return [name, storedValue(name, field, withinLimits(field, value), homebrew)];
    }),
  );

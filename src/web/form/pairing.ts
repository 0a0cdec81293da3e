import type { Field } from "../../engine/fields/field.ts";

/** The longest name of a choice that fits half of a phone's width. */
const SHORT_CHOICE = 13;

function isNarrow({ shape }: Field): boolean {
  if (shape.kind === "number") return shape.unit !== "degrees";
  if (shape.kind !== "choice") return shape.kind === "dice";
  return Object.values(shape.values).every(({ en, fr }) => Math.max(en.length, fr.length) <= SHORT_CHOICE);
}

/** The fields that go two to a line: narrow ones that follow each other. One left over takes a whole line. */
export function pairedAmong(fields: readonly (readonly [string, Field])[]): Set<string> {
  const paired = new Set<string>();
  let waiting: string | undefined;
  for (const [name, field] of fields) {
    if (isNarrow(field) && waiting !== undefined) paired.add(waiting).add(name);
    waiting = isNarrow(field) && !paired.has(name) ? name : undefined;
  }
  return paired;
}

import { type Item, verbatim } from "../../../engine/index.ts";

const SEPARATOR = " / ";

/** A printed cell may list several names, and each of them finds the row. */
export function named(id: string, fr: string, en: string, ...others: string[]): Item {
  const parts = [fr, en].flatMap((name) => (name.includes(SEPARATOR) ? name.split(SEPARATOR) : []));
  return { id, name: verbatim(en, fr), aliases: [...parts, ...others] };
}

import { own } from "../text/names.ts";
import { Refusal } from "../text/refusal.ts";
import type { Fields } from "./fields/field.ts";

/** Runs a game's code, which names a field at fault by its key alone, and adds the field's label to the refusal. */
export function labelled<T>(fields: Fields, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "bad-input" || error.label || !error.field) throw error;
    throw error.about(error.field, own(fields, error.field)?.label);
  }
}

import type { Field, Fields } from "../../../engine/fields/field.ts";
import { choice } from "../../../engine/fields/kinds.ts";
import type { Kind } from "../../../engine/play/kind.ts";
import type { OpenSheet } from "../../../scenes.ts";
import { verbatim } from "../../../text/language.ts";

const ON_THE_MAP = ["x", "y", "heading", "turnOrder"];

/** A kind's fields for a form, in which a field that names another entity is a list of those that fit. A portrait has a button. */
export function sheetFields({ fields, token }: Kind, sheets: readonly OpenSheet[]): Fields {
  const asList = (field: Field): Field => {
    const kinds = field.traits.refersTo;
    if (!kinds) return field;
    const names = sheets.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => [name, verbatim(name)]);
    return choice(field.label, Object.fromEntries(names)).optional().prominent(field.isProminent);
  };
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([name]) => name !== "portrait" && (token !== undefined || !ON_THE_MAP.includes(name)))
      .map(([name, field]) => [name, asList(field)]),
  );
}

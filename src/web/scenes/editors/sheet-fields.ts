import type { Field, Fields } from "../../../engine/fields/field.ts";
import { choice } from "../../../engine/fields/kinds.ts";
import type { Kind } from "../../../engine/play/kind.ts";
import { verbatim } from "../../../text/language.ts";
import type { Piece } from "../map/pieces.ts";

const ON_THE_MAP = ["x", "y", "heading", "turnOrder"];

/** A kind's fields for a form, in which a field that names another entity is a list of those that fit. */
export function sheetFields({ fields, token }: Kind, pieces: readonly Piece[]): Fields {
  const asList = (field: Field): Field => {
    const kinds = field.traits.refersTo;
    if (!kinds) return field;
    const names = pieces.filter(({ sheet }) => kinds.includes(sheet.kind)).map(({ name }) => [name, verbatim(name)]);
    return choice(field.label, Object.fromEntries(names)).optional().prominent(field.isProminent);
  };
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([name]) => token !== undefined || !ON_THE_MAP.includes(name))
      .map(([name, field]) => [name, asList(field)]),
  );
}

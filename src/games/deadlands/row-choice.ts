import { Field } from "../../engine/fields/field.ts";
import { field, type Item, type Table, type Text } from "../../engine/index.ts";

/** A choice among the few rows of a printed table. The rule gets the row. */
export function rowChoice<R extends Item>(label: Text, { rows }: Table<R>): Field<R, R["id"], "required"> {
  const { reader } = field.choice(label, Object.fromEntries(rows.map(({ id, name }) => [id, name])));
  const read: Field<R>["reader"]["read"] = (raw, homebrew) => {
    const chosen = reader.read(raw, homebrew);
    return rows.find(({ id }) => id === chosen) as R;
  };
  return new Field({ ...reader, read }, "required", { label });
}

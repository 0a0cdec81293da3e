import { Field, field, type Item, type Table, type Text } from "../../engine/index.ts";

/** A choice among the few rows of a printed table, as a sheet holds it. */
export const idChoice = <R extends Item>(label: Text, { rows }: Table<R>) =>
  field.choice(label, Object.fromEntries(rows.map(({ id, name }) => [id, name])) as Record<R["id"], Text>);

/** The same choice as a rule's input: the rule gets the row. */
export function rowChoice<R extends Item>(label: Text, table: Table<R>): Field<R, R["id"], "required"> {
  const { reader } = idChoice(label, table);
  const read: Field<R>["reader"]["read"] = (raw, homebrew) => {
    const chosen = reader.read(raw, homebrew);
    return table.rows.find(({ id }) => id === chosen) as R;
  };
  return new Field({ ...reader, read }, "required", { label });
}

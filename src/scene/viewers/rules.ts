import type { RawHomebrew } from "../../engine/homebrew.ts";
import { nameKey } from "../../text/names.ts";
import type { Reader } from "../reader.ts";
import type { KnownEntity } from "./view.ts";

/** The homebrew rows that the sheets which a viewer reads name, such as their own weapon's, and the catalogue. */
export function knownHomebrew({ kit, state }: Reader, entities: readonly KnownEntity[]): RawHomebrew {
  const tables = Object.entries(state.homebrew);
  const named = (table: string) =>
    entities.flatMap(({ kind, fields, whole }) =>
      Object.entries(whole ? fields : {}).flatMap(([name, value]) => {
        const shape = kit.kind(kind).fields[name]?.shape;
        return shape?.kind === "item" && shape.table.name === table ? nameKey(String(value)) : [];
      }),
    );
  const known = tables.map(([table, rows = []]) => {
    if (table === kit.play.calendar?.catalogue) return [table, rows] as const;
    const keys = named(table);
    return [table, rows.filter(({ name }) => keys.includes(nameKey(String(name))))] as const;
  });
  return Object.fromEntries(known.filter(([, rows]) => rows.length > 0));
}

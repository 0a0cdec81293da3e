import { SCENE_LIMITS } from "../../../scenes.ts";
import type { Piece } from "../map/pieces.ts";
import { toggled } from "./selecting.ts";
import type { Table } from "./table.ts";

const selectedIn = ({ group, actor }: Table): readonly Piece[] => group ?? (actor && !actor.isWall ? [actor] : []);

export const toggle = (table: Table, name: string): void => table.focusOn(toggled(selectedIn(table), name));

/** Adds these to whoever is selected. */
export function gather(table: Table, names: readonly string[]): void {
  const all = new Set([...selectedIn(table).map(({ name }) => name), ...names]);
  table.focusOn({ panel: "play", group: [...all].slice(0, SCENE_LIMITS.several) });
}

import type { Fields } from "../../../engine/fields/field.ts";
import type { GameKit } from "../../../scenes.ts";

/** The fields that say what this game's walls are made of. */
export const materialFields = ({ wallKind }: GameKit): Fields =>
  Object.fromEntries(Object.entries(wallKind?.fields ?? {}).filter(([name]) => wallKind?.wall.material.includes(name)));

import type { Fields } from "../../../engine/fields/field.ts";
import type { GameKit } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";

const MATERIAL = t("Material", "Matériau");

/** The fields that say what this game's walls are made of. One named after its kind, as `object` is, reads "Material". */
export const materialFields = ({ wallKind }: GameKit): Fields =>
  Object.fromEntries(
    Object.entries(wallKind?.fields ?? {})
      .filter(([name]) => wallKind?.wall.material.includes(name))
      .map(([name, field]) => [name, name === wallKind?.id ? field.labelled(MATERIAL) : field]),
  );

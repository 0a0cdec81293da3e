import { type Text, t } from "../../text/language.ts";
import type { Relation } from "../fields/field.ts";
import { text } from "../fields/kinds.ts";
import { LONGEST_NAME } from "./kind.ts";

const link = (label: Text, kinds: readonly string[], relation?: Relation) =>
  text(label, LONGEST_NAME).optional().referringTo(kinds, relation);

/** A field that names another entity. Renaming or removing that entity updates it. */
export const reference = (label: Text, ...kinds: string[]) => link(label, kinds);

export const aboard = link(t("Aboard", "À bord de"), ["vehicle"], "carrier").overt();
export const driver = link(t("Driver", "Conducteur"), ["character"], "pilot").overt();
export const owner = link(t("Owner", "Propriétaire"), ["character"], "owner");

import { field, t } from "../../../engine/index.ts";
import { reliabilityField } from "../basics/reliability.ts";
import { bookRow, bookTable } from "../book-table.ts";
import { constructionTnField } from "../gizmos/construction.ts";
import { DESIGN } from "../gizmos/design.ts";

const PAGE = 53;

export const GIZMO = {
  tn: constructionTnField,
  price: field
    .number(t("Price", "Prix"), { max: 10_000_000, unit: "dollars" })
    .optional()
    .explained(
      t(
        `From the catalogue; the Marshal sets that of a gizmo made to measure (Smith & Robards, p. ${PAGE}).`,
        `D'après le catalogue ; le Marshal fixe celui d'un gadget sur mesure (Smith & Robards, p. ${PAGE}).`,
      ),
    ),
  reliability: reliabilityField.optional(),
  ...DESIGN,
};

export const gizmoTable = bookTable("gizmos", t("Gizmos to order", "Gadgets sur commande"), PAGE, GIZMO);

export const gizmoField = (supplies: Parameters<typeof bookRow<typeof GIZMO>>[2]) =>
  bookRow(t("Gizmo", "Gadget"), gizmoTable, supplies);

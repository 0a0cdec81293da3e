import { defineTable, t } from "../../../engine/index.ts";

export const CARRIER = t("Carrier", "Transporteur");

/** A price of null is not printed. */
export const carrierTable = defineTable({
  name: "carriers",
  title: t("Carriers", "Transporteurs"),
  note: t(
    "The text gives no price for an outlet or the railway. Nothing is refunded on a delivery to another station.",
    "Le texte ne donne pas de prix pour un point de vente ou le train. Une livraison dans une autre gare n'est pas remboursable.",
  ),
  rows: [
    { id: "pickup", name: t("Collected in Salt Lake City", "Retrait à Salt Lake City"), perMile: 0 },
    { id: "outlet", name: t("Another outlet", "Autre point de vente"), perMile: null },
    { id: "rail", name: t("Another station", "Autre gare"), perMile: null },
    { id: "autocopter", name: t("Autocopter", "Autocoptère"), perMile: 3 },
    { id: "vole-au-vent", name: t("Vole-au-vent", "Vole au vent"), perMile: 5 },
    { id: "self", name: t("The vehicle itself", "Véhicule lui-même"), perMile: 2 },
  ] as const,
  columns: {
    carrier: { label: CARRIER, cell: ({ name }) => name },
    perMile: { label: t("A mile ($)", "Le mile ($)"), cell: ({ perMile }) => perMile },
  },
  usedBy: ({ id }) => ({ "deadlands.delivery": { carrier: id } }),
});

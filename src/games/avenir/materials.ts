import { defineTable, field, homebrewShape, type Item, t } from "../../engine/index.ts";
import { reflectivity } from "./fields.ts";

export interface Material extends Item {
  readonly reflectivity: number;
}

export const materialTable = defineTable<Material>({
  name: "materials",
  title: t("Materials", "Matières"),
  note: t(
    "Reflectivity is the share of an impact that an obstacle sends back at the vehicle.",
    "La réflectivité est la part du choc que l'obstacle renvoie au véhicule.",
  ),
  rows: [
    { id: "metal", name: t("Metal wall", "Paroi métallique"), aliases: ["Mur de métal"], reflectivity: 100 },
    { id: "rock", name: t("Thick rock", "Roche épaisse"), reflectivity: 95 },
    { id: "tree", name: t("Tree", "Arbre"), reflectivity: 80 },
    { id: "brick", name: t("Brick wall", "Paroi de brique"), aliases: ["Mur de brique"], reflectivity: 60 },
    { id: "plaster", name: t("Plaster wall", "Paroi de plâtre"), aliases: ["Mur de plâtre"], reflectivity: 40 },
    { id: "mattress", name: t("Feather mattress", "Matelas de plume"), reflectivity: 10 },
  ],
  columns: {
    name: { label: t("Material", "Matière"), cell: ({ name }) => name },
    reflectivity: { label: t("Reflectivity (%)", "Réflectivité (%)"), cell: (row) => row.reflectivity },
  },
  homebrew: homebrewShape({ reflectivity }, (values, item) => ({ ...item, reflectivity: values.reflectivity })),
});

export const material = field.item(t("Material", "Matière"), materialTable).optional();

import { defineTable, t } from "../../engine/index.ts";

export const KINDS = {
  side: t("side", "latérale"),
  "same-direction": t("same direction", "dans le même sens"),
  "head-on": t("head-on", "frontale"),
};

const regain = t("a hard roll to regain control", "un jet difficile pour reprendre le contrôle");

export const ROWS = {
  side: { id: "side", damage: t("1d3 + 3", "1d3 + 3"), after: regain },
  "same-direction": {
    id: "same-direction",
    damage: t("1d6, + 3 for each 10 km/h of difference", "1d6, + 3 par tranche de 10 km/h d'écart"),
    after: regain,
  },
  "head-on": {
    id: "head-on",
    damage: t(
      "1d6, + 3 for each 10 km/h of the two speeds together",
      "1d6, + 3 par tranche de 10 km/h des deux vitesses cumulées",
    ),
    after: t("stopped, and thrown back 1 m for each 10 km/h", "arrêt, et recul de 1 m pour 10 km/h"),
  },
} as const;

export const collisionTable = defineTable({
  name: "collisions",
  title: t("Collisions", "Collisions"),
  note: t(
    "Occupants take a quarter of the structure lost, and half of the damage once there is none left.",
    "Les occupants subissent le quart des dégâts de structure, puis la moitié des dégâts une fois celle-ci détruite.",
  ),
  rows: Object.values(ROWS),
  columns: {
    kind: { label: t("Collision", "Collision"), cell: ({ id }) => KINDS[id] },
    damage: { label: t("Damage", "Dégâts"), cell: ({ damage }) => damage },
    after: { label: t("Then", "Ensuite"), cell: ({ after }) => after },
  },
  usedBy: ({ id }) => ({ "kindust.collision": { kind: id } }),
});

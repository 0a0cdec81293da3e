import { defineTable, phrase, t } from "../../../engine/index.ts";
import { rowChoice } from "../row-choice.ts";

const ROWS = [
  { id: "none", name: t("None", "Aucun"), bonus: 0, discards: true, room: t("None", "Nulle"), cost: 0 },
  {
    id: "standard",
    name: t("Standard equipment", "Équipement standard"),
    bonus: 0,
    discards: false,
    room: t("Large travelling bag", "Grand sac de voyage"),
    cost: 100,
  },
  {
    id: "small",
    name: t("Small lab", "Petit labo"),
    bonus: 3,
    discards: false,
    room: t("Small wagon", "Petit chariot"),
    cost: 500,
  },
  { id: "large", name: t("Large lab", "Grand labo"), bonus: 5, discards: false, room: t("Barn", "Étable"), cost: 2000 },
] as const;

const words = {
  lab: t("Laboratory", "Laboratoire"),
  discard: t("Lose a card at random", "Une carte perdue au hasard"),
  bonus: phrase("{bonus:signed} to the test for plans", "{bonus:signed} au jet de plans"),
};

export const labTable = defineTable({
  name: "labs",
  title: t("Laboratories", "Laboratoires"),
  rows: ROWS,
  columns: {
    lab: { label: words.lab, cell: ({ name }) => name },
    effect: {
      label: t("Effect", "Effet"),
      cell: ({ bonus, discards }) => (discards ? words.discard : bonus > 0 ? words.bonus({ bonus }) : null),
    },
    room: { label: t("Room taken", "Superficie"), cell: ({ room }) => room },
    cost: { label: t("Cost ($)", "Coût ($)"), cell: ({ cost }) => cost },
  },
  usedBy: ({ id }) => ({ "deadlands.blueprint": { lab: id } }),
});

export const labField = rowChoice(words.lab, labTable).default("standard");

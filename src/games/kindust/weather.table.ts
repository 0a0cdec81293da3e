import { defineTable, field, t } from "../../engine/index.ts";
import { offTrackPenalty, trackPenalty, visibilityPenalty } from "./fields.ts";
import { forBothRules } from "./manoeuvres.table.ts";

export const surface = field
  .choice(t("Surface", "État de la route"), {
    dry: t("dry", "sèche"),
    wet: t("wet", "mouillée"),
    gravel: t("gravel", "graviers"),
    ice: t("ice", "verglas"),
  })
  .default("dry");

export const WEATHER = {
  slippery: { id: "slippery", name: t("Wet road, gravel", "Route mouillée, graviers"), penalty: trackPenalty.label },
  ice: { id: "ice", name: t("Ice, black ice", "Glace, verglas"), penalty: offTrackPenalty.label },
  murk: {
    id: "murk",
    name: t("Night, rain, fog, poor light", "Nuit, pluie, brouillard, luminosité insuffisante"),
    penalty: visibilityPenalty.label,
  },
};

export const weatherTable = defineTable({
  name: "weather",
  title: t("Bad weather", "Intempéries"),
  note: t(
    "The text gives no figures: the first two penalties belong to the vehicle, and the last is for the game master to set.",
    "Le texte ne donne aucun chiffre : les deux premiers malus dépendent du véhicule, et le dernier est fixé par le meneur de jeu.",
  ),
  rows: Object.values(WEATHER),
  columns: {
    conditions: { label: t("Conditions", "Conditions"), cell: ({ name }) => name },
    penalty: { label: t("Penalty", "Malus"), cell: ({ penalty }) => penalty },
  },
  usedBy: ({ id }) =>
    forBothRules(id === "murk" ? { visibilityPenalty: 1 } : { surface: id === "ice" ? "ice" : "wet" }),
});

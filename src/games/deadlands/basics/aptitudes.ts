import { t } from "../../../engine/index.ts";

/** Each with the label of its dice, and what they are said to be for when they are rolled. */
export const APTITUDES = {
  quickness: { label: t("Quickness", "Rapidité"), roll: t("Quickness test", "jet de rapidité") },
  nimbleness: { label: t("Nimbleness", "Agilité"), roll: t("Nimbleness test", "jet d'agilité") },
  science: { label: t("Science", "Science"), roll: t("science test", "jet de science") },
  alchemy: { label: t("Science: alchemy", "Science : alchimie"), roll: t("alchemy test", "jet d'alchimie") },
  tinkering: { label: t("Tinkerin'", "Bidouiller"), roll: t("tinkerin' test", "jet de Bidouiller") },
  driving: { label: t("Drivin'", "Conduire"), roll: t("drivin' test", "jet de conduite") },
  shooting: { label: t("Shootin'", "Tirer"), roll: t("shootin' test", "jet de tir") },
  throwing: { label: t("Throwin'", "Lancer"), roll: t("throwin' test", "jet de lancer") },
  artillery: { label: t("Artillery", "Artillerie"), roll: t("artillery test", "jet d'artillerie") },
};

import { field, note, type Text, t } from "../../engine/index.ts";

export const FIGHTER = 4;

export const shipClass = field
  .integer(t("Class", "Classe"), { min: 1, max: FIGHTER })
  .explained(t("From 1, the largest ships, to 4, the fighters.", "De 1, les plus gros vaisseaux, à 4, les chasseurs."));

export const attackBonus = field.integer(t("Attack", "Attaque"), { min: -100, max: 100 });
export const defence = field.integer(t("Defence", "Défense"), { max: 100 });
export const weaponDamage = field.integer(t("Weapon damage", "Dommages de l'arme"), { max: 100 });
export const move = field.integer(t("Full move", "Mouvement maximum"), { max: 1000, unit: "squares" });
export const square = (label: Text) => field.integer(label, { min: -100_000, max: 100_000 });
export const jammed = field.flag(t("Targeting jammed", "Visée brouillée"));

export const classNote = note(
  "base-game",
  "Classes run from 1, the largest ships, to 4, the fighters.",
  "Les classes vont de 1, les plus gros vaisseaux, à 4, les chasseurs.",
);

import { field, t } from "../../../engine/index.ts";

export const shooting = field.modifier(t("Shooting", "Tir"), 1000);

export const weaponDamage = field
  .integer(t("Weapon damage", "Dégâts de l'arme"), { max: 1_000_000 })
  .explained(t("What a hit deals, before armour.", "Ce qu'inflige un coup au but, avant le blindage."));

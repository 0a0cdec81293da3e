import { field, t } from "../../../engine/index.ts";
import { skill } from "../fields.ts";

export const shooting = skill.labelled(t("Shooting", "Tir"));

export const weaponDamage = field
  .number(t("Weapon damage", "Dommages de l'arme"), { max: 1_000_000 })
  .explained(t("What a hit deals, before armour.", "Ce qu'inflige un coup au but, avant le blindage."));

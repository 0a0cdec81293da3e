import { readyMade, t } from "../../../engine/index.ts";
import { character, vehicle } from "./sheets.ts";

export const models = [
  readyMade(vehicle, "buggy", t("Buggy", "Buggy"), {
    speed: 0,
    manoeuvreSpeed: 80,
    manoeuvrability: 1,
    armour: 2,
    structure: 50,
    weaponDamage: 12,
  }),
  readyMade(vehicle, "pick-up", t("Pick-up", "Pick-up"), {
    speed: 0,
    manoeuvreSpeed: 70,
    armour: 4,
    structure: 80,
    weaponDamage: 18,
  }),
  readyMade(vehicle, "lorry", t("Lorry", "Camion"), {
    speed: 0,
    manoeuvreSpeed: 60,
    width: 3,
    armour: 8,
    structure: 150,
  }),
  readyMade(character, "driver", t("Driver", "Pilote"), {
    skill: 7,
    shooting: 3,
    weaponDamage: 8,
    perception: 5,
    life: 30,
    fate: 2,
    belted: true,
  }),
  readyMade(character, "bandit", t("Bandit", "Bandit"), {
    skill: 3,
    shooting: 4,
    weaponDamage: 12,
    perception: 3,
    life: 24,
    fate: 0,
  }),
];

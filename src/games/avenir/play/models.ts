import { readyMade, t } from "../../../engine/index.ts";
import { character, vehicle } from "./sheets.ts";

const CAR = { speed: 0, tyres: 25, skill: 50 };

export const models = [
  readyMade(vehicle, "saloon", t("Saloon", "Berline"), { ...CAR, spaces: 60, armour: 15, structure: 350 }),
  readyMade(vehicle, "interceptor", t("Interceptor", "Intercepteur"), {
    ...CAR,
    skill: 60,
    spaces: 70,
    armour: 40,
    structure: 450,
    weaponDamage: 90,
  }),
  readyMade(vehicle, "lorry", t("Lorry", "Camion"), { ...CAR, spaces: 200, width: 3, armour: 30, structure: 1100 }),
  readyMade(character, "driver", t("Driver", "Pilote"), { skill: 65, shooting: 40, weaponDamage: 25 }),
  readyMade(character, "bandit", t("Bandit", "Bandit"), { skill: 35, shooting: 55, weaponDamage: 50 }),
];

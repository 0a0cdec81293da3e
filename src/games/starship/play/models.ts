import { readyMade, t } from "../../../engine/index.ts";
import { ship } from "./sheets.ts";

export const models = [
  readyMade(ship, "fighter", t("Fighter", "Chasseur"), { class: 4, hull: 2, attack: 2, defence: 13, weaponDamage: 1 }),
  readyMade(ship, "corvette", t("Corvette", "Corvette"), {
    class: 3,
    hull: 5,
    attack: 3,
    defence: 12,
    weaponDamage: 2,
  }),
  readyMade(ship, "frigate", t("Frigate", "Frégate"), {
    class: 2,
    hull: 9,
    attack: 4,
    defence: 12,
    weaponDamage: 3,
    attack2: 2,
    weaponDamage2: 1,
    range2: 3,
  }),
  readyMade(ship, "cruiser", t("Cruiser", "Croiseur"), {
    class: 1,
    hull: 14,
    attack: 5,
    defence: 10,
    weaponDamage: 4,
    attack2: 3,
    weaponDamage2: 2,
    attack3: 2,
    weaponDamage3: 1,
    range3: 3,
  }),
];

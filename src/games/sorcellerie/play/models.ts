import { readyMade, t } from "../../../engine/index.ts";
import { character } from "./sheets.ts";

const ADULT = { life: 30, endurance: 28, strength: 2, dexterity: 2, dodge: 4, brawl: 4, throwing: 4, stealth: 3 };

export const models = [
  readyMade(character, "bandit", t("Bandit", "Bandit"), {
    ...ADULT,
    armour: "leather-jacket",
    weapon: "pistol-9mm",
    base: 5,
    rounds: 15,
    weapon2: "knife",
    base2: 5,
  }),
  readyMade(character, "brute", t("Brute", "Gros bras"), {
    ...ADULT,
    life: 46,
    endurance: 40,
    strength: 4,
    brawl: 7,
    weapon: "police-baton",
    base: 6,
  }),
  readyMade(character, "police", t("Police officer", "Policier"), {
    ...ADULT,
    life: 36,
    dodge: 5,
    armour: "class-ii",
    weapon: "pistol-9mm",
    base: 6,
    rounds: 15,
    weapon2: "police-baton",
    base2: 5,
  }),
  readyMade(character, "bystander", t("Bystander", "Passant"), { ...ADULT, life: 26, dodge: 2, brawl: 2 }),
];

import { readyMade, t } from "../../../engine/index.ts";
import { gun, vehicle } from "./machines.ts";
import { character } from "./people.ts";

const REVOLVER = { damageDice: "3d6", rangeIncrement: 10, smallCalibre: true };
const RIFLE = { damageDice: "4d8", rangeIncrement: 20, smallCalibre: true };
const FOLK = { quickness: "2d6", nimbleness: "2d6", shooting: "2d6", driving: "2d6", dodge: "2d6", wind: 12 };

export const models = [
  readyMade(character, "bandit", t("Bandit", "Bandit"), { ...FOLK, ...REVOLVER, shooting: "3d6", money: 5 }),
  readyMade(character, "gunslinger", t("Gunslinger", "Pistolero"), {
    ...FOLK,
    ...REVOLVER,
    quickness: "4d10",
    shooting: "4d10",
    dodge: "3d8",
    wind: 16,
    money: 50,
  }),
  readyMade(character, "soldier", t("Soldier", "Soldat"), {
    ...FOLK,
    ...RIFLE,
    shooting: "3d8",
    artillery: "3d6",
    wind: 14,
    money: 10,
  }),
  readyMade(character, "scientist", t("Mad scientist", "Savant fou"), {
    ...FOLK,
    ...REVOLVER,
    science: "4d10",
    tinkering: "4d8",
    alchemy: "2d10",
    driving: "3d6",
    money: 500,
  }),
  readyMade(vehicle, "wagon", t("Steam wagon", "Chariot à vapeur"), {
    cruise: 20,
    handling: 5,
    armour: 1,
    durability: 50,
    step: 10,
    reliability: 17,
    tn: 9,
    overspeedTn: 7,
    sizeModifier: -2,
  }),
  readyMade(gun, "cannon", t("Cannon", "Canon"), { loader: "muzzle", damageDice: "3d12", canisterDice: "3d8" }),
];

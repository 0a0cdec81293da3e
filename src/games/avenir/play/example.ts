import { type Example, road, rounded, t } from "../../../engine/index.ts";
import { drivingTest } from "../driving-test.ts";
import { character, obstacle, vehicle } from "./sheets.ts";

const EAST = 90;

const BOULEVARD = [
  { x: -100, y: 0 },
  { x: 560, y: 0 },
  { x: 860, y: -300 },
  { x: 1800, y: -300 },
];
const SIDE_STREET = [
  { x: 260, y: 6 },
  { x: 260, y: 900 },
];

/** The seat whose x is this, in the middle lane of the first straight. */
const at = (x: number) => ({ road: "Boulevard", lane: 2, along: x + 100 });

const NOTES = {
  mistral: t("A stolen coupé, with the prototype in its boot.", "Un coupé volé, le prototype dans le coffre."),
  vigile: t("A police interceptor. Its orders are to ram.", "Un intercepteur de la police, qui a ordre de percuter."),
  colibri: t(
    "A police flyer: a tight turn will stall it.",
    "Un aéronef de la police : un virage serré le fera décrocher.",
  ),
  platane: t("At the corner of a side street that runs north.", "Au coin d'une ruelle qui part vers le nord."),
  kiosque: t("In the middle of the market square.", "En plein milieu de la place du marché."),
  pilier: t("Straight ahead, for whoever misses the bend.", "Droit devant, pour qui manque le virage."),
};

const openings = {
  swerve: t("Swerve left at once, to shake off the police", "Virer à gauche sans attendre, pour semer la police"),
  bank: t(
    "Bank right over the boulevard, at the risk of a stall",
    "Virer à droite au-dessus du boulevard, au risque de décrocher",
  ),
};

export const example: Example = {
  id: "city-chase",
  title: t("Chase on the boulevard", "Poursuite sur le boulevard"),
  summary: t(
    "The police are gaining on a stolen coupé. Try a turn from what is due, or go on to the next rounds: Vigile will catch up and ram, unless Mistral turns left at the plane tree.",
    "La police gagne du terrain sur un coupé volé. Tentez l'un des virages proposés, ou passez aux rounds suivants : Vigile rattrapera Mistral pour le percuter, à moins que celui-ci ne vire à gauche à hauteur du platane.",
  ),
  build(stage, lang) {
    stage.add(vehicle, "Mistral", {
      ...at(60),
      tyres: 25,
      speed: 72,
      spaces: 50,
      armour: 20,
      structure: 320,
      driver: "Nadia",
      notes: NOTES.mistral[lang],
    });
    stage.add(character, "Nadia", { skill: 65, aboard: "Mistral" });
    stage.add(character, "Oscar", { skill: 30, aboard: "Mistral" });
    stage.add(vehicle, "Vigile", {
      ...at(0),
      tyres: 25,
      speed: 90,
      spaces: 70,
      armour: 40,
      structure: 450,
      driver: "Brunel",
      notes: NOTES.vigile[lang],
    });
    stage.add(character, "Brunel", { skill: 55, aboard: "Vigile" });
    stage.add(vehicle, "Colibri", {
      x: 20,
      y: 30,
      heading: EAST,
      medium: "flying",
      speed: 81,
      spaces: 40,
      width: 4,
      armour: 5,
      structure: 120,
      skill: 60,
      notes: NOTES.colibri[lang],
    });
    stage.add(obstacle, "Platane", { x: 269, y: 9, material: "tree", notes: NOTES.platane[lang] });
    stage.add(obstacle, "Kiosque", {
      ...at(400),
      material: "plaster",
      width: 4,
      through: true,
      notes: NOTES.kiosque[lang],
    });
    stage.add(obstacle, "Pilier", { x: 620, y: 0, material: "rock", width: 8, notes: NOTES.pilier[lang] });
    stage.add(road, "Boulevard", { points: rounded(BOULEVARD, 60), lanes: 3 });
    stage.add(road, "Ruelle", { points: SIDE_STREET, lanes: 1 });
    const turn = { rule: drivingTest.id, optional: true };
    stage.raise({ ...turn, actor: "Mistral", input: { angle: 90, towards: "left" }, text: openings.swerve });
    stage.raise({ ...turn, actor: "Colibri", input: { angle: 90, towards: "right" }, text: openings.bank });
  },
};

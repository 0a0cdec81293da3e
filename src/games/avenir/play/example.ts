import { type Example, t } from "../../../engine/index.ts";
import { drivingTest } from "../driving-test.ts";
import { character, obstacle, vehicle } from "./sheets.ts";

const [NORTH, EAST, SOUTH] = [0, 90, 180];

const NOTES = {
  mistral: t("A stolen coupé, with the prototype in its boot.", "Un coupé volé, le prototype dans le coffre."),
  vigile: t("A police interceptor. Its orders are to ram.", "Un intercepteur de la police, qui a ordre de percuter."),
  colibri: t(
    "A police flyer: a tight turn will stall it.",
    "Un aéronef de la police : un virage serré le fera décrocher.",
  ),
  platane: t("At the corner of a side street that runs north.", "Au coin d'une ruelle qui part vers le nord."),
  kiosque: t("In the middle of the market square.", "En plein milieu de la place du marché."),
  pilier: t("The boulevard ends under the viaduct.", "Le boulevard se termine sous le viaduc."),
};

const openings = {
  swerve: t("Swerve north at once, to shake off the police", "Virer au nord sans attendre, pour semer la police"),
  bank: t(
    "Bank south over the boulevard, at the risk of a stall",
    "Virer au sud au-dessus du boulevard, au risque de décrocher",
  ),
};

export const example: Example = {
  id: "city-chase",
  title: t("Chase on the boulevard", "Poursuite sur le boulevard"),
  summary: t(
    "The police are gaining on a stolen coupé. Try a turn from what is due, or go on to the next rounds: Vigile will catch up and ram, unless Mistral turns north at the plane tree.",
    "La police gagne du terrain sur un coupé volé. Tentez l'un des virages proposés, ou passez aux rounds suivants : Vigile rattrapera Mistral pour le percuter, à moins que celui-ci ne vire au nord à hauteur du platane.",
  ),
  build(stage, lang) {
    const road = { y: 0, heading: EAST, tyres: 25 };
    stage.add(vehicle, "Mistral", {
      ...road,
      x: 60,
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
      ...road,
      x: 0,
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
      x: 400,
      y: 0,
      material: "plaster",
      width: 4,
      through: true,
      notes: NOTES.kiosque[lang],
    });
    stage.add(obstacle, "Pilier", { x: 620, y: 0, material: "rock", width: 8, notes: NOTES.pilier[lang] });
    const turn = { rule: drivingTest.id, optional: true };
    stage.raise({ ...turn, actor: "Mistral", input: { intendedHeading: NORTH }, text: openings.swerve });
    stage.raise({ ...turn, actor: "Colibri", input: { intendedHeading: SOUTH }, text: openings.bank });
  },
};

import { type Example, road, rounded, t } from "../../../engine/index.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { changeSpeed } from "../speed.ts";
import { character, obstacle, SETTINGS, vehicle } from "./sheets.ts";

const TRACK = [
  { x: -200, y: 2 },
  { x: 640, y: 2 },
  { x: 840, y: 348 },
  { x: 1300, y: 348 },
  { x: 1300, y: -400 },
];

/** The seat whose x is this, on the first straight. */
const at = (x: number, lane: number) => ({ road: "Salines", lane, along: x + 200 });

const NOTES = {
  chacal: t(
    "A tuned buggy. Set its booster to 1 to light it.",
    "Un buggy gonflé. Mettez son booster à 1 pour l'enclencher.",
  ),
  mammouth: t("A water tanker that won't give way.", "Un camion-citerne d'eau, qui ne cédera pas le passage."),
  vautour: t("A scrap dealer's pick-up, coming the other way.", "Le pick-up d'un ferrailleur, qui arrive en face."),
  carcasse: t("A burnt-out bus, across the right-hand lane.", "Un car calciné, en travers de la voie de droite."),
};

const openings = {
  overtake: t("Pull out to overtake", "Déboîter pour dépasser"),
  slow: t("Slow to the tanker's speed", "Ralentir à l'allure du camion-citerne"),
};

export const example: Example = {
  id: "wasteland-overtake",
  title: t("Overtaking on the salt road", "Dépassement sur la piste du sel"),
  summary: t(
    "A buggy is closing on a tanker on a gravel road, with a pick-up coming the other way. Pull out or slow down now, or go on to the next rounds and see the gap close.",
    "Sur une piste de graviers, un buggy rattrape un camion-citerne, tandis qu'un pick-up arrive en face. Déboîtez ou ralentissez dès maintenant, ou passez aux rounds suivants et regardez l'écart fondre.",
  ),
  build(stage, lang) {
    stage.configure(SETTINGS, { surface: "gravel" });
    stage.add(vehicle, "Chacal", {
      ...at(0, 1),
      speed: 108,
      manoeuvreSpeed: 80,
      manoeuvrability: 1,
      armour: 2,
      structure: 60,
      driver: "Zora",
      notes: NOTES.chacal[lang],
    });
    stage.add(character, "Zora", { skill: 8, perception: 5, life: 30, fate: 2, belted: true, aboard: "Chacal" });
    stage.add(character, "Pic", { skill: 2, perception: 6, life: 24, fate: 1, aboard: "Chacal" });
    stage.add(vehicle, "Mammouth", {
      ...at(50, 1),
      speed: 72,
      manoeuvreSpeed: 60,
      width: 3,
      armour: 8,
      structure: 150,
      driver: "Gaspard",
      notes: NOTES.mammouth[lang],
    });
    stage.add(character, "Gaspard", { skill: 7, perception: 2, life: 36, fate: 1, belted: true, aboard: "Mammouth" });
    stage.add(vehicle, "Vautour", {
      ...at(400, 2),
      oncoming: true,
      speed: 60,
      manoeuvreSpeed: 70,
      armour: 4,
      structure: 80,
      driver: "Irma",
      notes: NOTES.vautour[lang],
    });
    stage.add(character, "Irma", { skill: 5, perception: 4, life: 28, fate: 1, aboard: "Vautour" });
    stage.add(obstacle, "Carcasse", { ...at(420, 1), width: 4, notes: NOTES.carcasse[lang] });
    stage.add(road, "Salines", { points: rounded(TRACK, 60), laneWidth: 4, oncomingLanes: 1 });
    const choice = { actor: "Chacal", optional: true };
    stage.raise({ ...choice, rule: manoeuvre.id, target: "Mammouth", text: openings.overtake });
    stage.raise({ ...choice, rule: changeSpeed.id, input: { wanted: 72 }, text: openings.slow });
  },
};

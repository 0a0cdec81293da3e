import {
  type Context,
  defineRule,
  defineRuling,
  missingInput,
  out,
  phrase,
  printed,
  quoting,
  reading,
  steps,
  t,
  type ValuesOf,
} from "../../engine/index.ts";
import { attackLevel, location, reflectivity, spaces, spacesNote, speed, speedAfterLabel, through } from "./fields.ts";
import { offerDamage, offerRegainingControl } from "./follow-ups.ts";
import { material } from "./materials.ts";

const throughRuling = defineRuling({
  id: "avenir.through",
  question: t(
    "Going through an obstacle costs twice its reflectivity in speed. In what unit?",
    "Traverser un obstacle coûte en vitesse le double de sa réflectivité. Dans quelle unité ?",
  ),
  values: {
    percent: t("As a percentage of the vehicle's speed", "En pourcentage de la vitesse du véhicule"),
    kmh: t("In km/h", "En km/h"),
  },
  why: t("Reflectivity is a percentage.", "La réflectivité est un pourcentage."),
});

const say = steps("avenir.obstacle", {
  level: printed(
    "The obstacle suffers an attack of level {spaces} × {speed}² ÷ 1,000 = {level}.",
    "L'obstacle subit une attaque de niveau {spaces} × {speed}² ÷ 1 000 = {level}.",
  ),
  material: printed("{name}: a reflectivity of {percent}%.", "{name} : {percent} % de réflectivité."),

  reflected: printed(
    "It sends {percent}% of that back at the vehicle: level {level}.",
    "Il en renvoie {percent} % sur le véhicule : niveau {level}.",
  ),
  stopped: printed("The vehicle is stopped.", "Le véhicule est arrêté."),
  percent: reading(
    "Going through costs twice the reflectivity, {loss}% of its speed, which leaves {speedAfter} km/h.",
    "La traversée lui coûte le double de la réflectivité, soit {loss} % de sa vitesse : il lui reste {speedAfter} km/h.",
    throughRuling,
  ),
  kmh: reading(
    "Going through costs twice the reflectivity, {loss} km/h, which leaves {speedAfter} km/h.",
    "La traversée lui coûte le double de la réflectivité, soit {loss} km/h : il lui reste {speedAfter} km/h.",
    throughRuling,
  ),
  stoppedAnyway: reading(
    "So the obstacle stops it all the same.",
    "L'obstacle l'arrête donc malgré tout.",
    throughRuling,
  ),
});

const words = {
  needed: t("give a material, or a reflectivity.", "indiquez une matière, ou une réflectivité."),
  damage: t("Resolve the damage to the vehicle", "Résoudre les dommages du véhicule"),
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  stopped: phrase(
    "{@subject|The vehicle} stops dead, and suffers an attack of level {levelOnVehicle}.",
    "{@subject|Le véhicule} s'arrête net et subit une attaque de niveau {levelOnVehicle}.",
  ),
  through: phrase(
    "{@subject|The vehicle} comes through at {speedAfter} km/h, and suffers an attack of level {levelOnVehicle}.",
    "{@subject|Le véhicule} ressort à {speedAfter} km/h et subit une attaque de niveau {levelOnVehicle}.",
  ),
};

const input = {
  speed,
  spaces,
  material: material.prominent(),
  reflectivity: reflectivity
    .optional()
    .explained(
      t("Your own figure, in place of a material's.", "Votre propre valeur, à la place de celle d'une matière."),
    ),
  through: through.prominent(),
  location: location.default("front"),
};

function reflectivityOf({ material, reflectivity }: ValuesOf<typeof input>, { tell }: Context): number {
  if (reflectivity !== undefined) return reflectivity;
  if (!material) throw missingInput("material", words.needed);
  tell(quoting(material, say.material({ name: material.name, percent: material.reflectivity })));
  return material.reflectivity;
}

function speedThrough(speed: number, percent: number, { tell, ruling }: Context): number {
  const unit = ruling(throughRuling);
  const loss = 2 * percent;
  const speedAfter = Math.max(0, unit === "kmh" ? speed - loss : (speed * (100 - loss)) / 100);
  tell(say[unit]({ loss, speedAfter }));
  if (speedAfter === 0) tell(say.stoppedAnyway());
  return speedAfter;
}

// Source: avenir.txt, lines 67–76.
export const obstacle = defineRule({
  id: "avenir.obstacle",
  title: t("Collision with an obstacle", "Collision avec un obstacle"),
  summary: t("A vehicle strikes something fixed, or nearly so.", "Un véhicule percute un objet fixe, ou presque."),
  keywords: t("crash, wall, tree, car", "accident, choc, mur, arbre, voiture"),
  input,
  outcome: {
    levelOnObstacle: out.number(t("Attack level on the obstacle", "Niveau d'attaque sur l'obstacle")),
    levelOnVehicle: out.number(t("Attack level on the vehicle", "Niveau d'attaque sur le véhicule")).key(),
    speedAfter: out.number(speedAfterLabel, "km/h").key(),
  },
  rulings: [throughRuling],
  notes: [spacesNote],
  example: { speed: 40, spaces: 60, material: "brick" },

  resolve(crash, context) {
    const { speed, spaces, through, location } = crash;
    const { tell } = context;
    const percent = reflectivityOf(crash, context);
    const levelOnObstacle = attackLevel(spaces, speed);
    const levelOnVehicle = (levelOnObstacle * percent) / 100;
    tell(say.level({ spaces, speed, level: levelOnObstacle }));
    tell(say.reflected({ percent, level: levelOnVehicle }));
    if (!through) tell(say.stopped());
    const speedAfter = through ? speedThrough(speed, percent, context) : 0;

    offerDamage({ level: levelOnVehicle, location, text: words.damage }, context);
    if (speedAfter > 0) offerRegainingControl(words.control, "actor", context);
    return { levelOnObstacle, levelOnVehicle, speedAfter };
  },

  headline: (outcome) => (outcome.speedAfter > 0 ? words.through(outcome) : words.stopped(outcome)),
});

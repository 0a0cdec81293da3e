import {
  bearing,
  bind,
  clamp,
  defineRule,
  field,
  floor,
  forbidden,
  gunfire,
  house,
  naming,
  note,
  ofActor,
  out,
  phrase,
  sideTowards,
  steps,
  t,
  wallBetween,
} from "../../../engine/index.ts";
import { drivingTest } from "../driving-test.ts";
import { location } from "../fields.ts";
import { vehicleDamage } from "../vehicle-damage.ts";
import { character, obstacle, vehicle } from "./sheets.ts";
import { shooting, weaponDamage } from "./weapon.ts";

const RANGE = { metres: 50, penalty: 10 };

const say = steps("avenir.shot", {
  odds: house(
    "A skill of {skill}, {range:signed} for {distance} m and {modifier:signed} besides, gives a chance of {odds}%.",
    "Un Tir de {skill}, à {range:signed} pour {distance} m et {modifier:signed} pour le reste, donne {odds} % de chances.",
  ),
  hit: house("The d100 shows {die}: a hit.", "Le d100 donne {die} : le coup porte."),
  missed: house("The d100 shows {die}: a miss.", "Le d100 donne {die} : c'est raté."),
});

const words = {
  roll: t("shooting roll", "jet de Tir"),
  damage: t("Deal the shot's damage", "Infliger les dommages du tir"),
  hit: naming(
    "{@actor|The shot|#'s shot} hits{@target|| #}.",
    "{@actor|Le tir|Le tir de #} touche {@target|sa cible}.",
  ),
  missed: naming(
    "{@actor|The shot|#'s shot} misses{@target|| #}.",
    "{@actor|Le tir|Le tir de #} manque {@target|sa cible}.",
  ),
  wrecked: phrase("{name} is a wreck.", "{name} n'est plus qu'une épave."),
};

// Our stand-in for chapter 5 of the rulebook, which the text leaves attacks to: avenir.txt, line 80.
const shot = defineRule({
  id: "avenir.shot",
  title: t("Shoot at a vehicle", "Tirer sur un véhicule"),
  summary: t(
    "Our own roll to hit, for a damage that you give.",
    "Notre jet maison pour toucher, avec les dommages que vous indiquez.",
  ),
  input: {
    damage: weaponDamage,
    skill: shooting.default(50).prominent(),
    modifier: drivingTest.input.modifier,
    distance: field.number(t("Distance", "Distance"), { max: 1e10, unit: "m" }).default(0).prominent(),
    location: location.default("front").prominent(),
  },
  outcome: { chance: drivingTest.outcome.chance, hit: out.flag(t("Hit", "Touché")).key() },
  notes: [
    note(
      "house",
      "The text leaves attacks to chapter 5. Ours is a d100, at or under the skill, less 10 for every full 50 m. The skill is 50 unless given.",
      "Le texte renvoie les attaques au chapitre 5. La nôtre est un d100, inférieur ou égal à la compétence, moins 10 par tranche entière de 50 m. À défaut, la compétence vaut 50.",
    ),
  ],
  example: { damage: 45, skill: 60, distance: 70 },

  resolve({ damage, skill, modifier, distance, location }, { chance, tell, offer }) {
    const range = 0 - RANGE.penalty * floor(distance / RANGE.metres);
    const odds = clamp(skill + modifier + range, 0, 100);
    tell(say.odds({ skill, range, distance, modifier, odds }));
    const die = chance.die(100, words.roll);
    const hit = die <= odds;
    tell((hit ? say.hit : say.missed)({ die }));
    if (hit) offer({ rule: vehicleDamage.id, input: { damage, location }, text: words.damage, subject: "target" });
    return { chance: odds, hit };
  },

  headline: ({ hit }) => (hit ? words.hit : words.missed),
});

const { inputs, isAtAnother } = gunfire(vehicle, character);

export const shotBinding = bind(shot, {
  actor: [character, vehicle],
  target: [vehicle],
  overt: true,
  inputs: {
    ...inputs,
    location: {
      about: t("The side turned to the actor", "Le côté tourné vers l'acteur"),
      measured: true,
      value({ actor, target, stage }) {
        const [from, at] = [stage.placeOf(actor), stage.placeOf(target)];
        return from && at && sideTowards(target?.heading ?? 0, bearing(at, from));
      },
    },
  },
  writes: t(
    "Nothing: after a hit, the target's damage follows.",
    "Rien : après un coup au but viennent les dommages de la cible.",
  ),
  suits: isAtAnother,
  usual: () => true,
  turn: ofActor,
  objections: ({ actor, target, stage }) => [
    actor?.kind === "vehicle" && actor.structure === 0 && forbidden(words.wrecked({ name: actor.name })),
    wallBetween(stage, obstacle, { actor, target }),
  ],
  // The damage rule's own target is whoever is hit inside, and never the one who fires.
  followUps: (tasks) => tasks.map((task) => ({ ...task, target: undefined })),
});

import {
  bind,
  defineRule,
  field,
  floor,
  forbidden,
  from,
  gunfire,
  house,
  naming,
  note,
  ofActor,
  out,
  phrase,
  type Sheet,
  steps,
  t,
  wallBetween,
} from "../../../engine/index.ts";
import { absorb, collision } from "../collision.ts";
import { armour, structure } from "../fields.ts";
import { margin } from "../manoeuvre.ts";
import { attempt, standInInput, standInNote, test } from "../stand-in.ts";
import { STAND_IN } from "./driving.ts";
import { hurtOccupants } from "./occupants.ts";
import { character, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { shooting, weaponDamage } from "./weapon.ts";

const METRES_A_LEVEL = 50;

const say = steps("kindust.shot", {
  range: house(
    "At {distance} m, with a level for every full 50 m, range adds {range|# level|# levels}.",
    "À {distance} m, à raison d'un niveau par tranche entière de 50 m, la portée ajoute {range|# niveau|# niveaux}.",
  ),
  hit: house(
    "The hit deals {damage} damage, which counts as a collision's would.",
    "Le coup inflige {damage|# point|# points} de dégâts, comptés comme ceux d'une collision.",
  ),
});

const words = {
  roll: t("shooting roll", "jet de tir"),
  missed: naming(
    "{@actor|The shot|#'s shot} misses{@target|| #}.",
    "{@actor|Le tir|Le tir de #} manque {@target|sa cible}.",
  ),
  hit: phrase(
    "{@actor|The shot|#'s shot} hits{@target|| #} for {damage} damage.",
    "{@actor|Le tir|Le tir de #} touche{@target|| #} et inflige {damage|# point|# points} de dégâts.",
  ),
  out: phrase("{name} is in no state to fire.", "{name} n'est plus en état de tirer."),
};

const { structureLost, structureLeft, occupantDamage } = collision.outcome;

// Not in the text, which has no weapons.
const shot = defineRule({
  id: "kindust.shot",
  title: t("Shoot at a vehicle", "Tirer sur un véhicule"),
  summary: t(
    "Our own roll to hit, for a damage that you give.",
    "Notre jet maison pour toucher, avec les dégâts que vous indiquez.",
  ),
  input: {
    damage: weaponDamage,
    skill: shooting.prominent(),
    distance: field.number(t("Distance", "Distance"), { max: 1e10, unit: "m" }).default(0).prominent(),
    levels: test.input.levels,
    margin: margin.labelled(t("Margin of your shooting roll", "Marge de votre jet de tir")),
    armour: armour.prominent(),
    structure: structure.prominent(),
    ...standInInput,
  },
  outcome: {
    hit: out.flag(t("Hit", "Touché")).key(),
    damage: out.number(t("Damage", "Dégâts")),
    structureLost,
    structureLeft,
    occupantDamage,
  },
  notes: [
    standInNote,
    note(
      "house",
      "The text has no shooting. Every full 50 m adds a level. Armour, structure and occupants take the damage as in a collision.",
      "Le texte ne parle pas de tir. Chaque tranche entière de 50 m ajoute un niveau. Blindage, structure et occupants encaissent les dégâts comme dans une collision.",
    ),
  ],
  example: { damage: 14, skill: 4, distance: 60, armour: 2, structure: 60 },

  resolve(fire, context) {
    const range = floor(fire.distance / METRES_A_LEVEL);
    if (range > 0 && fire.margin === undefined) context.tell(say.range({ distance: fire.distance, range }));
    const { success } = attempt({ ...fire, levels: fire.levels + range }, words.roll, context);
    if (!success)
      return { hit: false, damage: 0, structureLost: 0, structureLeft: fire.structure ?? null, occupantDamage: 0 };
    context.tell(say.hit({ damage: fire.damage }));
    return { hit: true, damage: fire.damage, ...absorb(fire.damage, fire, context) };
  },

  headline: ({ hit, damage }) => (hit ? words.hit({ damage }) : words.missed),
});

const { inputs, isAtAnother } = gunfire(vehicle, character);

function inability(actor: Vehicle | Sheet<typeof character> | undefined) {
  const left = actor?.kind === "vehicle" ? actor.structure : actor?.life;
  return actor && left === 0 && forbidden(words.out({ name: actor.name }));
}

export const shotBinding = bind(shot, {
  actor: [character, vehicle],
  target: [vehicle],
  harms: { role: "target", by: "damage" },
  inputs: {
    ...inputs,
    armour: from("target", "armour"),
    structure: from("target", "structure"),
    ...STAND_IN,
  },
  overt: true,
  writes: t(
    "The target's structure, and each occupant's life.",
    "La structure de la cible, et la vie de chaque occupant.",
  ),
  suits: isAtAnother,
  usual: () => true,
  turn: ofActor,
  objections: (aim) => [inability(aim.actor), wallBetween(aim.stage, obstacle, aim)],
  apply({ target, outcome }, stage) {
    if (!target || !outcome.hit) return;
    stage.set(target, { structure: outcome.structureLeft ?? undefined });
    hurtOccupants(stage, target, () => outcome.occupantDamage);
  },
});

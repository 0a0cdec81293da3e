import {
  bind,
  field,
  from,
  fromDriver,
  house,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  meetAt,
  missingValue,
  notAllowed,
  phrase,
  type Stage,
  type StageView,
  steps,
  type Task,
  t,
} from "../../../engine/index.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { crash } from "../vehicles/crash.ts";
import { crashOccupant } from "../vehicles/crash-occupant.ts";
import { ram } from "../vehicles/ram.ts";
import { spendHighestCard } from "./action-order.ts";
import { type Body, driverOf, rideOf, vehicle } from "./machines.ts";
import { BODIES, paceOf, relativePace } from "./movement.ts";
import { type Character, character, coordinationOf } from "./people.ts";
import { addWounds } from "./wounds.ts";

const say = steps("deadlands.collisions", {
  stopped: house("The wall stops the vehicle.", "Le mur arrête le véhicule."),
});

const words = {
  closed: phrase(
    "{name} is not open to the sky: nobody can jump.",
    "{name} n'est pas à ciel ouvert : impossible de sauter.",
  ),
  runOver: phrase(
    "Run over, as a house rule: the full {count}d6",
    "Personnage renversé, en règle maison : la totalité des {count}d6",
  ),
};

/** Whoever would get a target out of the way. */
const dodgerOf = (stage: StageView, target: Body | undefined): Character | undefined =>
  target?.kind === "character" ? target : driverOf(stage, rideOf(stage, target));

const ramBinding = bind(ram, {
  actor: [vehicle],
  target: BODIES,
  overt: true,
  inputs: {
    trait: fromDriver(character, "driving"),
    moving: {
      about: t(
        "Whether the target is a person, or a vehicle with some pace",
        "Si la cible est un personnage, ou un véhicule qui roule",
      ),
      value: ({ target }) => target && (target.kind === "vehicle" ? paceOf(target) > 0 : target.kind === "character"),
    },
    targetLevel: {
      about: t(
        "The dice in its driver's drivin', or in a person's dodge",
        "Les dés en conduire de son conducteur, ou en esquiver d'un personnage",
      ),
      value: ({ target, stage }) =>
        coordinationOf(
          target?.kind === "character" ? (target.dodge ?? target.riding) : dodgerOf(stage, target)?.driving,
        ),
    },
  },
  writes: t("A dodge costs the target its highest card.", "Une esquive coûte à la cible sa plus haute carte."),
  apply({ target, input }, stage) {
    const dodger = dodgerOf(stage, target);
    if (dodger && input.moving && input.dodgeTotal !== undefined) spendHighestCard(stage, dodger);
  },
});

/** A mounted gun takes no wounds, and the other party has no part in a vehicle's own damage. */
const tidied = (task: Task): Task[] => {
  if (task.rule === crashOccupant.id && task.target === undefined) return [];
  return [task.rule === vehicleDamage.id ? { ...task, actor: undefined } : task];
};

const crashBinding = bind(crash, {
  actor: [vehicle],
  target: BODIES,
  alone: true,
  overt: true,
  options: IMPACT_OPTION,
  inputs: {
    pace: {
      about: t("The actor's pace, relative to the target's", "L'allure de l'acteur, par rapport à celle de la cible"),
      measured: true,
      value: ({ actor, target, stage }) => actor && relativePace(stage, actor, target),
    },
    armour: from("actor", "armour"),
    otherArmour: from("target", "armour"),
    openTop: from("actor", "openTop"),
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The vehicles go back to where they met, and a wall stops the actor. Damage and wounds follow.",
    "Les véhicules reviennent au point d'impact, et un mur arrête l'acteur. Dégâts et blessures suivent.",
  ),
  apply({ actor, target, options }, stage) {
    if (!actor) return;
    meetAt(stage, { actor, target }, options.impact);
    if (target?.kind !== "wall") return;
    stage.set(actor, { pace: 0 });
    stage.tell(say.stopped());
  },
  followUps(tasks, { actor, target, outcome: { fullDice: count } }) {
    const kept = actor ? tasks.flatMap(tidied) : tasks;
    if (target?.kind !== "character" || count === 0) return kept;
    const runOver = { rule: crashOccupant.id, target: target.name, input: { diceCount: count } };
    return [...kept, { ...runOver, text: words.runOver({ count }), optional: true }];
  },
});

function leap(stage: Stage, person: Character): void {
  const [ride, place] = [rideOf(stage, person), stage.placeOf(person)];
  if (ride?.driver === person.name) stage.set(ride, { driver: undefined });
  stage.set(person, { aboard: undefined, ...place });
}

const occupantBinding = bind(crashOccupant, {
  target: [character],
  harms: { role: "target", by: "damage" },
  overt: true,
  options: { jumps: field.flag(t("Tries to jump", "Tente de sauter")).prominent() },
  inputs: {
    size: from("target", "size"),
    braced: from("target", "braced"),
    jump: {
      about: t("The Nimbleness of a target who tries to jump", "L'agilité de la cible, si elle tente de sauter"),
      value: ({ target, given }) => (given.jumps ? target?.nimbleness : undefined),
    },
  },
  writes: t(
    "The target's wounds, by location. Whoever jumps clear leaves the vehicle.",
    "Les blessures de la cible, par localisation. Qui réussit son saut quitte le véhicule.",
  ),
  check({ target, given, stage }) {
    if (!given.jumps) return;
    const ride = rideOf(stage, target);
    if (ride && !ride.openTop) throw notAllowed(words.closed({ name: ride.name }));
    if (!given.jump && !target?.nimbleness) throw missingValue("jump", crashOccupant.input.jump);
  },
  apply({ target, outcome }, stage) {
    if (!target) return;
    if (outcome.jumped) leap(stage, target);
    addWounds(stage, target, outcome.locations);
  },
});

export const collisionBindings = [ramBinding, crashBinding, occupantBinding];

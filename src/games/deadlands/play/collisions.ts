import {
  areInTouch,
  bind,
  cannotDrive,
  cannotReach,
  crashAt,
  farApart,
  field,
  from,
  fromDriver,
  goPast,
  house,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  keepApart,
  missingValue,
  notAllowed,
  phrase,
  rammed,
  type Stage,
  type StageView,
  setSpeed,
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
import { motion } from "./motion.ts";
import { BODIES, paceOf, relativePace } from "./movement.ts";
import { type Character, character, coordinationOf } from "./people.ts";
import { addWounds } from "./wounds.ts";

const say = steps("deadlands.collisions", {
  stopped: house("The wall stops the vehicle.", "Le mur arrête le véhicule."),
  over: house("{name} goes on, over {other}.", "{name} passe sur {other} et poursuit sa route."),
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
        "The dice in its driver's drivin' or else ridin', or the better of a person's dodge and ridin'",
        "Les dés de son conducteur en conduire, ou à défaut en équitation ; pour un personnage, le meilleur d'esquiver et d'équitation",
      ),
      value({ target, stage }) {
        const { driving, dodge, riding } = dodgerOf(stage, target) ?? {};
        const traits = target?.kind === "character" ? [dodge, riding] : [driving ?? riding];
        const levels = traits.flatMap((trait) => coordinationOf(trait) ?? []);
        return levels.length > 0 ? Math.max(...levels) : undefined;
      },
    },
  },
  writes: t(
    "A success brings the actor up to the target. A dodge costs the target its highest card.",
    "Une réussite amène l'acteur au contact de la cible. Une esquive coûte à la cible sa plus haute carte.",
  ),
  suits: ({ actor }) => !cannotDrive(motion, actor),
  objections: ({ actor, target, stage }) => [cannotDrive(motion, actor), cannotReach(stage, motion, actor, target)],
  apply({ target, input }, stage) {
    const dodger = dodgerOf(stage, target);
    if (dodger && input.moving && input.dodgeTotal !== undefined) spendHighestCard(stage, dodger);
  },
  followUps: (tasks, { actor, target }, stage) =>
    tasks.map((task) => (actor && target ? { ...rammed(stage, motion, actor, target), text: task.text } : task)),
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
    "A wall stops the actor, and a vehicle that would still drive into the other slows to its pace. Damage and wounds follow.",
    "Un mur arrête l'acteur, et le véhicule qui pousserait encore l'autre prend son allure. Dégâts et blessures suivent.",
  ),
  objections: (situation) => [!situation.given.otherResolved && farApart(situation)],
  apply({ actor, target, options }, stage) {
    if (!actor) return;
    crashAt(stage, motion, { actor, target }, options.impact);
    if (target?.kind === "wall") {
      setSpeed(stage, motion, actor, 0);
      stage.tell(say.stopped());
    } else if (target?.kind !== "character") keepApart(stage, motion, actor, target);
    else if (areInTouch(stage, actor, target)) {
      goPast(stage, actor, target);
      stage.tell(say.over({ name: actor, other: target }), { overt: true });
    }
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

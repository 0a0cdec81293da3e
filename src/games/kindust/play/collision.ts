import {
  angleBetween,
  angleOfBlow,
  areInTouch,
  bind,
  crashAt,
  crashTask,
  farApart,
  from,
  getRound,
  headingsOf,
  house,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  keepApart,
  phrase,
  placesOf,
  type Stage,
  type StageView,
  sideHit,
  slide,
  standoff,
  steps,
  t,
} from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { motion } from "./motion.ts";
import { hurtOccupants } from "./occupants.ts";
import { type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { stop } from "./tasks.ts";

const say = steps("kindust.collision", {
  between: house("{first} and {second} collide.", "Collision entre {first} et {second}."),
});

const takes = phrase(
  "{@subject|The vehicle} takes {damage} damage.",
  "{@subject|Le véhicule} subit {damage|# point|# points} de dégâts.",
);
const thrownBack = phrase("Thrown back {metres} m", "Recul de {metres} m");

/** A wall that is met at this angle or less, in degrees, is only grazed. */
const GLANCING = 30;

/** Vehicles this near, in metres, with one beside the other, touch by their flanks. */
const ALONGSIDE = 5;

/** Undefined if the scene doesn't say. */
export function kindOf(stage: StageView, actor: Vehicle | undefined, target: Vehicle | Obstacle | undefined) {
  const encounter = { actor, target, stage, given: { impact: [] } };
  if (target?.kind === "obstacle") {
    const places = actor && target.points && areInTouch(stage, actor, target) ? placesOf(encounter) : undefined;
    return actor && places && angleOfBlow(actor, places) <= GLANCING ? "side" : "head-on";
  }
  const headings = headingsOf(stage, actor, target);
  if (!headings) return undefined;
  const angle = angleBetween(...headings);
  if (angle > 45) return angle >= 135 ? "head-on" : "side";
  const side = (standoff(stage, actor, target)?.gap ?? 0) <= ALONGSIDE && sideHit(encounter, "actor");
  return side === "left" || side === "right" ? "side" : "same-direction";
}

function throwBack(stage: Stage, sheet: Vehicle, metres: number): void {
  const thrown = metres > 0 && slide(stage, motion, sheet, { heading: (sheet.heading ?? 0) + 180, metres });
  if (!thrown) return;
  const { points, met } = thrown;
  stage.draw({ shape: "line", points, label: thrownBack({ metres }), tone: "warning", owner: sheet.name });
  // The text gives no speed to a vehicle that is thrown back, so the blow is the game master's to call.
  if (met) stage.raise({ ...crashTask(stage, motion, thrown.sheet, met), input: undefined, optional: true });
}

export const collisionBinding = bind(collision, {
  actor: [vehicle],
  target: [vehicle, obstacle],
  harms: { role: "actor", by: "damage" },
  alone: true,
  options: IMPACT_OPTION,
  inputs: {
    kind: {
      about: t(
        "From the map: the same direction up to 45° apart; head-on from 135°, or against an obstacle; from the side otherwise, flank to flank, or on a wall at 30° or less",
        "D'après la carte : même sens jusqu'à 45° d'écart ; frontale dès 135°, ou contre un obstacle ; latérale sinon, flanc contre flanc, ou sur un mur à 30° au plus",
      ),
      measured: true,
      value: ({ actor, target, stage }) => kindOf(stage, actor, target),
    },
    speed: from("actor", "speed"),
    otherSpeed: from("target", "speed"),
    armour: from("actor", "armour"),
    structure: from("actor", "structure"),
    location: {
      about: t("The side turned to the target", "Le côté tourné vers la cible"),
      measured: true,
      value(situation) {
        const side = sideHit(situation, "actor");
        const { kind } = situation.given;
        // A kind that was given outweighs positions that don't bear it out.
        return kind === undefined ||
          kind === "same-direction" ||
          (kind === "side") === (side === "left" || side === "right")
          ? side
          : undefined;
      },
    },
    otherVehicle: {
      about: t("Whether the target is a vehicle", "Si la cible est un véhicule"),
      value: ({ actor, target }) => actor && target?.kind === "vehicle",
    },
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The actor's structure, speed, place and control, and each occupant's life. The target's own collision follows.",
    "La structure, la vitesse, la position et le contrôle de l'acteur, et la vie de chaque occupant. La collision de la cible vient ensuite.",
  ),
  told: ({ outcome: { damage } }) => takes({ damage }),
  // The second of two vehicles is resolved once the first has been thrown clear.
  objections: (situation) => [situation.given.otherVehicle !== false && farApart(situation)],
  apply({ actor, target, input: { kind }, options, outcome }, stage) {
    crashAt(stage, motion, { actor, target }, options.impact);
    if (!actor) return;
    // A summary folds this rule's headline into the damage. In one order, the two halves of a crash say it once.
    const [first, second] = target && target.id < actor.id ? [target, actor] : [actor, target];
    if (second) stage.tell(say.between({ first, second }), { overt: true, news: true });
    const { structureLeft, speedAfter, regainControl, pushedBack, occupantDamage } = outcome;
    const state = stage.set(actor, {
      structure: structureLeft ?? undefined,
      speed: speedAfter,
      controlLost: regainControl,
    });
    if (!regainControl) throwBack(stage, stop(stage, state), pushedBack);
    else if (motion.isWrecked(state) || speedAfter === 0) stop(stage, state);
    else if (kind === "side" && target?.kind === "obstacle" && areInTouch(stage, state, target))
      getRound(stage, motion, state, target);
    if (regainControl) for (const sheet of keepApart(stage, motion, state, target)) stop(stage, sheet);
    hurtOccupants(stage, actor, () => occupantDamage);
  },
  // The roll for control is owed by the sheet. One that has already failed waits for the next round, so pile-ups end.
  followUps(tasks, { actor, options }) {
    if (!actor) return tasks;
    const impact =
      options.impact.length === 4 ? [...options.impact.slice(2), ...options.impact.slice(0, 2)] : undefined;
    return tasks.flatMap((task) => (task.rule === collision.id ? { ...task, input: { ...task.input, impact } } : []));
  },
});

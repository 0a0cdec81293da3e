import {
  closeOn,
  firstAhead,
  house,
  nearestInReach,
  rammed,
  type Stage,
  steps,
  type Task,
} from "../../../engine/index.ts";
import type { Result } from "../manoeuvre.text.ts";
import { kindOf } from "./collision.ts";
import { motion } from "./motion.ts";
import { type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";

const say = steps("kindust.misjudging", {
  noThird: house(
    "No third vehicle is within reach, so it strikes what it meant to pass.",
    "Aucun troisième véhicule n'est à portée : il heurte donc ce qu'il voulait dépasser.",
  ),
  nothing: house("Nothing is near enough to be struck.", "Rien n'est assez proche pour être heurté."),
});

function crashOf(stage: Stage, result: Result, actor: Vehicle, target: Vehicle | Obstacle | undefined) {
  const passed = target ?? firstAhead(stage, motion, actor);
  if (result !== "hit-third") return passed && rammed(stage, motion, actor, passed);
  const third = nearestInReach(stage, motion, actor, ({ id }) => id !== passed?.id);
  const struck = third ?? passed;
  const crash = struck && closeOn(stage, motion, actor, struck);
  if (crash && !third) stage.tell(say.noThird());
  return crash;
}

/** The collision of a misjudged overtake or squeeze. On a map, the map says what is struck, and how. */
export function misjudged(
  stage: Stage,
  task: Task,
  result: Result,
  actor: Vehicle,
  target: Vehicle | Obstacle | undefined,
): Task[] {
  const isSqueeze = result === "side-collision" || result === "head-on";
  // The gap that it squeezes through need not be drawn.
  if (!target && isSqueeze) return [task];
  if (!stage.placeOf(actor) && (!target || result === "hit-third")) return [task];
  const crash = crashOf(stage, result, actor, target);
  if (!crash) {
    stage.tell(say.nothing());
    return [];
  }
  const struck = stage.find(vehicle, crash.target) ?? stage.find(obstacle, crash.target);
  // A squeeze that is only just missed scrapes past, whatever it was heading for.
  const isMeasured = result !== "side-collision" && kindOf(stage, actor, struck) !== undefined;
  return [{ ...crash, input: { ...crash.input, kind: isMeasured ? undefined : task.input?.kind } }];
}

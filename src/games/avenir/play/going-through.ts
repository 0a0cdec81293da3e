import {
  advance,
  aimedAt,
  areInTouch,
  bearing,
  cosine,
  crashTask,
  distanceBetween,
  goPast,
  house,
  pierce,
  placesOf,
  reachOfGap,
  type Stage,
  slide,
  steps,
} from "../../../engine/index.ts";
import { motion } from "./motion.ts";
import { type Obstacle, obstacle, type Vehicle } from "./sheets.ts";

const say = steps("avenir.crash", {
  gap: house("It leaves a gap {width} m wide in {name}.", "Il ouvre dans {name} une brèche de {width} m."),
  through: house("{name} comes out on the far side of {other}.", "{name} ressort de l'autre côté de {other}."),
});

/** Below this, a glancing blow would carry a vehicle far along a wall before it was through. */
const LEAST_COSINE = 0.25;

/** Takes a vehicle through what it has struck, which leaves a gap in a wall. What stands behind is struck in turn. */
export function goThrough(stage: Stage, name: Vehicle, other: Vehicle | Obstacle, impact: readonly number[]): void {
  const touches = areInTouch(stage, name, other);
  const [here, there] = (touches && placesOf({ actor: name, target: other, stage, given: { impact } })) || [];
  const [towards, reach] = here && there ? [bearing(here, there), distanceBetween(here, there)] : [0, 0];
  // One that has spun round goes on the way that it was sliding.
  const heading = !here || cosine(towards - (name.heading ?? 0)) > 0 ? (name.heading ?? 0) : towards;
  const squareness = cosine(towards - heading);
  const isWall = other.kind === "obstacle" && other.points !== undefined;
  const toMiddle = isWall ? reach / Math.max(squareness, LEAST_COSINE) : reach * squareness;

  const at = isWall && aimedAt(stage, name, other, here && advance(here, heading, toMiddle));
  if (at) {
    pierce(stage, obstacle, other, { ...at, radius: reachOfGap(stage, other, at, name.width, heading) });
    stage.tell(say.gap({ name: other, width: name.width }), { overt: true });
  }
  if (!here) return;
  if (!isWall) stage.tell(say.through({ name, other }), { overt: true });
  const slid = slide(stage, motion, isWall ? name : goPast(stage, name, other), { heading, metres: 2 * toMiddle });
  if (slid?.met && slid.met.other.id !== other.id) stage.raise(crashTask(stage, motion, slid.sheet, slid.met));
}

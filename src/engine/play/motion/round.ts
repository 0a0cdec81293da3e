import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import type { Stage, StageView } from "../stage.ts";
import { dropStale, pins } from "./meetings.ts";
import {
  asShare,
  byName,
  canSteer,
  holdsMove,
  type Motion,
  type Mover,
  setSpeed,
  speedOf,
  vehiclesOn,
} from "./motion.ts";
import { type Shares, sharesOf } from "./runners.ts";
import { cannotDrive } from "./steering.ts";
import { pickLanes } from "./traffic.ts";
import { travelOn } from "./travel.ts";

// Who moves, and when.

const say = steps("road", {
  wreck: house("{name} can't be driven, and comes to a stop.", "{name} n'est plus en état de rouler et s'immobilise."),
});

const isRollingWreck = (motion: Motion, sheet: Mover) => motion.isWrecked(sheet) && speedOf(motion, sheet) > 0;

function stopWreck(stage: Stage, motion: Motion, name: Mover): void {
  const objection = cannotDrive(motion, name);
  if (objection && stage.anyway) stage.object(objection);
  else {
    stage.tell(say.wreck({ name }), { overt: true });
    setSpeed(stage, motion, name, 0);
  }
}

const isPinned = (stage: StageView, sheet: Mover) => stage.dueFor(sheet).some(pins);

/** Gives vehicles more of their move, and makes it in time order. One that is in an undecided meeting keeps it for later. */
export function drive<V extends Mover>(stage: Stage, motion: Motion<V>, share: Shares<V> = () => 1): void {
  const [shares, held] = [new Map<number, number>(), new Set<number>()];
  const wrecks = vehiclesOn(stage, motion).filter((sheet) => share(sheet) > 0 && isRollingWreck(motion, sheet));
  for (const wreck of wrecks) stopWreck(stage, motion, wreck);
  if (wrecks.length > 0) for (const sheet of vehiclesOn(stage, motion)) dropStale(stage, motion, sheet);
  for (const sheet of vehiclesOn(stage, motion)) {
    const given = share(sheet);
    if (isPinned(stage, sheet)) held.add(sheet.id);
    if ((given === 0 && (!holdsMove(sheet) || isBusy(stage, motion, sheet))) || !stage.placeOf(sheet)) continue;
    const moveLeft = asShare(Math.min((sheet.moveLeft ?? 0) + given, Math.max(given, 1)));
    if ((moveLeft <= 0 && given > 0) || held.has(sheet.id))
      stage.set<Mover>(sheet, { moveLeft: given > 0 ? moveLeft || undefined : moveLeft });
    else shares.set(sheet.id, sheet.moveLeft === undefined ? given : moveLeft);
  }
  pickLanes(stage, motion, (sheet) => shares.has(sheet.id) && share(sheet as V) > 0);
  travelOn(stage, motion, { shares, held });
}

/** Further than any skid, in metres. */
const OUT_OF_HARM = 50;

/**
 * A new round lists its rolls in the order in which sheets were added. Where one roll may bear on another, that would
 * decide the outcome, so those are listed first, by name.
 */
export function listRollsByName<V extends Mover>(
  stage: Stage,
  motion: Motion<V>,
  owesRoll: (sheet: V) => unknown,
): void {
  const vehicles = vehiclesOn(stage, motion);
  const isNear = (sheet: V) =>
    vehicles.some((one) => one !== sheet && (stage.distance(sheet, one) ?? Infinity) < OUT_OF_HARM);
  const rolling = vehicles.filter((sheet) => owesRoll(sheet) && (holdsMove(sheet) || isNear(sheet)));
  for (const sheet of rolling.sort(byName)) stage.renew(sheet);
}

/** What follows from a crash comes before the rest of the move, and so does the roll to regain control. */
const isBusy = (stage: StageView, motion: Motion, sheet: Mover) =>
  stage.dueFor(sheet).some((task) => !task.optional && (!task.standing || !canSteer(motion, sheet)));

/** Resumes the held moves that nothing stops any more. Gives those concerned, none if there was nothing to do. */
export function goOn(stage: Stage, motion: Motion): AnySheet[] {
  const holding = () => vehiclesOn(stage, motion).filter((sheet) => holdsMove(sheet) && stage.placeOf(sheet));
  const revised = holding().filter((sheet) => dropStale(stage, motion, sheet));
  const free = holding().filter((sheet) => !isPinned(stage, sheet) && !isBusy(stage, motion, sheet));
  if (free.length === 0) return revised;
  const shares = sharesOf(free, ({ moveLeft = 0 }) => moveLeft);
  const isHeld = (sheet: Mover) => !shares.has(sheet.id) && (holdsMove(sheet) || isPinned(stage, sheet));
  const held = new Set(vehiclesOn(stage, motion).flatMap((sheet) => (isHeld(sheet) ? sheet.id : [])));
  const wrecks = free.filter((sheet) => isRollingWreck(motion, sheet));
  for (const wreck of wrecks) stopWreck(stage, motion, wreck);
  return [...revised, ...wrecks, ...travelOn(stage, motion, { shares, held })];
}

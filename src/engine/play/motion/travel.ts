import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import { toHundredth } from "../roadway.ts";
import type { Stage } from "../stage.ts";
import { areInTouch } from "./contacts.ts";
import { bendTasks, choicesAt, forgetPassed } from "./meetings.ts";
import {
  asShare,
  holdsMove,
  IN_SIGHT,
  isVehicle,
  type Motion,
  type Mover,
  vehicleNamed,
  vehiclesOn,
} from "./motion.ts";
import { marksOf } from "./run-marks.ts";
import { type Runner, type Start, sharesOf } from "./runners.ts";
import { tellOffRoad } from "./slides.ts";
import { forecast, isLingering } from "./time-order.ts";
import { seeOff, trafficOn, trafficSpeed } from "./traffic.ts";

// Writes a move that has been worked out: places, held moves, and what is then due.

const say = steps("road", {
  meets: house("After {metres} m, {name} meets {other}.", "Au bout de {metres} m, {name} rencontre {other}."),
  meetsAtOnce: house("{name} meets {other} at once.", "{name} rencontre aussitôt {other}."),
  stays: house("{name} stays behind {other}.", "{name} reste derrière {other}."),
});

/** One that has waited for another sets off again once that one has gone. A longer queue goes on after the next entry. */
const MOST_PASSES = 8;

/** Less than this, in metres, is not worth making or holding. */
const NO_MOVE = 0.005;

/** There is no waiting for what has made all its move. */
const isAtItsEnd = (stage: Stage, motion: Motion, other: AnySheet | undefined) =>
  other !== undefined && !(isVehicle(motion, other) && (holdsMove(other) || motion.hasMoveToCome?.(stage, other)));

/** Gives whether anything has come of it. */
function writeRun(stage: Stage, motion: Motion, runner: Runner, name: Mover, share: number): boolean {
  const { journey, route, halt, isTraffic } = runner;
  const metres = journey.metresAt(1);
  const hasMoved = metres > NO_MOVE;
  const moveLeft =
    !halt || isAtItsEnd(stage, motion, halt.behind) ? undefined : asShare(Math.min(1, share, 1 - halt.time));
  const placing = halt?.bend ? { along: halt.bend.start } : hasMoved && route?.placing(metres);
  const sheet = stage.set<Mover>(name, { ...placing, moveLeft, ...(isTraffic && trafficSpeed(motion, runner, name)) });
  if (isTraffic) return sheet !== name;
  const told = toHundredth(metres);
  if (hasMoved) {
    stage.tell(motion.moved(name, told, runner.speed), { news: true });
    for (const mark of marksOf(runner, metres)) stage.draw(mark);
  }
  tellOffRoad(stage, name, sheet);
  const other = halt?.met?.other;
  if (other)
    stage.tell(hasMoved ? say.meets({ name, other, metres: told }) : say.meetsAtOnce({ name, other }), IN_SIGHT);
  if (halt?.behind && sheet !== name) stage.tell(say.stays({ name, other: halt.behind }), IN_SIGHT);
  return sheet !== name || (halt?.met ?? halt?.bend) !== undefined;
}

/** Writes the runs, and lists what has stopped them. Gives the runners that have changed. */
function travel(stage: Stage, motion: Motion, start: Start, runners: readonly Runner[]): Runner[] {
  const changed = runners.filter((runner) => {
    const share = start.shares.get(runner.sheet.id);
    return share !== undefined && writeRun(stage, motion, runner, runner.sheet as Mover, share);
  });
  if (changed.length === 0) return changed;
  const stopped = changed.filter(({ halt }) => halt?.met ?? halt?.bend);
  const isMeeting = (sheet: AnySheet, other: AnySheet) =>
    stopped.some((one) => [sheet, other].every(({ id }) => id === one.sheet.id || id === one.halt?.met?.other.id));
  forgetPassed(stage, motion, (sheet, other) => areInTouch(stage, sheet, other) && !isMeeting(sheet, other));
  for (const {
    sheet: { name },
    halt,
  } of stopped.sort((first, second) => (first.halt?.time ?? 0) - (second.halt?.time ?? 0))) {
    const [sheet, met] = [vehicleNamed(stage, motion, name) as Mover, halt?.met];
    const other = met && (vehicleNamed(stage, motion, met.other.name) ?? met.other);
    const tasks = other ? choicesAt(stage, motion, sheet, other) : halt?.bend && bendTasks(motion, sheet, halt.bend);
    for (const task of tasks ?? []) stage.raise(task);
  }
  return changed;
}

/** Travels, then again for those who were only waiting. What one pass lists is not yet due, so it is remembered. */
export function travelOn(stage: Stage, motion: Motion, first: Start): AnySheet[] {
  const stream = trafficOn(stage, motion);
  const [moved, held] = [[] as AnySheet[], new Set(first.held)];
  for (let [pass, { shares }] = [0, first]; pass < MOST_PASSES && shares.size > 0; pass++) {
    const runners = forecast(stage, motion, { shares, held });
    const changed = travel(stage, motion, { shares, held }, runners);
    for (const { sheet, halt } of changed) {
      moved.push(sheet);
      if (halt?.met ?? halt?.bend) held.add(sheet.id);
      if (halt?.met && isVehicle(motion, halt.met.other)) held.add(halt.met.other.id);
    }
    if (changed.length === 0 || !runners.some(isLingering)) break;
    const isWaiting = (sheet: Mover) => first.shares.has(sheet.id) && holdsMove(sheet) && !held.has(sheet.id);
    shares = sharesOf(vehiclesOn(stage, motion).filter(isWaiting), ({ moveLeft = 0 }) => moveLeft);
  }
  seeOff(stage, motion, stream, held);
  return moved;
}

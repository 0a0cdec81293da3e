import { house, steps } from "../../steps.ts";
import { seatOf } from "../roadway.ts";
import type { Stage, StageView } from "../stage.ts";
import { bodiesOn } from "./contacts.ts";
import { byName, isTraffic, isVehicle, type Motion, type Mover, speedOf, vehicleNamed, vehiclesOn } from "./motion.ts";
import type { Runner } from "./runners.ts";
import { nextLane } from "./sidesteps.ts";
import { hasClearRoad } from "./time-order.ts";

// What traffic does by itself, with no roll.

const say = steps("road", {
  gone: house("{name} drives out of the scene.", "{name} s'éloigne et quitte la scène."),
});

/** The gap that traffic wants in the lane that it moves to, in metres. */
const ELBOW_ROOM = 10;

export const trafficOn = (stage: StageView, motion: Motion): Mover[] =>
  vehiclesOn(stage, motion)
    .filter((sheet) => isTraffic(motion, sheet) && sheet.road !== undefined)
    .sort(byName);

/** Traffic takes up its own speed again once it has ended a move with nothing close ahead. */
export function trafficSpeed(motion: Motion, runner: Runner, { usualSpeed }: Mover) {
  const before = speedOf(motion, runner.sheet);
  const usual = Math.max(usualSpeed ?? 0, before);
  const isFree = usual > before && runner.speed === before && !runner.halt && hasClearRoad(runner);
  const speed = isFree ? usual : runner.speed;
  return { ...(speed !== before && { [motion.speedField]: speed }), usualSpeed: speed < usual ? usual : undefined };
}

/** What a driver has in each lane, within the move to come. */
function lookAhead(stage: StageView, motion: Motion, sheet: Mover, bodies: readonly Mover[]) {
  const moveOf = (one: Mover) => Math.max(speedOf(motion, one), one.usualSpeed ?? 0) * motion.metresARound(stage);
  const ahead = (one: Mover) => ((one.along ?? 0) - (sheet.along ?? 0)) * (sheet.oncoming ? -1 : 1);
  const isWithin = (one: Mover, metres: number) => ahead(one) > 0 && ahead(one) <= metres + ELBOW_ROOM;
  const comesOn = (one: Mover) => isVehicle(motion, one) && !one.oncoming !== !sheet.oncoming;
  const stands = (one: Mover) => !isVehicle(motion, one) || motion.isWrecked(one) || moveOf(one) === 0;
  const inLane = (lane: number) =>
    bodies.filter((one) => one.id !== sheet.id && one.road === sheet.road && one.lane === lane);
  const isBlocked = (lane: number) => inLane(lane).some((one) => stands(one) && isWithin(one, moveOf(sheet)));
  const isInTheWay = (one: Mover) =>
    Math.abs(ahead(one)) < ELBOW_ROOM || (comesOn(one) && isWithin(one, moveOf(sheet) + moveOf(one)));
  return { isBlocked, isFree: (lane: number) => !isBlocked(lane) && !inLane(lane).some(isInTheWay) };
}

/** Before it moves, traffic pulls out for what stands in its lane, and comes back from the oncoming lanes. */
export function pickLanes(stage: Stage, motion: Motion, moves: (sheet: Mover) => boolean): void {
  let bodies: Mover[] | undefined;
  for (const sheet of trafficOn(stage, motion).filter(moves)) {
    const seat = seatOf(stage, sheet);
    if (!seat) continue;
    bodies ??= bodiesOn(stage, motion) as Mover[];
    const { isBlocked, isFree } = lookAhead(stage, motion, sheet, bodies);
    const isItsWay = (lane: number) => seat.roadway.isOncoming(lane) === Boolean(sheet.oncoming);
    const mustMove = isBlocked(seat.lane);
    if (!mustMove && isItsWay(seat.lane)) continue;
    const free = (["right", "left"] as const)
      .flatMap((side) => nextLane(stage, motion, sheet, side)?.lane ?? [])
      .filter(isFree);
    const lane = free.find(isItsWay) ?? (mustMove ? free[0] : undefined);
    if (lane === undefined) continue;
    stage.set<Mover>(sheet, { lane });
    bodies = undefined;
  }
}

/** Traffic that has driven past its road's end is removed, unless it carries something or is in a meeting. */
export function seeOff(stage: Stage, motion: Motion, before: readonly Mover[], held: ReadonlySet<number>): void {
  for (const { name: known } of before) {
    const name = vehicleNamed(stage, motion, known);
    if (!name || name.road !== undefined || name.player || held.has(name.id) || stage.occupantsOf(name).length > 0)
      continue;
    stage.tell(say.gone({ name }), { overt: true });
    stage.remove(name);
  }
}

import { gapBetween } from "../../../ground/segments.ts";
import { type Point, vector } from "../../geometry.ts";
import type { StageView } from "../stage.ts";
import { goTheSameWay } from "./contacts.ts";
import { byName, type Motion } from "./motion.ts";
import { type Halt, HEADWAY, type Pair, type Runner, runnersOn, type Start } from "./runners.ts";

// One move of everything, event by event. It writes nothing.

const INSTANT = 1e-9;
const SLOWEST = 1e-6;

/** A runner comes to its limit, or up to another. */
interface Event {
  readonly time: number;
  readonly runner: Runner;
  readonly other?: Runner;
}

const placeOf = ({ journey }: Runner, time: number) => journey.placeAt(journey.metresAt(time));

/** How squarely the first is heading for the second: from 1, straight at it, to −1. */
function aimOf(runner: Runner, other: Runner, time: number): number {
  const { journey, sheet } = runner;
  const way = journey.length > 0 ? journey.directionAt(journey.metresAt(time)) : vector(sheet.heading ?? 0, 1);
  const [here, there]: [Point, Point] = [placeOf(runner, time), placeOf(other, time)];
  return (way.x * (there.x - here.x) + way.y * (there.y - here.y)) / (gapBetween(here, there) || 1);
}

/** The speed at which the first would no longer gain on the second, were that one under way. */
function speedBehind(runner: Runner, other: Runner, time: number): number {
  if (goTheSameWay(runner.sheet, other.sheet)) return other.speed;
  return (-other.speed * aimOf(other, runner, time)) / Math.max(aimOf(runner, other, time), SLOWEST);
}

function meetingOf([first, second]: Pair, now: number): Event | undefined {
  const keepsBack = (runner: Runner, other: Runner) =>
    runner.isTraffic &&
    goTheSameWay(runner.sheet, other.sheet) &&
    runner.journey.rateAt(1) > other.journey.rateAt(1) &&
    aimOf(runner, other, now) > 0;
  const reach = first.room + second.room + (keepsBack(first, second) || keepsBack(second, first) ? HEADWAY : 0);
  const time = first.journey.firstTouch(second.journey, reach, now);
  if (time === undefined) return undefined;
  // The one that strikes is the one that comes on harder, and never traffic if the other comes on too.
  const force = (runner: Runner, other: Runner) => {
    const rate = runner.journey.rateAt(time + INSTANT);
    const approach = rate * aimOf(runner, other, time);
    return rate === 0 ? -Infinity : runner.isTraffic ? Math.min(approach, SLOWEST) : approach;
  };
  const [runner, other] = force(first, second) >= force(second, first) - INSTANT ? [first, second] : [second, first];
  return { time, runner, other };
}

function halt(runner: Runner, why: Halt): void {
  runner.journey.changeRate(why.time, 0);
  runner.halt = why;
  runner.isHeld = true;
}

/** It has stopped only until another has moved off. */
export const isLingering = ({ halt }: Runner): boolean =>
  halt !== undefined && !(halt.met || halt.bend || halt.isQueued);

function slow(runner: Runner, time: number, speed: number, rate: number): void {
  runner.speed = Math.min(runner.speed, speed);
  runner.journey.changeRate(time, rate < runner.journey.rateAt(1) ? rate : 0);
}

function settle({ time, runner, other }: Event): void {
  if (!other) {
    if (runner.isTraffic) slow(runner, time, 0, 0);
    else halt(runner, { ...runner.limit, time });
    return;
  }
  const behind = speedBehind(runner, other, time);
  const givesWay = runner.isTraffic && other.journey.isStillToStart(time);
  if (other.isHeld || givesWay || runner.speed <= behind + SLOWEST)
    halt(runner, {
      time,
      isQueued: other.isHeld && !isLingering(other),
      behind: other.isHeld || other.route ? undefined : other.sheet,
    });
  else if (runner.isTraffic) {
    const follows = goTheSameWay(runner.sheet, other.sheet);
    const speed = follows ? behind : Math.max(0, Math.floor(behind));
    const isUnderWay = other.journey.rateAt(time) > 0;
    const rate = follows ? other.journey.rateAt(time) : (runner.journey.rateAt(1) * speed) / runner.speed;
    slow(runner, time, speed, isUnderWay ? rate : 0);
  } else {
    const [at, otherAt] = [placeOf(runner, time), placeOf(other, time)];
    halt(runner, { time, met: { other: other.sheet, metres: runner.journey.metresAt(time), at, otherAt } });
    // What has already made its move has none to hold.
    if (other.route) halt(other, { time, isQueued: true });
    other.isHeld = true;
  }
}

/** At one instant, those that are stopped by what stands come first, so that whatever follows them waits. */
const rankOf = ({ other }: Event) => (!other || other.isHeld ? 0 : other.journey.rateAt(1) === 0 ? 1 : 2);

function precedes(first: Event, second: Event): boolean {
  if (Math.abs(first.time - second.time) > INSTANT) return first.time < second.time;
  const order =
    rankOf(first) - rankOf(second) ||
    byName(first.runner.sheet, second.runner.sheet) ||
    byName(first.other?.sheet ?? { name: "" }, second.other?.sheet ?? { name: "" });
  return order < 0;
}

/** Gives each runner with its journey as it would be made, and its `halt` if it has one. */
export function forecast(stage: StageView, motion: Motion, start: Start): Runner[] {
  const runners = runnersOn(stage, motion, start);
  const events = new Map<Runner | Pair, Event>();
  const note = (key: Runner | Pair, event: Event | undefined) => (event ? events.set(key, event) : events.delete(key));
  function foresee(runner: Runner, now: number, isOwn = (_: Pair) => true): void {
    const time = runner.limit ? runner.journey.timeAt(Math.min(runner.limit.metres, runner.journey.length)) : Infinity;
    note(runner, time <= 1 + SLOWEST ? { time: Math.min(time, 1), runner } : undefined);
    for (const pair of runner.pairs) if (isOwn(pair)) note(pair, meetingOf(pair, now));
  }
  const outset = 1 - Math.max(1, ...start.shares.values());
  for (const runner of runners) foresee(runner, outset, ([first]) => first === runner);
  while (events.size > 0) {
    let first: Event | undefined;
    for (const event of events.values()) if (!first || precedes(event, first)) first = event;
    const { time, runner, other } = first as Event;
    settle(first as Event);
    foresee(runner, time);
    if (other?.halt?.time === time) foresee(other, time);
  }
  return runners;
}

/** Whether nothing stands close ahead of it, once all have moved. */
export function hasClearRoad(runner: Runner): boolean {
  const { limit, journey, pairs, room } = runner;
  const isCloseAhead = (other: Runner) =>
    gapBetween(placeOf(runner, 1), placeOf(other, 1)) <= room + other.room + 2 * HEADWAY &&
    aimOf(runner, other, 1) > (goTheSameWay(runner.sheet, other.sheet) ? 0 : 0.9);
  const isAtAWall = limit !== undefined && limit.metres <= journey.metresAt(1) + SLOWEST;
  return !isAtAWall && !pairs.some(([first, second]) => isCloseAhead(first === runner ? second : first));
}

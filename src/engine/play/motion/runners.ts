import Flatbush from "flatbush";
import { Journey } from "../../../ground/journey.ts";
import { boxOf } from "../../../ground/plan.ts";
import type { Point } from "../../geometry.ts";
import type { AnySheet } from "../kind.ts";
import type { StageView } from "../stage.ts";
import { areInTouch, bodiesOn, inTheWay, isPassing, type Met, roomOf } from "./contacts.ts";
import { canSteer, isTraffic, isVehicle, type Motion, type Mover, speedOf } from "./motion.ts";
import { type Route, routeOf } from "./route.ts";

/** The room that traffic leaves ahead of it, in metres. */
export const HEADWAY = 4;

/** How much of a round's move a vehicle is given. */
export type Shares<V> = (sheet: V) => number;

export const sharesOf = (sheets: readonly Mover[], share: Shares<Mover>) =>
  new Map(sheets.map((one) => [one.id, share(one)]));

/** Who moves, and who can't yet. */
export interface Start {
  /** By id: how much of a round's move each has to make. It sets off so as to finish with the round. */
  readonly shares: ReadonlyMap<number, number>;
  /** Those that stand until something is settled. Whatever comes up to them waits too. */
  readonly held: ReadonlySet<number>;
  /** For a preview, which shows what lies past the bends. */
  readonly takesBends?: boolean;
}

/** Why a vehicle has stopped with some of its move left. With no queue, meeting or bend, it waits for another to move off. */
export interface Halt {
  readonly time: number;
  /** It is in the queue behind something that is to be settled. */
  readonly isQueued?: boolean;
  /** What it has come up to and is no faster than, if that is standing for now. */
  readonly behind?: AnySheet | undefined;
  readonly met?: Met | undefined;
  readonly bend?: NonNullable<Route["bend"]>["bend"] | undefined;
}

/** Something solid, in the course of one move. */
export interface Runner {
  readonly sheet: AnySheet;
  readonly room: number;
  readonly journey: Journey;
  /** Undefined for what doesn't move. */
  readonly route: Route | undefined;
  readonly isTraffic: boolean;
  /** The first wall or bend on its route. */
  readonly limit: (Omit<Halt, "time"> & { readonly metres: number }) | undefined;
  readonly pairs: Pair[];
  speed: number;
  isHeld: boolean;
  halt: Halt | undefined;
}

/** Two whose routes come near each other. */
export type Pair = readonly [Runner, Runner];

function runnerOf(stage: StageView, motion: Motion, sheet: AnySheet, start: Start): Runner {
  const share = start.shares.get(sheet.id);
  const isWreck = share === undefined && isVehicle(motion, sheet) && motion.isWrecked(sheet);
  const speed = isWreck ? 0 : speedOf(motion, sheet);
  const moves = share !== undefined && isVehicle(motion, sheet);
  const rate = moves ? speed * motion.metresARound(stage) : 0;
  const route = moves ? routeOf(stage, sheet, rate * share, canSteer(motion, sheet)) : undefined;
  const drivesItself = moves && isTraffic(motion, sheet);
  const met = moves && route ? inTheWay(stage, motion, sheet, route.line, [])[0] : undefined;
  const bend = start.takesBends || drivesItself ? undefined : route?.bend;
  return {
    sheet,
    room: roomOf(stage, sheet),
    journey: new Journey(route?.line ?? [stage.placeOf(sheet) as Point], 1 - (share ?? 0), rate),
    route,
    isTraffic: drivesItself,
    limit: bend && bend.metres < (met?.metres ?? Infinity) ? bend : met && { metres: met.metres, met },
    pairs: [],
    speed,
    isHeld: start.held.has(sheet.id),
    halt: undefined,
  };
}

/** A road that turns less than this, in degrees, can't come back on itself. */
const OPEN_ROAD = 120;

/** Two that keep to lanes far enough apart never meet, which spares most of the work on a busy road. */
function keepToOtherLanes(first: Runner, second: Runner): boolean {
  const [own, theirs] = [first.route?.lane, second.route?.lane];
  if (!own || !theirs || (first.sheet as Mover).road !== (second.sheet as Mover).road) return false;
  const turned = Math.max(own.turned[1], theirs.turned[1]) - Math.min(own.turned[0], theirs.turned[0]);
  return turned < OPEN_ROAD && Math.abs(own.offset - theirs.offset) >= first.room + second.room;
}

/** By name, each with the pairs that it is in. */
export function runnersOn(stage: StageView, motion: Motion, start: Start): Runner[] {
  const runners = bodiesOn(stage, motion).map((sheet) => runnerOf(stage, motion, sheet, start));
  if (runners.length === 0) return runners;
  const boxes = runners.map(({ journey, room }) => boxOf(journey.points, room + HEADWAY));
  const index = new Flatbush(boxes.length);
  for (const box of boxes) index.add(...box);
  index.finish();
  const canMeet = ({ sheet }: Runner, { sheet: other }: Runner) =>
    isVehicle(motion, sheet) &&
    (motion.areLevel?.(stage, sheet, other) ?? true) &&
    !(isPassing(sheet, other) && areInTouch(stage, sheet, other));
  runners.forEach((runner, rank) => {
    const near = runner.route ? index.search(...(boxes[rank] as ReturnType<typeof boxOf>)) : [];
    for (const place of near.sort((first, second) => first - second)) {
      const other = runners[place] as Runner;
      if ((other.route && place <= rank) || keepToOtherLanes(runner, other) || !canMeet(runner, other)) continue;
      const pair = [runner, other] as const;
      runner.pairs.push(pair);
      other.pairs.push(pair);
    }
  });
  return runners;
}

import { gapBetween, seenFrom } from "../../../ground/segments.ts";
import { clamp, countTo } from "../../arithmetic.ts";
import { advance, angleBetween, bearing, cosine, normalHeading, type Point } from "../../geometry.ts";
import type { AnySheet } from "../kind.ts";
import { bendAt, nearestRoad, seatOf, toHundredth } from "../roadway.ts";
import type { StageView } from "../stage.ts";
import { areInTouch, inTheWay, roomOf, standoff } from "./contacts.ts";
import { holdsMove, type Motion, type Mover, speedOf, type Towards } from "./motion.ts";
import { onMap, type Placing } from "./route.ts";

// Where a driver can steer to. Each gives a place that can be reached without touching anything, or undefined.

const PASSING_ROOM = 1;

/** How far a vehicle looks, in metres, to see that a new heading is clear. */
const FIRST_METRES = 2;

/** Degrees away from a wall, for one that curves in, as the barrier outside a bend does. */
const VEERS = [0, 15, 30];

export const otherSide = (side: Towards): Towards => (side === "left" ? "right" : "left");

/** A straight line ahead of a vehicle, to measure from. */
export const noseOf = (from: Point, heading = 0) => ({ from, to: advance(from, heading, 1) });

function isClear(stage: StageView, motion: Motion, sheet: Mover, to: Point): boolean {
  const from = stage.placeOf(sheet);
  return from !== undefined && inTheWay(stage, motion, sheet, [from, to]).length === 0;
}

/** How far a vehicle can go ahead of time: the rest of its move and the next, up to one round's. Nowhere, until it has taken its bend. */
export function reachOf(stage: StageView, motion: Motion, sheet: Mover): number {
  if (holdsMove(sheet) && bendAt(seatOf(stage, sheet))) return 0;
  return speedOf(motion, sheet) * motion.metresARound(stage) * Math.min(1, 1 + (sheet.moveLeft ?? 0));
}

/** The lanes on one side of a vehicle that it can move to, nearest first. */
function lanesBeside(stage: StageView, motion: Motion, sheet: Mover, side: Towards) {
  const [seat, lanes] = [seatOf(stage, sheet), [] as (Point & { lane: number })[]];
  for (
    let lane = seat?.roadway.laneBeside(seat, side);
    seat && lane;
    lane = seat.roadway.laneBeside({ ...seat, lane }, side)
  ) {
    const place = seat.roadway.placeAt({ ...seat, lane });
    if (!isClear(stage, motion, sheet, place)) break;
    lanes.push({ ...place, lane });
  }
  return lanes;
}

export function nextLane(stage: StageView, motion: Motion, sheet: Mover, side: Towards): Placing | undefined {
  const [first] = lanesBeside(stage, motion, sheet, side);
  return first && { lane: first.lane };
}

/** There is no getting round a wall: a vehicle turns along it, the gentler way if there is one. */
function alongWall(stage: StageView, motion: Motion, sheet: Mover, wall: AnySheet, side: Towards) {
  const { at, otherAt } = standoff(stage, sheet, wall) ?? {};
  if (!at || !otherAt || !areInTouch(stage, sheet, wall)) return {};
  const [into, wanted] = [bearing(at, otherAt), side === "right" ? 1 : -1];
  const way = cosine(into + 90 * wanted - (sheet.heading ?? 0)) < -0.01 ? -wanted : wanted;
  const heading = VEERS.map((veer) => normalHeading(Math.round(100 * (into + way * (90 + veer))) / 100)).find((one) =>
    isClear(stage, motion, sheet, advance(at, one, FIRST_METRES)),
  );
  return heading === undefined ? undefined : { heading, road: undefined };
}

/** A place from which a vehicle clears another thing: on the side wanted if it can, and on the road if it can. */
export function wayRound(
  stage: StageView,
  motion: Motion,
  sheet: Mover,
  other: AnySheet,
  wanted: Towards = "left",
): Placing | undefined {
  const sides = [wanted, otherSide(wanted)];
  const firstOf = (way: (side: Towards) => Placing | undefined) => way(wanted) ?? way(otherSide(wanted));
  if (stage.piecesOf(other)) return firstOf((side) => alongWall(stage, motion, sheet, other, side));
  const [here, there, seat] = [stage.placeOf(sheet), stage.placeOf(other), seatOf(stage, sheet)];
  if (!here || !there) return {};
  const reach = roomOf(stage, sheet) + roomOf(stage, other);
  const { ahead, left } = seenFrom(noseOf(here, sheet.heading), there);
  if (seat) {
    const { offset } = seat.roadway.course.stationOf(there);
    const clears = ({ lane }: { lane: number }) => Math.abs(seat.roadway.offsetOf(lane) - offset) >= reach;
    if (clears(seat) && !areInTouch(stage, sheet, other)) return {};
    const free = sides.flatMap((side) => lanesBeside(stage, motion, sheet, side)).find(clears);
    if (free) return { lane: free.lane };
  } else if (ahead < -reach || Math.abs(left) > reach) return {};
  return firstOf((side) => {
    const [turn, offset] = side === "left" ? [-90, left] : [90, -left];
    const place = onMap(advance(here, (sheet.heading ?? 0) + turn, offset + reach + PASSING_ROOM));
    return isClear(stage, motion, sheet, place) ? { ...place, road: undefined } : undefined;
  });
}

/** The nearest free lane that goes a vehicle's way and is within its reach, with the turn that it takes. */
export function wayBack(stage: StageView, motion: Motion, sheet: Mover) {
  const here = seatOf(stage, sheet) ? undefined : stage.placeOf(sheet);
  const { roadway, seat: near } = (here && nearestRoad(stage, here, sheet.heading ?? 0)) ?? {};
  if (!here || !roadway || !near) return undefined;
  const { lanes, oncomingLanes } = roadway.sheet;
  const oncoming = (near.oncoming && oncomingLanes > 0) || undefined;
  const ways = countTo(lanes).map((lane) => {
    // Beside a bend, the same figure of `along` is not abreast in every lane.
    const rough = { ...near, lane, oncoming };
    const { heading, ...spot } = roadway.placeAt(rough);
    const along = clamp(roadway.alongAfter(rough, seenFrom(noseOf(spot, heading), here).ahead), 0, roadway.length);
    const seat = { ...rough, along: toHundredth(along) };
    const place = roadway.placeAt(seat);
    return { seat, place, metres: gapBetween(here, place), isWrongWay: roadway.isOncoming(lane) !== !!oncoming };
  });
  const way = ways
    .sort((first, second) => Number(first.isWrongWay) - Number(second.isWrongWay) || first.metres - second.metres)
    .find(({ place, metres }) => metres <= reachOf(stage, motion, sheet) && isClear(stage, motion, sheet, place));
  if (!way) return undefined;
  const [from, to] = [sheet.heading ?? 0, way.place.heading];
  const towards: Towards = normalHeading(to - from) > 180 ? "left" : "right";
  return { seat: way.seat, metres: way.metres, angle: Math.round(angleBetween(from, to)), towards };
}

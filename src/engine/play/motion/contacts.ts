import { type Line, nearestPoint, piecesIn } from "../../../ground/lines.ts";
import { gapBetween, gapTo, type Segment } from "../../../ground/segments.ts";
import { type Contact, firstContactAlong } from "../../../ground/sweep.ts";
import { bearing, cosine, type Point } from "../../geometry.ts";
import type { AnySheet } from "../kind.ts";
import type { Seated } from "../roadway.ts";
import type { StageView } from "../stage.ts";
import { byName, isVehicle, type Motion, type Mover, speedOf, vehiclesOn } from "./motion.ts";

/** Something that a vehicle runs into: how far it has gone, where it is, and the other's place or the spot on a wall. */
export interface Met<O extends AnySheet = AnySheet> {
  readonly other: O;
  readonly metres: number;
  readonly at: Point;
  readonly otherAt: Point;
}

/** Something with no width still touches before its centre does. */
const LEAST_RADIUS = 0.05;

/** Things this near are in touch. It covers the rounding of their places. */
export const IN_TOUCH = 0.05;

export const roomOf = (stage: StageView, sheet: AnySheet): number => Math.max(stage.radiusOf(sheet), LEAST_RADIUS);

/** What has a place of its own and is no wall, by name. */
export const bodiesOn = <V extends Mover, O extends AnySheet>(stage: StageView, motion: Motion<V, O>): (V | O)[] =>
  [...vehiclesOn(stage, motion), ...motion.obstacles(stage)]
    .filter((sheet) => !stage.piecesOf(sheet) && stage.placeOf(sheet))
    .sort(byName);

/** The two as they stand, with the room between their edges. Undefined unless both are on the map. */
export function standoff(stage: StageView, sheet: AnySheet | undefined, other: AnySheet | undefined) {
  const [at, pieces] = [stage.placeOf(sheet), stage.piecesOf(other)];
  const otherAt = at && (pieces ? nearestPoint(pieces, at) : stage.placeOf(other));
  if (!sheet || !other || !at || !otherAt) return undefined;
  return { at, otherAt, gap: gapBetween(at, otherAt) - roomOf(stage, sheet) - (pieces ? 0 : roomOf(stage, other)) };
}

export const areInTouch = (stage: StageView, sheet: AnySheet, other: AnySheet): boolean =>
  (standoff(stage, sheet, other)?.gap ?? Infinity) <= IN_TOUCH;

export const isPassing = (sheet: AnySheet & Partial<Mover>, other: AnySheet & Partial<Mover>): boolean =>
  (sheet.passing?.includes(other.name) || other.passing?.includes(sheet.name)) ?? false;

export const goTheSameWay = (first: Seated, second: Seated): boolean =>
  first.road !== undefined &&
  first.road === second.road &&
  first.lane === second.lane &&
  !first.oncoming === !second.oncoming;

/** The speed at which a vehicle would no longer gain on what lies in a direction. Infinite if it isn't heading for it. */
export function speedToKeepOff(motion: Motion, sheet: Mover, other: AnySheet, direction: number): number {
  const [own, theirs] = [sheet, other].map(({ heading = 0 }) => cosine(heading - direction)) as [number, number];
  if (own < 0.01) return Infinity;
  const speed = isVehicle(motion, other) && !motion.isWrecked(other) ? speedOf(motion, other) : 0;
  return goTheSameWay(sheet, other) ? speed : Math.max(0, Math.floor((100 * speed * theirs) / own + 1e-6) / 100);
}

/** Whether a vehicle touches something, and would go into it. */
export function isDrivingInto(stage: StageView, motion: Motion, sheet: Mover, other: AnySheet): boolean {
  const { at, otherAt, gap } = standoff(stage, sheet, other) ?? {};
  if (!at || !otherAt || (gap ?? 0) > IN_TOUCH || isPassing(sheet, other)) return false;
  return speedOf(motion, sheet) > speedToKeepOff(motion, sheet, other, bearing(at, otherAt));
}

type Found = Contact & { readonly piece: Segment; readonly other: AnySheet };

/** What it is going past doesn't count for as long as it stays in touch with it. */
function firstOfEach(found: Found[], sheet: AnySheet, start: Point, reachOf: (other: AnySheet) => number): Met[] {
  const [met, passed] = [new Map<number, Met>(), [] as Found[]];
  for (const one of found.sort((first, second) => first.metres - second.metres || byName(first.other, second.other))) {
    const { other, metres, centre, touched } = one;
    const touches = (piece: Segment, point: Point) => gapTo(piece, point) <= reachOf(other) + IN_TOUCH;
    const isStillOn = () =>
      touches(one.piece, start) || passed.some((last) => last.other.id === other.id && touches(last.piece, centre));
    if (isPassing(sheet, other) && isStillOn()) passed.push(one);
    else if (!met.has(other.id)) met.set(other.id, { other, metres, at: centre, otherAt: touched });
  }
  return [...met.values()];
}

/** The walls, and those of `bodies`, that something would meet on a line while they stand still. Nearest first. */
export function sweptBy(stage: StageView, sheet: AnySheet, line: Line, bodies: readonly AnySheet[]): Met[] {
  const [legs, room] = [piecesIn(line), roomOf(stage, sheet)];
  const reachOf = (other: AnySheet) => room + (stage.piecesOf(other) ? 0 : roomOf(stage, other));
  const found: Found[] = [];
  const look = (piece: Segment, other: AnySheet, reach: number) => {
    const contact = firstContactAlong(legs, reach, piece);
    if (contact) found.push({ ...contact, piece, other });
  };
  for (const piece of stage.piecesAround(line, room + IN_TOUCH)) look(piece, piece.sheet, room);
  for (const other of bodies) {
    const place = other.id !== sheet.id && !stage.piecesOf(other) && stage.placeOf(other);
    if (place) look({ from: place, to: place }, other, room + roomOf(stage, other));
  }
  return firstOfEach(found, sheet, line[0] as Point, reachOf);
}

/** As `sweptBy`, for a vehicle and what it can meet. */
export const inTheWay = <V extends Mover, O extends AnySheet>(
  stage: StageView,
  motion: Motion<V, O>,
  sheet: V,
  line: Line,
  bodies: readonly (V | O)[] = [...vehiclesOn(stage, motion), ...motion.obstacles(stage)],
): Met<V | O>[] =>
  (sweptBy(stage, sheet, line, bodies) as Met<V | O>[]).filter(
    ({ other }) => motion.areLevel?.(stage, sheet, other) ?? true,
  );

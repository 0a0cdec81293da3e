import { countTo } from "../../engine/arithmetic.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { hazard, road } from "../../engine/play/road-sheets.ts";
import { nearestRoad, type Roadway, roadwayOf, type Seated, seatOf, toHundredth } from "../../engine/play/roadway.ts";
import type { Point } from "../../ground/segments.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";

export const OFF_ROAD = { road: undefined, lane: undefined, along: undefined, oncoming: undefined };

const SEAT = Object.keys(OFF_ROAD);
const PLACE = ["x", "y", "heading"];

/** Whether a kind's sheets can be put in a lane. */
export const takesLanes = (stage: Reader, kind: string): boolean =>
  kind !== hazard.id && "lane" in stage.kit.kind(kind).fields;

/** The values to write, with those that keep a sheet's place in step with its road, lane and `along`. */
export function seated(stage: Reader, before: OpenSheet, values: RawValues): RawValues {
  if (!takesLanes(stage, before.kind)) return values;
  if (!SEAT.some((field) => field in values)) {
    const isMoved = values.points || PLACE.some((field) => field in values && values[field] !== before[field]);
    return isMoved && before.road !== undefined ? { ...values, ...OFF_ROAD } : values;
  }
  const written = Object.entries(values).map(([field, value]) => [field, value ?? undefined]);
  const sheet: Seated & RawValues = { ...before, ...Object.fromEntries(written) };
  if (sheet.points || (!sheet.road && "road" in values)) return { ...values, ...OFF_ROAD };
  const roadway = roadwayOf(stage.find(road, sheet.road));
  // A road that was left unsaid, or that comes later in an import, is settled when the sheet's names are linked.
  if (!roadway) return values;
  const isNew = sheet.lane === undefined || sheet.along === undefined;
  const place = isNew && (sheet.x ?? sheet.y) !== undefined ? { x: sheet.x ?? 0, y: sheet.y ?? 0 } : undefined;
  const near = place && roadway.nearest(place).seat;
  const { lanes } = roadway.sheet;
  const lane = sheet.lane ?? near?.lane ?? (sheet.oncoming ? lanes : 1);
  const along = toHundredth(Math.max(sheet.along ?? near?.along ?? 0, 0));
  const seat = { lane, along, oncoming: sheet.oncoming };
  return { ...values, ...seat, ...roadway.placeAt(seat) };
}

/** The vehicles and obstacles in a road's lanes. */
export const seatedOn = (stage: Reader, { sheet: on }: Roadway) =>
  stage.citing(on).flatMap((sheet) => {
    const seat = takesLanes(stage, sheet.kind) && seatOf(stage, sheet);
    return seat ? { sheet, lane: seat.lane, along: seat.along, oncoming: seat.oncoming } : [];
  });

export const isChaser = ({ kit }: Reader, { sheet }: { sheet: OpenSheet }): boolean =>
  sheet.kind === kit.play.motion?.vehicle.id && !sheet.traffic;

/** Whether most of them go towards the road's start. */
export const runsBackwards = (chasers: readonly { oncoming?: boolean | undefined }[]): boolean =>
  2 * chasers.filter(({ oncoming }) => oncoming).length > chasers.length;

/** The values that put a sheet at a place: in a lane, if the place is on a road. */
export function droppedAt(stage: Reader, sheet: OpenSheet, place: Point): RawValues {
  const { driving, motion } = stage.kit.play;
  const flies = sheet.kind === motion?.vehicle.id && driving?.isGrounded?.(sheet) === false;
  const near = takesLanes(stage, sheet.kind) && !flies ? nearestRoad(stage, place, sheet.heading) : undefined;
  if (!near || near.away > 0) return { ...place };
  const { roadway, seat } = near;
  // Traffic goes its lane's way. Any other keeps its own, so that it can be set down to overtake.
  return sheet.traffic ? { ...seat, oncoming: roadway.isOncoming(seat.lane) || undefined } : { ...seat };
}

/** Between several that are added to a lane together, in metres. */
const QUEUE = 10;

/** The first free place in the nearest road's lanes, going the way of the chase. Undefined if there is none. */
export function freeSeatFor(stage: Reader, sheet: OpenSheet): RawValues | undefined {
  const { roadway, seat } = nearestRoad(stage, stage.placeOf(sheet) ?? { x: 0, y: 0 }) ?? {};
  if (!roadway || !seat) return undefined;
  const there = seatedOn(stage, roadway);
  const isBack = runsBackwards(there.filter((one) => isChaser(stage, one)));
  const all = countTo(roadway.sheet.lanes);
  const theirs = all.filter((lane) => roadway.isOncoming(lane) === isBack);
  for (let { along } = seat; along >= 0 && along <= roadway.length; along += isBack ? -QUEUE : QUEUE) {
    const isFree = (lane: number) => there.every((one) => one.lane !== lane || Math.abs(one.along - along) >= QUEUE);
    const lane = (theirs.length > 0 ? theirs : all).find(isFree);
    if (lane) return { road: seat.road, lane, along, oncoming: isBack || undefined };
  }
  return undefined;
}

/** The place of one that is `rank` after the first in its lane, towards the further end. Undefined off the road. */
export function inLine(stage: Reader, sheet: OpenSheet, rank: number): RawValues | undefined {
  const { along = 0, roadway } = seatOf(stage, sheet) ?? {};
  return roadway && { along: Math.min(along + (2 * along > roadway.length ? -QUEUE : QUEUE) * rank, roadway.length) };
}

/** As `inLine`, on the map. */
export function placeInLine(stage: Reader, first: OpenSheet, rank: number): Point | undefined {
  const seat = seatOf(stage, first);
  return seat?.roadway.placeAt({ ...seat, ...inLine(stage, first, rank) });
}

import type { RawValues } from "../../engine/fields/read-fields.ts";
import { hazard, road } from "../../engine/play/road-sheets.ts";
import { roadwayOf, type Seated, toHundredth } from "../../engine/play/roadway.ts";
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
  if (!sheet.road || sheet.points) return { ...values, ...OFF_ROAD };
  const roadway = roadwayOf(stage.find(road, sheet.road));
  // An imported row may name a road that comes later, and is seated when its names are linked.
  if (!roadway) return values;
  const isNew = sheet.lane === undefined || sheet.along === undefined;
  const place = isNew && (sheet.x ?? sheet.y) !== undefined ? { x: sheet.x ?? 0, y: sheet.y ?? 0 } : undefined;
  const near = place && roadway.nearest(place).seat;
  const { lanes } = roadway.sheet;
  const lane = Math.min(sheet.lane ?? near?.lane ?? (sheet.oncoming ? lanes : 1), lanes);
  const along = toHundredth(Math.max(sheet.along ?? near?.along ?? 0, 0));
  const seat = { lane, along, oncoming: sheet.oncoming };
  return { ...values, ...seat, ...roadway.placeAt(seat) };
}

import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { nearestRoad } from "../../../engine/play/roadway.ts";
import { type ChaseView, readerOf, type Scene, takesLanes } from "../../../scenes.ts";
import { pointsOf, type Standing } from "../map/pieces.ts";

/** What a map frames to follow the chase: the chasers and their marks. Undefined where there is none. */
export function chasePoints(chases: readonly ChaseView[], pieces: readonly Standing[], marks: readonly Mark[]) {
  const names = new Set(chases.flatMap(({ rows }) => rows.flatMap((row) => (row.is === "chaser" ? row.name : []))));
  if (names.size === 0) return undefined;
  return pointsOf(
    pieces.filter(({ name }) => names.has(name)),
    marks.filter(({ owner }) => owner !== undefined && names.has(owner)),
  );
}

/** Half the least width that a finger can hit, in pixels. */
const FINGER = 12;

/** From afar a road is a thread, so a place that is within a finger of it is taken to be on it. */
export function ontoRoad(scene: Scene, name: string, place: Point, scale: number): Point {
  const stage = readerOf(scene);
  const near = takesLanes(stage, stage.named(name).kind) ? nearestRoad(stage, place) : undefined;
  if (!near || near.away === 0 || near.away + near.roadway.width / 2 > FINGER / scale) return place;
  const { x, y } = near.roadway.placeAt(near.seat);
  return { x, y };
}

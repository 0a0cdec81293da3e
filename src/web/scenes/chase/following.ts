import { distanceBetween, type Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { nearestRoad } from "../../../engine/play/roadway.ts";
import { type Action, type ChaseView, type OpenSheet, readerOf, type Scene, takesLanes } from "../../../scenes.ts";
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

/** How far a token reaches from its place, in pixels. */
const TOKEN = 16;

/** People and guns that are set down on a vehicle get aboard it. */
export function boardingAt(scene: Scene, names: readonly string[], place: Point, scale: number): Action | undefined {
  const stage = readerOf(scene);
  const links = names.map((name) => scene.kit.link(stage.named(name).kind, "carrier"));
  const [link] = links;
  if (!link || links.some((one) => one?.field !== link.field)) return undefined;
  const gapTo = (sheet: OpenSheet) => {
    const at = stage.placeOf(sheet);
    return at ? distanceBetween(at, place) : Infinity;
  };
  const [ride] = stage.sheets
    .filter(
      (sheet) => link.kinds.includes(sheet.kind) && gapTo(sheet) <= Math.max(stage.radiusOf(sheet), TOKEN / scale),
    )
    .sort((first, second) => gapTo(first) - gapTo(second));
  if (!ride) return undefined;
  const [[name = "", other], fields] = [names, { [link.field]: ride.name }];
  return other === undefined ? { type: "set", name, fields } : { type: "set-many", names, fields };
}

import { distanceBetween, type Point } from "../../../engine/geometry.ts";
import { nearestPoint, piecesIn } from "../../../ground/lines.ts";
import { type Scene, viewWalls, wallAt } from "../../../scenes.ts";

/** How far a finger may miss, in pixels. */
const REACH = 12;

export const reachAt = (scale: number): number => REACH / scale;

/** The wall that a tap means, and the place on it. One of which nothing stands can be tapped too, to be mended. */
export function wallUnder(scene: Scene, place: Point, reach: number): { name: string; at: Point } | undefined {
  const wrecks = viewWalls(scene).flatMap(({ name, lines, points }) => {
    const at = lines.length === 0 && nearestPoint(piecesIn(points), place);
    return at && distanceBetween(at, place) <= reach ? { name, at } : [];
  });
  return wallAt(scene, place, reach) ?? wrecks[0];
}

/** The point of a wall that a tap means. */
export function pointUnder(scene: Scene, place: Point, scale: number): Point | undefined {
  const gap = (point: Point) => distanceBetween(point, place);
  return viewWalls(scene)
    .flatMap(({ points }) => points.filter((point) => gap(point) <= 1.5 * reachAt(scale)))
    .sort((first, second) => gap(first) - gap(second))[0];
}

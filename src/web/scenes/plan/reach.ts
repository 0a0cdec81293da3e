import { distanceBetween, type Point } from "../../../engine/geometry.ts";
import { nearestPiece, nearestPoint, piecesIn } from "../../../ground/lines.ts";
import { FITTING } from "../../../ground/openings.ts";
import { gapTo, overlapOn } from "../../../ground/segments.ts";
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

/** A tapped wall and those that run along it there, as two rooms do at their partition. A door leaves its wall out. */
export function wallsAlong(scene: Scene, { name, at }: { name: string; at: Point }): string[] {
  const there = viewWalls(scene).flatMap((wall) => {
    const piece = nearestPiece(piecesIn(wall.points), at);
    return piece && gapTo(piece, at) <= FITTING ? { ...wall, piece } : [];
  });
  const tapped = there.find((wall) => wall.name === name);
  const others = there.filter((wall) => {
    if (wall === tapped || wall.fixture !== tapped?.fixture) return false;
    const [start, end] = overlapOn(tapped.piece, wall.piece, FITTING) ?? [0, 0];
    return end - start > FITTING;
  });
  return [name, ...others.map((wall) => wall.name)];
}

/** The point of a wall that a tap means. */
export function pointUnder(scene: Scene, place: Point, scale: number): Point | undefined {
  const gap = (point: Point) => distanceBetween(point, place);
  return viewWalls(scene)
    .flatMap(({ points }) => points.filter((point) => gap(point) <= 1.5 * reachAt(scale)))
    .sort((first, second) => gap(first) - gap(second))[0];
}

import { distanceBetween, type Point, plus } from "../../engine/geometry.ts";
import { onMap } from "../../engine/play/motion/route.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";

const RINGS = 8;
const GAP = 0.5;

const steps = Array.from({ length: 2 * RINGS + 1 }, (_, index) => RINGS - index);

/** Nearest first. */
const NEIGHBOURS = steps
  .flatMap((y) => steps.map((x) => ({ x, y })))
  .sort((first, second) => Math.hypot(first.x, first.y) - Math.hypot(second.x, second.y));

/** The free place nearest to `centre`, on its side of the walls. In a packed room, it is `centre` itself. */
export function roomNear(stage: Reader, sheet: OpenSheet, centre: Point): Point {
  const { grid } = stage.kit.play;
  const radius = stage.radiusOf(sheet);
  const spacing = grid ? 1 : 2 * radius + GAP;
  const taken = stage.sheets.flatMap((other) => {
    const place = other.id !== sheet.id && !stage.isWall(other) && stage.placeOf(other);
    return place ? { place, room: grid ? 1 : radius + stage.radiusOf(other) } : [];
  });
  const isFree = (spot: Point) =>
    taken.every(({ place, room }) => distanceBetween(place, spot) >= room) &&
    stage.walls.solid().crossings(centre, spot).length === 0;
  const spots = NEIGHBOURS.map(({ x, y }) => onMap(plus(centre, { x: x * spacing, y: y * spacing })));
  return spots.find(isFree) ?? centre;
}

import type { Fixture, Hole } from "../../engine/play/walls.ts";
import { type Line, linesOf, nearestPiece, nearestPoint } from "../../ground/lines.ts";
import { gapBetween, mergeSpans, type Point, partOf, type Segment, toMillimetre } from "../../ground/segments.ts";
import { attached } from "../memos.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import type { Sight } from "./sight.ts";
import type { Wall, Walls } from "./walls.ts";

/** A wall, a door or a window, as anyone's map draws it. */
export interface KnownWall {
  readonly name: string;
  readonly fixture: Fixture;
  readonly open: boolean;
  /** What stands of it and, for a player, is in sight. */
  readonly lines: readonly Line[];
}

/** The same, for the game master. */
export interface WallView extends KnownWall {
  readonly id: number;
  /** As it was drawn. */
  readonly points: Line;
  readonly holes: readonly Hole[];
  readonly locked: boolean;
  readonly hidden: boolean;
}

const drawn = ({ sheet, fixture }: Wall, pieces: readonly Segment[]): KnownWall => ({
  name: sheet.name,
  fixture,
  open: sheet.open ?? false,
  lines: linesOf(pieces).map((line) => line.map(toMillimetre)),
});

const wallsOf = ({ kit, state }: Scene): Walls => new Reader(kit, state).walls;

const views = attached<Walls, readonly WallView[]>();
const wholeViews = attached<Walls, readonly KnownWall[]>();

/** The same list for as long as no wall changes. */
export function viewWalls(scene: Scene): readonly WallView[] {
  const walls = wallsOf(scene);
  return views(walls, () =>
    Array.from(walls.byId().values(), (wall) => {
      const { id, points, holes = [], locked = false, hidden = false } = wall.sheet;
      return { ...drawn(wall, wall.pieces), id, points, holes, locked, hidden };
    }),
  );
}

export function knownWalls(stage: Reader, sight: Sight | undefined): readonly KnownWall[] {
  const shown = stage.walls.shown();
  const walls = shown.byId();
  if (!sight) return wholeViews(shown, () => Array.from(walls.values(), (wall) => drawn(wall, wall.pieces)));
  const { outlooks, wallsInView } = sight;
  return [...wallsInView]
    .sort((first, second) => first - second)
    .flatMap((id) => walls.get(id) ?? [])
    .map((wall) => {
      const seen = wall.pieces.flatMap((piece) =>
        mergeSpans(outlooks.flatMap(({ spans }) => spans.get(piece) ?? [])).map((span) => partOf(piece, span)),
      );
      return drawn(wall, seen);
    });
}

/** The nearest wall within reach of a point, and the place on it. */
export function wallAt(scene: Scene, point: Point, reach: number): { name: string; at: Point } | undefined {
  const piece = nearestPiece(wallsOf(scene).standing().within(point, reach), point);
  const at = piece && nearestPoint([piece], point);
  return at && { name: piece.wall.sheet.name, at: toMillimetre(at) };
}

/** Where a point that is being drawn goes: to a wall's end within `reach`, else onto a wall, else to the `grid`. */
export function snapPoint(scene: Scene, point: Point, { reach, grid }: { reach: number; grid?: number }): Point {
  const near = wallsOf(scene).standing().within(point, reach);
  const [end] = near
    .flatMap(({ from, to }) => [from, to])
    .filter((one) => gapBetween(one, point) <= reach)
    .sort((first, second) => gapBetween(first, point) - gapBetween(second, point));
  const onGrid = grid ? { x: Math.round(point.x / grid) * grid, y: Math.round(point.y / grid) * grid } : point;
  return toMillimetre(end ?? nearestPoint(near, onGrid) ?? onGrid);
}

/** What a straight line passes through, as a ruler tells it. */
export const wallsCrossed = (scene: Scene, from: Point, to: Point): { name: string; at: Point }[] =>
  wallsOf(scene)
    .solid()
    .crossings(from, to)
    .map(({ at, pieces }) => ({ name: pieces[0]?.wall.sheet.name ?? "", at: toMillimetre(at) }));

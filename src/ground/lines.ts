import { gapBetween, gapTo, nearestOn, type Point, pointAlong, type Segment, spanOf, TOUCH } from "./segments.ts";

/** A line of straight pieces, by its points. */
export type Line = readonly Point[];

export const isSamePoint = (first: Point, second: Point): boolean => gapBetween(first, second) <= TOUCH;

export const withoutRepeats = (line: Line): Point[] =>
  line.filter((point, index) => index === 0 || !isSamePoint(point, line[index - 1] as Point));

/** Less those that have no length. */
export function piecesIn(line: Line): Segment[] {
  const points = withoutRepeats(line);
  return points.slice(1).map((to, index) => ({ from: points[index] as Point, to }));
}

/** Pieces that follow on from each other, as lines. */
export function linesOf(pieces: readonly Segment[]): Point[][] {
  const lines: Point[][] = [];
  for (const { from, to } of pieces) {
    const line = lines.at(-1);
    if (line && isSamePoint(line.at(-1) as Point, from)) line.push(to);
    else lines.push([from, to]);
  }
  return lines;
}

/** Of those equally near, the first. */
export function nearestPiece<S extends Segment>(pieces: readonly S[], point: Point): S | undefined {
  let [nearest, least]: [S | undefined, number] = [undefined, Infinity];
  for (const piece of pieces) {
    const gap = gapTo(piece, point);
    if (gap < least - TOUCH) [nearest, least] = [piece, gap];
  }
  return nearest;
}

export function nearestPoint(pieces: readonly Segment[], point: Point): Point | undefined {
  const piece = nearestPiece(pieces, point);
  return piece && nearestOn(piece, point);
}

/** Half way along it. */
export function middleOf(line: Line): Point | undefined {
  const pieces = piecesIn(line);
  let left = pieces.reduce((sum, piece) => sum + spanOf(piece), 0) / 2;
  for (const piece of pieces) {
    if (left <= spanOf(piece)) return pointAlong(piece, left);
    left -= spanOf(piece);
  }
  return line[0];
}

/** The closed line round the rectangle that has these opposite corners. */
export const rectangle = (corner: Point, opposite: Point): Point[] => [
  corner,
  { x: opposite.x, y: corner.y },
  opposite,
  { x: corner.x, y: opposite.y },
  corner,
];

import { LONGEST_CHORD } from "./bends.ts";
import { legsOf } from "./course.ts";
import type { Line } from "./lines.ts";
import { type Point, pointAlong, toMillimetre } from "./segments.ts";

const RADIANS = Math.PI / 180;

/** The most that a curve turns at one corner, in degrees. */
const SHARPEST_STEP = 7.5;

export const ahead = ({ x, y }: Point, heading: number, metres: number): Point => ({
  x: x + metres * Math.sin(heading * RADIANS),
  y: y + metres * Math.cos(heading * RADIANS),
});

/** The points of an arc after its first. It turns clockwise, or the other way for a negative `turn`. */
export function arcFrom(start: Point, heading: number, turn: number, radius: number): Point[] {
  const angle = Math.abs(turn);
  const count = Math.ceil(Math.max(angle / SHARPEST_STEP, (angle * RADIANS * radius) / (LONGEST_CHORD - 1)));
  const inwards = heading + 90 * Math.sign(turn);
  const centre = ahead(start, inwards, radius);
  return Array.from({ length: count }, (_, step) => ahead(centre, inwards + 180 + (turn * (step + 1)) / count, radius));
}

/** The line with each corner cut by an arc of this radius, or a tighter one where a piece is too short for it. */
export function rounded(line: Line, radius: number): Point[] {
  const legs = legsOf(line);
  const corners = legs.flatMap((leg, rank) => {
    const before = legs[rank - 1];
    if (!before || Math.abs(leg.turn) <= SHARPEST_STEP || Math.abs(leg.turn) > 175) return leg.from;
    const slope = Math.tan((Math.abs(leg.turn) * RADIANS) / 2);
    const cut = Math.min(radius * slope, before.length * 0.4, leg.length * 0.4);
    const start = pointAlong(before, before.length - cut);
    return [start, ...arcFrom(start, before.heading, leg.turn, cut / slope)];
  });
  return [...corners, line.at(-1) as Point].map(toMillimetre);
}

import { gapBetween, type Point } from "../ground/segments.ts";
import { withoutNoise } from "./arithmetic.ts";

export type { Point };

export const FARTHEST = 1e9;

const RADIANS_PER_DEGREE = Math.PI / 180;

/** From 0 up to, but not including, 360. */
export function normalHeading(degrees: number): number {
  const turned = Number((degrees % 360).toFixed(10));
  return withoutNoise(turned < 0 ? turned + 360 : turned) % 360;
}

/** From 0 to 180. */
export function angleBetween(first: number, second: number): number {
  const turn = normalHeading(second - first);
  return withoutNoise(Math.min(turn, 360 - turn));
}

/** Exact at the angles where a table would expect it: the cosine of 90° is 0, and that of 60° is 0.5. */
export const cosine = (degrees: number): number => Number(Math.cos(degrees * RADIANS_PER_DEGREE).toFixed(15)) + 0;

export const vector = (heading: number, length: number): Point => ({
  x: length * cosine(90 - heading),
  y: length * cosine(heading),
});

export const plus = (first: Point, second: Point): Point => ({
  x: withoutNoise(first.x + second.x),
  y: withoutNoise(first.y + second.y),
});

export const minus = (to: Point, from: Point): Point => plus(to, { x: -from.x, y: -from.y });

export const lengthOf = ({ x, y }: Point): number => withoutNoise(Math.hypot(x, y));

/** On a grid, where a diagonal counts as one square. */
export const squaresIn = ({ x, y }: Point): number => Math.max(Math.abs(x), Math.abs(y));

export const headingOf = ({ x, y }: Point): number => normalHeading(Math.atan2(x, y) / RADIANS_PER_DEGREE);

/** Fit to be compared with a printed figure. */
export const distanceBetween = (from: Point, to: Point): number => withoutNoise(gapBetween(from, to));

export const bearing = (from: Point, to: Point): number => headingOf(minus(to, from));

export const advance = (from: Point, heading: number, length: number): Point => plus(from, vector(heading, length));

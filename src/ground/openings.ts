import { Plan } from "./plan.ts";
import { gapBetween, overlapOn, type Point, pointAlong, type Segment, type Span, TOUCH } from "./segments.ts";

/** A door this close to a wall's line is in that wall. Points that are typed or rounded are never quite on it. */
export const FITTING = 0.02;

/**
 * Sets doors and windows into the walls that they lie along. It gives the stretches that each wall loses, and each
 * opening with its ends moved onto the wall, so that no chink is left beside it.
 */
export function fitOpenings<W extends Segment, O extends Segment>(walls: readonly W[], openings: readonly O[]) {
  const plan = new Plan(openings.length > 0 ? walls : []);
  const taken = new Map<W, Span[]>();
  const fitted = openings.map((opening) => {
    const edges: Point[] = [];
    for (const wall of plan.around([opening.from, opening.to], FITTING)) {
      const span = overlapOn(wall, opening, FITTING);
      if (!span || span[1] - span[0] <= FITTING) continue;
      taken.set(wall, [...(taken.get(wall) ?? []), span]);
      edges.push(...span.map((metres) => pointAlong(wall, metres)));
    }
    const onWall = (end: Point) => edges.find((edge) => gapBetween(edge, end) <= FITTING + TOUCH) ?? end;
    return { ...opening, from: onWall(opening.from), to: onWall(opening.to) };
  });
  return { taken, fitted };
}

import type { Course, Leg } from "./course.ts";

/** As whoever travels it meets it: `start` comes first, so it is the greater figure on the way back. */
export interface Bend {
  readonly start: number;
  readonly end: number;
  /** In whole degrees. */
  readonly angle: number;
  readonly side: "left" | "right";
  /** The headings before and after it. */
  readonly entry: number;
  readonly exit: number;
}

/** Corners to one side that are no further apart than this, in metres, make one bend. */
export const LONGEST_CHORD = 15;

/** Anything gentler, in degrees, is taken as a straight. */
export const LEAST_BEND = 10;

/** Points are kept to the millimetre, which kinks a straight line by less than this. */
const KINK = 0.1;

const tidy = (degrees: number) => (Math.round(degrees * 100) / 100 + 360) % 360;

/** In the order of the line. */
export function bendsIn({ legs }: Course): Bend[] {
  const groups: Leg[][] = [];
  for (const leg of legs.filter(({ turn }) => Math.abs(turn) > KINK)) {
    const last = groups.at(-1)?.at(-1);
    if (last && last.turn * leg.turn > 0 && leg.along - last.along <= LONGEST_CHORD) groups.at(-1)?.push(leg);
    else groups.push([leg]);
  }
  return groups.flatMap((corners): Bend | [] => {
    const [first, last] = [corners[0] as Leg, corners.at(-1) as Leg];
    const angle = Math.round(Math.abs(corners.reduce((sum, { turn }) => sum + turn, 0)));
    const [entry, exit] = [tidy(first.heading - first.turn), tidy(last.heading)];
    const side = first.turn > 0 ? "right" : "left";
    return angle < LEAST_BEND ? [] : { start: first.along, end: last.along, angle, side, entry, exit };
  });
}

/** The same bend, from the other end. */
export const backwards = ({ start, end, angle, side, entry, exit }: Bend): Bend => ({
  start: end,
  end: start,
  angle,
  side: side === "left" ? "right" : "left",
  entry: tidy(exit + 180),
  exit: tidy(entry + 180),
});

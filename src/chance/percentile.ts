import type { Faces } from "./faces.ts";

type Thrown = Faces & { readonly faces: readonly number[] };

export const isPercentile = ({ sides, faceValues }: Faces): boolean => sides === 100 && !faceValues;

/** Faces whose last two are the tens and the units of a d%, with these as one face: 70 and 4 are 74, 00 and 0 are 100. */
export function withPercentile(faces: readonly number[]): number[] | undefined {
  const [tens = -1, units = -1] = faces.slice(-2);
  const isDigit = (figure: number) => Number.isInteger(figure) && figure >= 0 && figure <= 9;
  return isDigit(tens / 10) && isDigit(units) ? [...faces.slice(0, -2), tens + units || 100] : undefined;
}

/** The same, if just one face too many was given, right after a lone d%. */
export function asPercentile(given: readonly number[], draws: readonly (Thrown | { cards: unknown })[]) {
  const handfuls = draws.filter((draw) => "faces" in draw);
  const [last, used] = [handfuls.at(-1), handfuls.flatMap(({ faces }) => faces).length];
  return last?.faces.length === 1 && isPercentile(last) && given.length === used + 1
    ? withPercentile(given)
    : undefined;
}

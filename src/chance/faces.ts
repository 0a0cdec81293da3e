/** What is printed on a die. */
export interface Faces {
  readonly sides: number;
  /** One for each side, where they are not 1 to `sides`. Such a die is typed in and reported by these values. */
  readonly faceValues?: readonly number[] | undefined;
}

export const FATE = { sides: 3, faceValues: [-1, 0, 1] } as const satisfies Faces;

export const isFate = ({ faceValues }: Faces): boolean => String(faceValues) === String(FATE.faceValues);

/** As in an expression: d6, dF or d{1,1,2,5}. */
export function dieName(die: Faces): string {
  if (!die.faceValues) return `d${die.sides}`;
  return isFate(die) ? "dF" : `d{${die.faceValues}}`;
}

/** The value on a side, counted from 1 as a generator does. */
export const valueOn = ({ faceValues }: Faces, side: number): number =>
  faceValues ? (faceValues[side - 1] as number) : side;

/** Each value once, rising. */
export const differentFaces = ({ sides, faceValues }: Faces): number[] =>
  faceValues ? [...new Set(faceValues)].sort((a, b) => a - b) : Array.from({ length: sides }, (_, side) => side + 1);

/** A given face as the die reads, if it has that face: the 0 of a d10 or a d100 is its highest. */
export function faceOn({ sides, faceValues }: Faces, given: number): number | undefined {
  if (faceValues) return faceValues.find((value) => value === given);
  if (given === 0 && (sides === 10 || sides === 100)) return sides;
  return Number.isInteger(given) && given >= 1 && given <= sides ? given : undefined;
}

/** The die that a `needs-draw` refusal asks for. */
export const dieNeeded = ({ die, faceValues }: { die: number } & Omit<Faces, "sides">): Faces => ({
  sides: die,
  faceValues,
});

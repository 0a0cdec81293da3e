export type Sign = ">=" | ">" | "<=" | "<" | "=";

/** What picks out some faces, or some dice: those to roll again, or to count. */
export interface Comparison {
  readonly sign: Sign;
  readonly than: number;
}

/** The whole numbers from one to the other, both included. */
export type Range = readonly [lowest: number, highest: number];

export const EVERYTHING: Range = [-Infinity, Infinity];
export const NOTHING: Range = [Infinity, -Infinity];

export function passing({ sign, than }: Comparison): Range {
  if (sign === "=") return [than, than];
  if (sign === ">=" || sign === ">") return [sign === ">" ? than + 1 : than, Infinity];
  return [-Infinity, sign === "<" ? than - 1 : than];
}

export const within = (range: Range, value: number): boolean => value >= range[0] && value <= range[1];

export const overlap = (one: Range, other: Range): Range => [Math.max(one[0], other[0]), Math.min(one[1], other[1])];

export const formatComparison = ({ sign, than }: Comparison): string => `${sign}${than}`;

import { type Comparison, formatComparison, passing, within } from "./comparison.ts";

export interface Keep {
  readonly count: number;
  readonly end: "highest" | "lowest";
  /** Set when it was asked for as so many dropped from the other end. */
  readonly dropped?: number | undefined;
}

/** How several dice, or several unlike things, come to one number: those that are kept are added up, or counted. */
export interface Reading {
  readonly keep?: Keep | undefined;
  readonly counts?: Comparison | undefined;
}

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

export function keptOf(values: readonly number[], keep: Keep | undefined): readonly number[] {
  if (!keep) return values;
  return values.toSorted(keep.end === "highest" ? (a, b) => b - a : (a, b) => a - b).slice(0, keep.count);
}

/** What one value that is kept adds to the result. */
export function worthIn({ counts }: Reading): (value: number) => number {
  const range = counts && passing(counts);
  return range ? (value) => (within(range, value) ? 1 : 0) : (value) => value;
}

export function read(values: readonly number[], reading: Reading): number {
  const kept = keptOf(values, reading.keep);
  return sumOf(reading.counts ? kept.map(worthIn(reading)) : kept);
}

/** A way to take values one at a time, remembering as little as can be, so that odds have few states. */
export interface Accumulator<State = unknown> {
  readonly start: State;
  step(state: State, value: number): State;
  end(state: State): number;
}

const accumulator = <State>(made: Accumulator<State>): Accumulator => made;

export function accumulatorOf(reading: Reading): Accumulator {
  const [{ keep }, worth] = [reading, worthIn(reading)];
  if (!keep) return accumulator({ start: 0, step: (sum, value) => sum + worth(value), end: (sum) => sum });
  if (keep.count === 1) {
    const [start, step] = keep.end === "highest" ? [-Infinity, Math.max] : [Infinity, Math.min];
    return accumulator({ start, step, end: worth });
  }
  return accumulator<readonly number[]>({
    start: [],
    step: (kept, value) => keptOf([...kept, value], keep),
    end: (kept) => sumOf(kept.map(worth)),
  });
}

function formatKeep({ count, end, dropped }: Keep): string {
  return dropped ? `d${end === "highest" ? "l" : "h"}${dropped}` : `k${end[0]}${count}`;
}

export const formatReading = ({ keep, counts }: Reading): string =>
  (keep ? formatKeep(keep) : "") + (counts ? formatComparison(counts) : "");

/**
 * Exact chances, as whole weights over one denominator. No weight is 0. What the weights leave of the denominator is
 * unresolved: the tail cut from dice that roll again.
 */
export interface Distribution<T> {
  readonly values: readonly T[];
  readonly weights: readonly bigint[];
  readonly denominator: bigint;
}

/** Rising numbers and their weights, in floats that hold them exactly. Long lists of these cost no collecting. */
export interface Counts {
  readonly values: Float64Array;
  readonly weights: Float64Array;
  readonly denominator: bigint;
}

export const fromCounts = ({ values, weights, denominator }: Counts): Distribution<number> => ({
  values: Array.from(values),
  weights: Array.from(weights, BigInt),
  denominator,
});

export interface Found<T> extends Distribution<T> {
  readonly unresolved: bigint;
}

export const certain = <T>(value: T): Distribution<T> => ({ values: [value], weights: [1n], denominator: 1n });

export const uniform = <T>(values: readonly T[]): Distribution<T> => ({
  values,
  weights: values.map(() => 1n),
  denominator: BigInt(values.length),
});

/** Makes a distribution of lists in which some weights may be 0. */
export const withoutZeros = <T>(from: Distribution<T>): Distribution<T> =>
  from.weights.includes(0n) ? partOf(from, (_, place) => from.weights[place] !== 0n) : from;

export const weighted = <T>(entries: readonly (readonly [T, bigint])[], denominator: bigint): Distribution<T> =>
  withoutZeros({ values: entries.map((entry) => entry[0]), weights: entries.map((entry) => entry[1]), denominator });

export function consecutive(lowest: number, count: number): number[] {
  const values: number[] = Array(count);
  for (let index = 0; index < count; index++) values[index] = lowest + index;
  return values;
}

/** From the weights of consecutive whole numbers. */
export const fromWeights = (lowest: number, weights: readonly bigint[], denominator: bigint): Distribution<number> =>
  withoutZeros({ values: consecutive(lowest, weights.length), weights, denominator });

export const mapValues = <T, U>(from: Distribution<T>, change: (value: T) => U): Distribution<U> => ({
  ...from,
  values: from.values.map(change),
});

export function partOf<T>(from: Distribution<T>, wanted: (value: T, place: number) => boolean): Distribution<T> {
  const part = { values: [] as T[], weights: [] as bigint[], denominator: from.denominator };
  from.values.forEach((value, place) => {
    if (!wanted(value, place)) return;
    part.values.push(value);
    part.weights.push(from.weights[place] as bigint);
  });
  return part;
}

/** Still rising, if they were. */
export const negated = ({ values, weights, denominator }: Distribution<number>): Distribution<number> => ({
  values: values.map((value) => 0 - value).reverse(),
  weights: weights.toReversed(),
  denominator,
});

/** The weight of every whole number from the first value to the last, which are rising. */
export function weightsByValue({ values, weights }: Distribution<number>): bigint[] {
  const lowest = values[0] as number;
  const faces: bigint[] = Array((values.at(-1) as number) - lowest + 1).fill(0n);
  values.forEach((value, index) => {
    faces[value - lowest] = weights[index] as bigint;
  });
  return faces;
}

export const resolvedWeight = ({ weights }: Distribution<unknown>): bigint =>
  weights.reduce((sum, weight) => sum + weight, 0n);

export const bitLength = (value: bigint): number => value.toString(16).length * 4;

const WIDEST_FLOAT_BITS = 1000;

/** Divides weights by a denominator that may be far too large for a float. */
export function shareOf(denominator: bigint): (weight: bigint) => number {
  const narrow = Number(denominator);
  if (Number.isFinite(narrow)) return (weight) => Number(weight) / narrow;
  const shift = BigInt(bitLength(denominator) - WIDEST_FLOAT_BITS);
  const whole = Number(denominator >> shift);
  return (weight) => Number(weight >> shift) / whole;
}

/** With each weight's chance at hand. */
export interface Weighed<T> extends Distribution<T> {
  readonly chances: readonly number[];
}

export const weighed = <T>({ values, weights, denominator }: Distribution<T>): Weighed<T> => ({
  values,
  weights,
  denominator,
  chances: weights.map(shareOf(denominator)),
});

export function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [larger, smaller] = [first, second];
  while (smaller !== 0n) {
    const rest = larger % smaller;
    larger = smaller;
    smaller = rest;
  }
  return larger;
}

export const leastCommonMultiple = (first: bigint, second: bigint): bigint =>
  first * (second / greatestCommonDivisor(first, second));

/** Each weight times a fraction of small whole numbers. */
export function rescaled<T>(from: Distribution<T>, over: (value: T) => number, under: (value: T) => number) {
  const { values } = from;
  if (values.every((value) => over(value) === under(value))) return from;
  const common = [...new Set(values.map(under))].map(BigInt).reduce(leastCommonMultiple);
  const factors = values.map((value) => BigInt(over(value)) * (common / BigInt(under(value))));
  const weights = from.weights.map((weight, place) => weight * (factors[place] as bigint));
  return { values, weights, denominator: from.denominator * common };
}

export function inLowestTerms<T>({ values, weights, denominator }: Distribution<T>): Distribution<T> {
  const divisor = weights.reduce(greatestCommonDivisor, denominator);
  return { values, weights: weights.map((weight) => weight / divisor), denominator: denominator / divisor };
}

const FINEST_BITS = 128n;
const LONG_DENOMINATOR = 1n << (2n * FINEST_BITS);

/**
 * For odds that have lost a tail already, whose last digits then say nothing. Long weights are rounded down to parts in
 * 2^128, and what that takes off is unresolved too.
 */
export function shortened<T>(from: Distribution<T>): Distribution<T> {
  const { values, weights, denominator } = from;
  if (denominator < LONG_DENOMINATOR) return from;
  const short = weights.map((weight) => (weight << FINEST_BITS) / denominator);
  return withoutZeros({ values, weights: short, denominator: 1n << FINEST_BITS });
}

export function choose(count: number, chosen: number): bigint {
  if (chosen < 0 || chosen > count) return 0n;
  let ways = 1n;
  for (let taken = 0; taken < Math.min(chosen, count - chosen); taken++) {
    ways = (ways * BigInt(count - taken)) / BigInt(taken + 1);
  }
  return ways;
}

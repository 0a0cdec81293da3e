import { type Found, shareOf } from "../chance/exact/distribution.ts";
import { isRising } from "../chance/exact/pairs.ts";
import type { OutcomeField } from "./outcome.ts";

export type Scalar = number | boolean | string | null;

export interface ValueOdds<Value = Scalar> {
  readonly value: Value;
  readonly weight: string;
  readonly p: number;
  /** For an estimate: half the width of its 95 % interval. */
  readonly margin?: number;
}

export interface FieldOdds<Value = Scalar> {
  readonly method: "exact" | "estimate";
  readonly denominator: string;
  readonly unresolved: string;
  readonly mean: number | null;
  readonly values: readonly ValueOdds<Value>[];
}

const Z_95 = 1.959963984540054;

/** Wilson's interval, which is never 0 wide, even for a value that came up on every run. */
export const marginOf = (p: number, runs: number): number =>
  (Z_95 / (1 + Z_95 ** 2 / runs)) * Math.sqrt((p * (1 - p)) / runs + (Z_95 / (2 * runs)) ** 2);

function orderOf({ shape }: OutcomeField): (first: ValueOdds, second: ValueOdds) => number {
  const words = shape.kind === "word" ? Object.keys(shape.values) : [];
  const rank = (value: Scalar) => (typeof value === "string" ? words.indexOf(value) : Number(value));
  return ({ value: first }, { value: second }) => {
    if (typeof first === "number" && typeof second === "number") return first - second;
    if (first === null || second === null) return first === null ? -1 : 1;
    return rank(first) - rank(second) || String(first).localeCompare(String(second), "en", { numeric: true });
  };
}

function meanOf({ values, weights, denominator, unresolved }: Found<Scalar>, listed: ValueOdds[]): number | null {
  if (!values.every((value) => typeof value === "number")) return null;
  const resolved = denominator - unresolved;
  if (values.every(Number.isInteger)) {
    // In whole numbers to the last step, so that the mean of 2d6 is 7 and not 6.999….
    const sum = values.reduce((total, value, index) => total + BigInt(value) * (weights[index] as bigint), 0n);
    return Number((sum << 128n) / resolved) / 2 ** 128;
  }
  if (unresolved === 0n) return listed.reduce((total, { value, p }) => total + (value as number) * p, 0);
  const share = shareOf(resolved);
  return values.reduce((total, value, index) => total + value * share(weights[index] as bigint), 0);
}

/** Rising whole numbers whose chances are the same from either end, as those of a sum of dice are. */
function isSymmetric(found: Found<Scalar>): boolean {
  const { values, weights } = found as Found<number>;
  const lowest = values[0] as number;
  if (!Number.isInteger(lowest)) return false;
  for (let low = 0, high = values.length - 1; low <= high; low++, high--) {
    if (values[low] !== lowest + low || values[high] !== lowest + high || weights[low] !== weights[high]) return false;
  }
  return true;
}

export function reportOdds(field: OutcomeField, found: Found<Scalar>, method: FieldOdds["method"]): FieldOdds {
  const { values, weights, denominator, unresolved } = found;
  const share = shareOf(denominator);
  // Writing a long weight in decimal costs more than finding it, and so does weighing the mean.
  const symmetric = method === "exact" && isSymmetric(found);
  const last = values.length - 1;
  const listed: ValueOdds[] = Array(values.length);
  for (let index = 0; index <= (symmetric ? last / 2 : last); index++) {
    const weight = weights[index] as bigint;
    const exact = { value: values[index] as Scalar, weight: `${weight}`, p: share(weight) };
    listed[index] = method === "exact" ? exact : { ...exact, margin: marginOf(exact.p, Number(denominator)) };
    if (symmetric) listed[last - index] = { value: values[last - index] as Scalar, weight: exact.weight, p: exact.p };
  }
  return {
    method,
    denominator: String(denominator),
    unresolved: String(unresolved),
    mean: symmetric ? (values[0] as number) + last / 2 : meanOf(found, listed),
    values: symmetric || isRising(values) ? listed : listed.sort(orderOf(field)),
  };
}

/** A tail that was left uncounted fades away well below this. */
const FAINT = 1e-6;

/**
 * The chance of `count` of the values, whose own chances add up to `sum`. Only a certainty is 1, and only an
 * impossibility 0: neither an estimate, nor a rounding, nor a tail of dice that roll again may pass for one.
 */
export function chanceOfSome({ method, unresolved, values }: FieldOdds, count: number, sum: number): number {
  const startsSharply = values.length > 1 && (values[0]?.p ?? 0) > FAINT;
  if (count === values.length && method === "exact" && (unresolved === "0" || startsSharply)) return 1;
  return count === 0 ? 0 : Math.min(Math.max(sum, Number.MIN_VALUE), 1 - Number.EPSILON);
}

/** For each value, the chance of it or of one after it. */
export function atLeast(odds: FieldOdds): number[] {
  let sum = 0;
  const fromTheTop = odds.values.toReversed().map(({ p }, index) => {
    sum += p;
    return chanceOfSome(odds, index + 1, sum);
  });
  return fromTheTop.reverse();
}

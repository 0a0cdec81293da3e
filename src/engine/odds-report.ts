import { type Distribution, resolvedWeight, shareOf } from "../chance/exact/distribution.ts";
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

function meanOf({ values, weights }: Distribution<Scalar>, resolved: bigint): number | null {
  if (!values.every((value) => typeof value === "number")) return null;
  if (values.every(Number.isInteger)) {
    // In whole numbers to the last step, so that the mean of 2d6 is 7 and not 6.999….
    const sum = values.reduce((total, value, index) => total + BigInt(value) * (weights[index] as bigint), 0n);
    return Number((sum << 128n) / resolved) / 2 ** 128;
  }
  const share = shareOf(resolved);
  return values.reduce((total, value, index) => total + value * share(weights[index] as bigint), 0);
}

export function reportOdds(field: OutcomeField, found: Distribution<Scalar>, method: FieldOdds["method"]): FieldOdds {
  const { weights, denominator } = found;
  const resolved = resolvedWeight(found);
  const share = shareOf(denominator);
  const values: ValueOdds[] = [];
  weights.forEach((weight, index) => {
    const value = found.values[index] as Scalar;
    // Writing a long weight in decimal costs more than finding it, and a sum of dice has each weight twice.
    const mirror = weights.length - 1 - index;
    const twin = weights[mirror] === weight ? values[mirror] : undefined;
    const exact = { value, weight: twin?.weight ?? String(weight), p: twin?.p ?? share(weight) };
    values.push(method === "exact" ? exact : { ...exact, margin: marginOf(exact.p, Number(denominator)) });
  });
  return {
    method,
    denominator: String(denominator),
    unresolved: String(denominator - resolved),
    mean: meanOf(found, resolved),
    values: values.sort(orderOf(field)),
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

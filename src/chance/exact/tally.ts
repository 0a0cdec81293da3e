import { type Budget, valueCost } from "./budget.ts";
import { bitLength, type Distribution } from "./distribution.ts";

/** Past this many values, a tally outgrows the processor's cache, and its memory starts to matter. */
const CHEAP_VALUES = 10_000;

/** Equal for equal plain data. */
export const keyOf = (value: unknown): unknown =>
  typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : value;

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [larger, smaller] = [first, second];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** Adds up the weights of paths that end alike, though their denominators differ. */
export class Tally<T> {
  private readonly budget: Budget;
  private readonly places = new Map<unknown, number>();
  private readonly values: T[] = [];
  private weights: bigint[] = [];
  private denominator = 1n;
  // Neighbouring paths mostly share a denominator, and dividing costs more than all the rest.
  private lastDenominator = 1n;
  private lastFactor = 1n;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(key: unknown, value: T, weight: bigint, denominator: bigint): void {
    if (denominator !== this.lastDenominator) this.admit(denominator);
    const scaled = this.lastFactor === 1n ? weight : weight * this.lastFactor;
    const place = this.places.get(key);
    if (place === undefined) {
      if (this.values.length >= CHEAP_VALUES) this.budget.spend(2 * valueCost(bitLength(scaled)));
      this.places.set(key, this.values.length);
      this.values.push(value);
      this.weights.push(scaled);
    } else {
      this.weights[place] = (this.weights[place] as bigint) + scaled;
    }
  }

  /** `common` is a factor that the caller left out of every denominator. */
  result(common = 1n): Distribution<T> {
    return { values: this.values, weights: this.weights, denominator: this.denominator * common };
  }

  private admit(denominator: bigint): void {
    if (this.denominator % denominator !== 0n) {
      const growth = denominator / greatestCommonDivisor(this.denominator, denominator);
      this.denominator *= growth;
      this.weights = this.weights.map((weight) => weight * growth);
    }
    this.lastDenominator = denominator;
    this.lastFactor = this.denominator / denominator;
  }
}

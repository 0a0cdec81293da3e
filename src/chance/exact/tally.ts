import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, type Distribution, leastCommonMultiple } from "./distribution.ts";
import type { Position, Reached } from "./position.ts";
import { Register } from "./register.ts";

/** Past this many values, a tally outgrows the processor's cache, and its memory starts to matter. */
const CHEAP_VALUES = 10_000;

/** Adds up the weights of paths that end alike, though their denominators differ. */
export class Tally<T> {
  private readonly budget: Budget;
  private readonly ends = new Register<T>();
  private weights: bigint[] = [];
  private denominator = 1n;
  // Neighbouring paths mostly share a denominator, and dividing costs more than all the rest.
  private lastDenominator = 1n;
  private lastFactor: bigint | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(value: T, position: Position, weight: bigint, denominator: bigint): void {
    if (denominator !== this.lastDenominator) this.admit(denominator);
    const scaled = this.lastFactor === undefined ? weight : weight * this.lastFactor;
    const place = this.ends.numberOf(value, position);
    if (place < this.weights.length) {
      this.weights[place] = (this.weights[place] as bigint) + scaled;
      return;
    }
    if (place >= CHEAP_VALUES) this.budget.spend(2 * valueCost(bitLength(scaled)));
    this.weights.push(scaled);
  }

  /** `common` is a factor that the caller left out of every denominator. */
  values(common = 1n): Distribution<T> {
    return { values: this.ends.values, weights: this.weights, denominator: this.denominator * common };
  }

  /** The same, with each value's position. */
  result(): Distribution<Reached<T>> {
    const { values, positions } = this.ends;
    return {
      ...this.values(),
      values: values.map((value, place) => ({ value, position: positions[place] as Position })),
    };
  }

  private admit(denominator: bigint): void {
    if (this.denominator % denominator !== 0n) {
      const growth = leastCommonMultiple(this.denominator, denominator) / this.denominator;
      this.denominator *= growth;
      this.budget.spend(this.weights.length * productCost(bitLength(this.denominator), bitLength(growth)));
      this.weights = this.weights.map((weight) => weight * growth);
    }
    this.lastDenominator = denominator;
    this.lastFactor = this.denominator === denominator ? undefined : this.denominator / denominator;
  }
}

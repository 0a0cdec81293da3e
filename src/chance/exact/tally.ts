import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, type Distribution } from "./distribution.ts";
import { hashOf, mix, sameData } from "./plain-data.ts";
import type { Position, Reached } from "./position.ts";

/** Past this many values, a tally outgrows the processor's cache, and its memory starts to matter. */
const CHEAP_VALUES = 10_000;

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [larger, smaller] = [first, second];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

/** Adds up the weights of paths that end alike, though their denominators differ. */
export class Tally<T> {
  private readonly budget: Budget;
  /** By hash. Different ends with one hash take the next that is free. */
  private readonly places = new Map<number, number>();
  private readonly values: Reached<T>[] = [];
  private weights: bigint[] = [];
  private denominator = 1n;
  // Neighbouring paths mostly share a denominator, and dividing costs more than all the rest.
  private lastDenominator = 1n;
  private lastFactor = 1n;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  add(value: T, position: Position, weight: bigint, denominator: bigint): void {
    if (denominator !== this.lastDenominator) this.admit(denominator);
    const scaled = this.lastFactor === 1n ? weight : weight * this.lastFactor;
    let hash = mix(mix(hashOf(value), position.hash), 0) >> 1;
    for (let place = this.places.get(hash); place !== undefined; place = this.places.get(++hash)) {
      const known = this.values[place] as Reached<T>;
      if (sameData(known.value, value) && sameData(known.position, position)) {
        this.weights[place] = (this.weights[place] as bigint) + scaled;
        return;
      }
    }
    if (this.values.length >= CHEAP_VALUES) this.budget.spend(2 * valueCost(bitLength(scaled)));
    this.places.set(hash, this.values.length);
    this.values.push({ value, position });
    this.weights.push(scaled);
  }

  /** `common` is a factor that the caller left out of every denominator. */
  result(common = 1n): Distribution<Reached<T>> {
    return { values: this.values, weights: this.weights, denominator: this.denominator * common };
  }

  private admit(denominator: bigint): void {
    if (this.denominator % denominator !== 0n) {
      const growth = denominator / greatestCommonDivisor(this.denominator, denominator);
      this.denominator *= growth;
      this.budget.spend(this.weights.length * productCost(bitLength(this.denominator), bitLength(growth)));
      this.weights = this.weights.map((weight) => weight * growth);
    }
    this.lastDenominator = denominator;
    this.lastFactor = this.denominator / denominator;
  }
}

import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, type Distribution } from "./distribution.ts";
import { hashOf, mix, sameData } from "./plain-data.ts";
import { type Position, type Reached, START } from "./position.ts";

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
  /** For the commonest ends, a lone figure or word with no card drawn, which are their own key. */
  private readonly byValue = new Map<T, number>();
  /** For the others. Different ends with one hash take the next that is free. */
  private readonly byHash = new Map<number, number>();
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
    const simple = position === START && typeof value !== "object";
    const hash = simple ? 0 : this.slotFor(value, position);
    const place = simple ? this.byValue.get(value) : this.byHash.get(hash);
    if (place !== undefined) {
      this.weights[place] = (this.weights[place] as bigint) + scaled;
      return;
    }
    if (this.values.length >= CHEAP_VALUES) this.budget.spend(2 * valueCost(bitLength(scaled)));
    if (simple) this.byValue.set(value, this.values.length);
    else this.byHash.set(hash, this.values.length);
    this.values.push({ value, position });
    this.weights.push(scaled);
  }

  /** `common` is a factor that the caller left out of every denominator. */
  result(common = 1n): Distribution<Reached<T>> {
    return { values: this.values, weights: this.weights, denominator: this.denominator * common };
  }

  private slotFor(value: T, position: Position): number {
    for (let hash = mix(mix(hashOf(value), position.hash), 0) >> 1; ; hash++) {
      const place = this.byHash.get(hash);
      if (place === undefined) return hash;
      const known = this.values[place] as Reached<T>;
      if (sameData(known.value, value) && sameData(known.position, position)) return hash;
    }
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

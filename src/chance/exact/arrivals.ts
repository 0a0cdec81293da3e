import { productCost } from "./budget.ts";
import { bitLength, type Distribution, leastCommonMultiple } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { Moves } from "./moves.ts";

interface Forked {
  readonly move: Distribution<number>;
  readonly weight: bigint;
  readonly factor: bigint;
}

/** The weights that one round brings to each state. */
export class Arrivals {
  private readonly explorer: Explorer;
  private readonly reached: number[] = [];
  private readonly weights: (bigint | undefined)[] = [];
  /** Held back until their common denominator is known. */
  private readonly forked: Forked[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  /** Moves the states whose chance is `least` or more, with their weights times `factor`. It counts the arrivals. */
  addAll(
    { values, weights }: Distribution<number>,
    chances: Float64Array,
    least: number,
    factor: bigint,
    moves: Moves,
  ): number {
    const isOne = factor === 1n;
    let taken = 0;
    for (let place = 0; place < values.length; place++) {
      if ((chances[place] as number) < least) continue;
      const state = values[place] as number;
      const weight = weights[place] as bigint;
      const move = moves.byState[state] ?? moves.workOut(state);
      taken++;
      if (typeof move === "number") this.arrive(move, isOne ? weight : weight * factor);
      else if (move.denominator !== 1n) this.forked.push({ move, weight, factor });
      else if (move.values.length > 0) taken += this.spread(move, weight * factor) - 1;
    }
    return taken;
  }

  private spread({ values, weights }: Distribution<number>, weight: bigint): number {
    for (let place = 0; place < values.length; place++) {
      const ways = weights[place] as bigint;
      this.arrive(values[place] as number, ways === 1n ? weight : weight * ways);
    }
    return values.length;
  }

  private arrive(state: number, weight: bigint): void {
    const { weights } = this;
    while (weights.length <= state) weights.push(undefined);
    const known = weights[state];
    if (known === undefined) this.reached.push(state);
    weights[state] = known === undefined ? weight : known + weight;
  }

  /** `denominator` is that of the weights added. */
  result(denominator: bigint): Distribution<number> {
    const { reached, weights, forked } = this;
    const denominators = [...new Set(forked.map(({ move }) => move.denominator))];
    const common = denominators.reduce(leastCommonMultiple, 1n);
    if (forked.length > 0) {
      const paths = forked.reduce((sum, { move }) => sum + move.values.length + 1, reached.length);
      this.explorer.budget.spend(paths * 2 * productCost(bitLength(denominator), bitLength(common)));
      for (const state of reached) weights[state] = (weights[state] as bigint) * common;
    }
    for (const { move, weight, factor } of forked) {
      // The short numbers are multiplied first.
      const scale = factor * (common / move.denominator);
      for (let place = 0; place < move.values.length; place++) {
        this.arrive(move.values[place] as number, weight * (scale * (move.weights[place] as bigint)));
      }
    }
    return {
      values: reached,
      weights: reached.map((state) => weights[state] as bigint),
      denominator: denominator * common,
    };
  }
}

import { productCost } from "./budget.ts";
import { bitLength, type Distribution, leastCommonMultiple } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { Moves } from "./moves.ts";

/** The weights that one round brings to each state. */
export class Arrivals {
  private readonly explorer: Explorer;
  private readonly reached: number[] = [];
  private readonly weights: (bigint | undefined)[];
  /** The weights that take each move with chances of its own, held back until their common denominator is known. */
  private readonly forked = new Map<Distribution<number>, bigint>();

  /** `states` is how many are numbered so far. */
  constructor(explorer: Explorer, states: number) {
    this.explorer = explorer;
    this.weights = Array(states).fill(undefined);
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
      const scaled = isOne ? weight : weight * factor;
      taken++;
      if (typeof move === "number") this.arrive(move, scaled);
      else if (move.denominator !== 1n) this.forked.set(move, (this.forked.get(move) ?? 0n) + scaled);
      else {
        this.spread(move, scaled);
        taken += Math.max(0, move.values.length - 1);
      }
    }
    return taken;
  }

  private spread({ values, weights }: Distribution<number>, weight: bigint): void {
    for (let place = 0; place < values.length; place++) {
      const ways = weights[place] as bigint;
      this.arrive(values[place] as number, ways === 1n ? weight : weight * ways);
    }
  }

  private arrive(state: number, weight: bigint): void {
    const { weights } = this;
    const known = weights[state];
    if (known === undefined) this.reached.push(state);
    weights[state] = known === undefined ? weight : known + weight;
  }

  /** `denominator` is that of the weights added. */
  result(denominator: bigint): Distribution<number> {
    const { reached, weights, forked } = this;
    const moves = [...forked.keys()];
    const common = [...new Set(moves.map((move) => move.denominator))].reduce(leastCommonMultiple, 1n);
    if (moves.length > 0) {
      const paths = moves.reduce((sum, { values }) => sum + values.length + 1, reached.length);
      this.explorer.budget.spend(paths * 2 * productCost(bitLength(denominator), bitLength(common)));
      for (const state of reached) weights[state] = (weights[state] as bigint) * common;
    }
    for (const [move, weight] of forked) this.spread(move, weight * (common / move.denominator));
    return {
      values: reached,
      weights: reached.map((state) => weights[state] as bigint),
      denominator: denominator * common,
    };
  }
}

import { productCost } from "./budget.ts";
import { bitLength, type Distribution, leastCommonMultiple } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { Moves } from "./moves.ts";
import type { States } from "./states.ts";

/** The states that are going into a round, with the chance of each: Infinity where none may be left out. */
export interface Departures {
  readonly states: readonly number[];
  readonly weights: readonly bigint[];
  readonly chances: Float64Array;
}

/** The weights that one round brings to each state. */
export class Arrivals {
  private readonly explorer: Explorer;
  private readonly states: States;
  private readonly weights: bigint[];
  /** The weights that take each move with chances of its own, held back until their common denominator is known. */
  private readonly forked = new Map<Distribution<number>, bigint>();
  private taken = 0;

  constructor(explorer: Explorer, states: States) {
    this.explorer = explorer;
    this.states = states;
    this.weights = Array(states.count).fill(0n);
  }

  /** Moves the states whose chance is `least` or more, with their weights times `factor`. It counts the arrivals. */
  addAll(from: Departures, least: number, factor: bigint, moves: Moves): number {
    const { weights, forked } = this;
    this.taken = 0;
    moves.makeRoom();
    for (let place = 0; ; place++) {
      place = this.addCertain(from, place, least, factor, moves);
      if (place === from.states.length) return this.taken;
      const state = from.states[place] as number;
      const move = moves.of(state);
      while (weights.length < this.states.count) weights.push(0n);
      const scaled = (from.weights[place] as bigint) * factor;
      this.taken++;
      if (typeof move === "number") (weights[move] as bigint) += scaled;
      else if (move.denominator !== 1n) forked.set(move, (forked.get(move) ?? 0n) + scaled);
      else {
        this.spread(move, scaled);
        this.taken += Math.max(0, move.values.length - 1);
      }
    }
  }

  /**
   * Goes on to the first state whose move is unknown or draws, and gives its place. Most of a fold is spent here, and
   * engines optimise a small loop far sooner.
   */
  private addCertain(from: Departures, start: number, least: number, factor: bigint, moves: Moves): number {
    const { states, weights, chances } = from;
    const arrived = this.weights;
    let place = start;
    for (; place < states.length; place++) {
      if ((chances[place] as number) < least) continue;
      const move = moves.certain(states[place] as number);
      if (move === undefined) break;
      (arrived[move] as bigint) += (weights[place] as bigint) * factor;
      this.taken++;
    }
    return place;
  }

  private spread({ values, weights }: Distribution<number>, weight: bigint): void {
    for (let place = 0; place < values.length; place++) {
      const ways = weights[place] as bigint;
      (this.weights[values[place] as number] as bigint) += ways === 1n ? weight : weight * ways;
    }
  }

  /** `denominator` is that of the weights added. */
  result(denominator: bigint): Distribution<number> {
    const { weights, forked } = this;
    const moves = [...forked.keys()];
    const common = [...new Set(moves.map((move) => move.denominator))].reduce(leastCommonMultiple, 1n);
    if (moves.length > 0) {
      const paths = moves.reduce((sum, { values }) => sum + values.length + 1, weights.filter(Boolean).length);
      this.explorer.budget.spend(paths * 2 * productCost(bitLength(denominator), bitLength(common)));
      for (let state = 0; state < weights.length; state++) (weights[state] as bigint) *= common;
    }
    for (const [move, weight] of forked) this.spread(move, weight * (common / move.denominator));
    const reached = { values: [] as number[], weights: [] as bigint[], denominator: denominator * common };
    for (let state = 0; state < weights.length; state++) {
      if (weights[state] === 0n) continue;
      reached.values.push(state);
      reached.weights.push(weights[state] as bigint);
    }
    return reached;
  }
}

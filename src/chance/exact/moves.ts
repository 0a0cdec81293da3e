import { productCost } from "./budget.ts";
import { bitLength, type Distribution, leastCommonMultiple } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { type Position, START } from "./position.ts";
import { Register } from "./register.ts";
import { Tally } from "./tally.ts";

const STEP_COST = { number: 600, other: 4000 };

/** Where a step leads from a state, as the numbers of states: to one for certain, or to several if it draws. */
export type Move = number | Distribution<number>;

/** By state, those that have been worked out. */
export type Moves = (Move | undefined)[];

/** The states of a fold, numbered, so that its rounds add weights in lists and compare nothing. */
export class States extends Register<unknown> {
  private readonly explorer: Explorer;

  constructor(explorer: Explorer) {
    super();
    this.explorer = explorer;
  }

  move(from: Position, step: () => unknown): Move {
    const { explorer } = this;
    let [certain, several] = [undefined as number | undefined, undefined as Tally<number> | undefined];
    explorer.eachPath(from, step, (value, weight, denominator) => {
      explorer.budget.spend(STEP_COST[typeof value === "number" ? "number" : "other"]);
      const state = this.numberOf(value, explorer.position);
      if (denominator === 1n) certain = state;
      else {
        several ??= new Tally(explorer.budget);
        several.add(state, START, weight, denominator);
      }
    });
    return certain ?? several?.values() ?? { values: [], weights: [], denominator: 1n };
  }
}

/** The weights that one round brings to each state. */
export class Arrivals {
  private readonly explorer: Explorer;
  private readonly reached: number[] = [];
  private readonly weights: (bigint | undefined)[] = [];
  /** Held back until their common denominator is known. */
  private readonly forked: (readonly [Distribution<number>, bigint])[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  /** Moves the states whose chance is `least` or more, with their weights times `factor`. It says how many did. */
  addAll(
    { values, weights }: Distribution<number>,
    chances: readonly number[],
    least: number,
    factor: bigint,
    moves: Moves,
    workOut: (state: number) => Move,
  ): number {
    const isOne = factor === 1n;
    let taken = 0;
    for (let place = 0; place < values.length; place++) {
      if ((chances[place] as number) < least) continue;
      const state = values[place] as number;
      const weight = weights[place] as bigint;
      moves[state] ??= workOut(state);
      this.add(moves[state], isOne ? weight : weight * factor);
      taken++;
    }
    return taken;
  }

  add(move: Move, weight: bigint): void {
    if (typeof move !== "number") {
      this.forked.push([move, weight]);
      return;
    }
    const { weights } = this;
    while (weights.length <= move) weights.push(undefined);
    const known = weights[move];
    if (known === undefined) this.reached.push(move);
    weights[move] = known === undefined ? weight : known + weight;
  }

  /** `denominator` is that of the weights added. */
  result(denominator: bigint): Distribution<number> {
    const { reached, weights, forked } = this;
    const denominators = new Set(forked.map(([move]) => move.denominator));
    const common = [...denominators].reduce(leastCommonMultiple, 1n);
    if (forked.length > 0) {
      const paths = forked.reduce((sum, [move]) => sum + move.values.length + 1, reached.length);
      this.explorer.budget.spend(paths * 2 * productCost(bitLength(denominator), bitLength(common)));
      for (const state of reached) weights[state] = (weights[state] as bigint) * common;
    }
    for (const [move, weight] of forked) {
      const scaled = weight * (common / move.denominator);
      for (let place = 0; place < move.values.length; place++) {
        this.add(move.values[place] as number, scaled * (move.weights[place] as bigint));
      }
    }
    return {
      values: reached,
      weights: reached.map((state) => weights[state] as bigint),
      denominator: denominator * common,
    };
  }
}

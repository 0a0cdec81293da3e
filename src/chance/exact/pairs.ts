import { type Budget, productCost } from "./budget.ts";
import { bitLength, certain, type Distribution, mapValues, shareOf } from "./distribution.ts";
import { everyPairInTable, type Operation } from "./pair-table.ts";
import { START } from "./position.ts";
import { Tally } from "./tally.ts";

/** What a calculation may spend, and the chance that it may cut from dice that roll again. */
export interface Allowance {
  readonly budget: Budget;
  readonly tail: number;
  /** Nothing is cut until some dice have rolled again. */
  hasTail: boolean;
}

const PAIR_COST = { number: 100, other: 1000, passedOver: 2 };

/** A pair this much less likely than a cut tail is left unresolved too. */
export const NEGLIGIBLE = 1e-3;

export function isRising(values: readonly unknown[]): boolean {
  for (let place = 0, before = -Infinity; place < values.length; place++) {
    const value = values[place];
    if (typeof value !== "number" || value <= before) return false;
    before = value;
  }
  return true;
}

/** Numbers are kept rising, as every method here takes them. */
export function rising(found: Distribution<number>): Distribution<number> {
  const { values, weights, denominator } = found;
  if (isRising(values)) return found;
  const order = Uint32Array.from(values.keys()).sort((a, b) => (values[a] as number) - (values[b] as number));
  return {
    values: Array.from(order, (place) => values[place] as number),
    weights: Array.from(order, (place) => weights[place] as bigint),
    denominator,
  };
}

export const costOfPairs = (left: Distribution<unknown>, right: Distribution<unknown>): number =>
  left.values.length *
  right.values.length *
  (PAIR_COST[typeof left.values[0] === "number" ? "number" : "other"] +
    productCost(bitLength(left.denominator), bitLength(right.denominator)));

/** Takes every state one step further with every value of an independent draw. */
export function everyPair<State>(
  states: Distribution<State>,
  draws: Distribution<number>,
  step: (state: State, value: number) => State,
  { budget, tail, hasTail }: Allowance,
): Distribution<State> {
  if (typeof states.values[0] === "number") {
    const [numbers, operation] = [states as Distribution<number>, step as unknown as Operation];
    const found = everyPairInTable(numbers, draws, operation, budget);
    if (found) return found as Distribution<State>;
  }
  const cost = costOfPairs(states, draws);
  if (!hasTail) budget.spend(cost);
  const costOfOne = cost / states.values.length / draws.values.length;
  const chances = hasTail ? draws.weights.map(shareOf(draws.denominator)) : undefined;
  const chanceOf = shareOf(states.denominator);
  const tally = new Tally<State>(budget);
  states.values.forEach((state, place) => {
    const weight = states.weights[place] as bigint;
    const least = chances ? (tail * NEGLIGIBLE) / chanceOf(weight) : 0;
    if (chances) budget.spend(chances.length * PAIR_COST.passedOver);
    for (let index = 0; index < draws.values.length; index++) {
      if (chances && (chances[index] as number) < least) continue;
      if (chances) budget.spend(costOfOne);
      tally.add(step(state, draws.values[index] as number), START, weight * (draws.weights[index] as bigint), 1n);
    }
  });
  return tally.values(states.denominator * draws.denominator);
}

/** The odds of a number that is worked out from each value. */
export function regrouped<T>(from: Distribution<T>, change: (value: T) => number, allowance: Allowance) {
  return rising(everyPair(certain(0), mapValues(from, change), (_, value) => value, allowance));
}

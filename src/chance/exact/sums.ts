import { type Budget, productCost, valueCost } from "./budget.ts";
import { consecutive, type Distribution, fromWeights } from "./distribution.ts";

/**
 * The ways to throw each total of `count` dice, from the lowest. Differentiating ((1 − x^s) ÷ (1 − x))^n gives the rise
 * from one total to the next, out of the ways for these dice and for one die fewer. Those grow by the same rise.
 */
function waysToSum(count: number, sides: number): bigint[] {
  const last = count * (sides - 1);
  const ways: bigint[] = Array(last + 1);
  /** For the last `sides` totals, in a ring. */
  const withOneFewer: bigint[] = Array(sides).fill(0n);
  const [others, faces] = [BigInt(count - 1), BigInt(count * sides)];
  let current = 1n;
  ways[0] = ways[last] = withOneFewer[0] = current;
  for (let total = 1, step = 1n; 2 * total <= last; total++, step += 1n) {
    const earlier = withOneFewer[total % sides] as bigint;
    const rise = (others * current - faces * earlier) / step;
    withOneFewer[total % sides] = earlier + rise;
    current += rise;
    ways[total] = ways[last - total] = current;
  }
  return ways;
}

export function plainSum(count: number, sides: number, budget: Budget): Distribution<number> {
  budget.spend((count * (sides - 1) + 1) * valueCost(count * Math.log2(sides)));
  const weights = waysToSum(count, sides);
  return { values: consecutive(count, weights.length), weights, denominator: BigInt(sides) ** BigInt(count) };
}

/** How many aces to follow in all, so that a throw with more has a chance below `tail`. */
export function acesToFollow(count: number, sides: number, tail: number): number {
  let logChance = count * Math.log(1 - 1 / sides);
  for (let aces = 0; ; aces++) {
    // The chance of each further ace falls by this ratio or more, so a geometric series bounds the rest.
    const ratio = (count + aces) / (aces + 1) / sides;
    if (ratio < 1 && logChance + Math.log(ratio / (1 - ratio)) < Math.log(tail)) return aces;
    logChance += Math.log(ratio);
  }
}

/** Acing dice are their aces, whose number is negative binomial, plus one last face each, which is no ace. */
export function acingSum(count: number, sides: number, tail: number, budget: Budget): Distribution<number> {
  const mostAces = acesToFollow(count, sides, tail);
  const bits = (count + mostAces) * Math.log2(sides);
  const lastTotals = count * (sides - 2) + 1;
  const size = lastTotals + mostAces * sides;
  budget.spend((mostAces + 1) * lastTotals * productCost(bits / 2, bits / 2) + size * valueCost(bits));

  const lastFaces = waysToSum(count, sides - 1);
  const weights: bigint[] = Array(size).fill(0n);
  let placings = 1n;
  for (let aces = 0; aces <= mostAces; aces++) {
    const factor = placings * BigInt(sides) ** BigInt(mostAces - aces);
    for (let total = 0, place = aces * sides; total < lastTotals; total++, place++) {
      weights[place] = (weights[place] as bigint) + factor * (lastFaces[total] as bigint);
    }
    placings = (placings * BigInt(count + aces)) / BigInt(aces + 1);
  }
  return fromWeights(count, weights, BigInt(sides) ** BigInt(count + mostAces));
}

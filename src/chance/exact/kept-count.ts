import { type Comparison, passing } from "../comparison.ts";
import type { Keep } from "../reading.ts";
import { type Budget, productCost } from "./budget.ts";
import { bitLength, choose, type Distribution, fromWeights } from "./distribution.ts";
import { waysToReach } from "./keep.ts";

/**
 * How many of the dice that are kept pass a comparison. A die passes, or fails and is kept ahead of those that pass,
 * or fails and comes after them: throws are split by how many are ahead, then by how many pass.
 */
export function keptCount(
  die: Distribution<number>,
  count: number,
  keep: Keep,
  counts: Comparison,
  budget: Budget,
): Distribution<number> {
  const [lowest, highest] = passing(counts);
  const weightOf = (test: (value: number) => boolean) =>
    die.weights.reduce((sum, weight, place) => (test(die.values[place] as number) ? sum + weight : sum), 0n);
  const [under, over] = [weightOf((value) => value < lowest), weightOf((value) => value > highest)];
  const passes = weightOf((value) => value >= lowest && value <= highest);
  const [ahead, after] = keep.end === "highest" ? [over, under] : [under, over];
  const mostAhead = ahead === 0n ? 0 : keep.count - 1;
  const bits = count * bitLength(die.denominator);
  budget.spend((mostAhead + 1) * keep.count * 6 * productCost(bits / 2, bits / 2));

  const weights: bigint[] = Array(keep.count + 1).fill(0n);
  const add = (passed: number, ways: bigint) => {
    weights[passed] = (weights[passed] as bigint) + ways;
  };
  add(0, waysToReach(count, keep.count, ahead, passes + after));
  for (let first = 0; first <= mostAhead; first++) {
    const [others, room] = [count - first, keep.count - first];
    const ways = choose(count, first) * ahead ** BigInt(first);
    for (let passed = 0, placings = 1n; passed < room; passed++) {
      add(passed, ways * placings * passes ** BigInt(passed) * after ** BigInt(others - passed));
      placings = (placings * BigInt(others - passed)) / BigInt(passed + 1);
    }
    add(room, ways * waysToReach(others, room, passes, after));
  }
  return fromWeights(0, weights, die.denominator ** BigInt(count));
}

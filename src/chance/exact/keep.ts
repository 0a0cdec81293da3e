import type { Busts, Highest, Keep } from "../handful.ts";
import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, choose, type Distribution, fromWeights, mapValues, weighted } from "./distribution.ts";

// Throughout, `die` is the distribution of one die, with its values rising.

function convolve(first: readonly bigint[], second: readonly bigint[]): bigint[] {
  const product: bigint[] = Array(first.length + second.length - 1).fill(0n);
  first.forEach((left, i) => {
    if (left === 0n) return;
    for (let j = 0; j < second.length; j++) product[i + j] = (product[i + j] as bigint) + left * (second[j] as bigint);
  });
  return product;
}

/** Ways for at least `atLeast` of `count` dice to show a face of weight `on`, with the others under it. */
function waysToReach(count: number, atLeast: number, on: bigint, under: bigint): bigint {
  let ways = (on + under) ** BigInt(count);
  let placings = 1n;
  for (let reached = 0; reached < atLeast; reached++) {
    ways -= placings * on ** BigInt(reached) * under ** BigInt(count - reached);
    placings = (placings * BigInt(count - reached)) / BigInt(reached + 1);
  }
  return ways;
}

/** Splits the throws by the lowest die kept, then by how many dice are strictly above it. */
function sumOfHighest(die: Distribution<number>, count: number, kept: number, budget: Budget): Distribution<number> {
  const lowest = die.values[0] as number;
  const span = (die.values.at(-1) as number) - lowest + 1;
  const bits = count * bitLength(die.denominator);
  const keptBits = (bits * kept) / count;
  budget.spend(kept * span * valueCost(bits));
  budget.spend(((kept - 1) * (kept - 2) * span ** 3 * productCost(keptBits, keptBits / kept)) / 6);
  budget.spend(kept ** 2 * span * (span / 4 + 2) * productCost(bits - keptBits, keptBits));

  const faces: bigint[] = Array(span).fill(0n);
  die.values.forEach((value, index) => {
    faces[value - lowest] = die.weights[index] as bigint;
  });
  const weights: bigint[] = Array(kept * (span - 1) + 1).fill(0n);
  let under = 0n;
  faces.forEach((on, threshold) => {
    if (on === 0n) return;
    const higherFaces = faces.slice(threshold + 1);
    let higherSums = [1n];
    for (let above = 0; above < (higherFaces.length > 0 ? kept : 1); above++) {
      if (above > 0) higherSums = convolve(higherSums, higherFaces);
      const rest = choose(count, above) * waysToReach(count - above, kept - above, on, under);
      higherSums.forEach((ways, excess) => {
        const place = kept * threshold + above + excess;
        weights[place] = (weights[place] as bigint) + rest * ways;
      });
    }
    under += on;
  });
  return fromWeights(kept * lowest, weights, die.denominator ** BigInt(count));
}

const mirrored = ({ values, weights, denominator }: Distribution<number>): Distribution<number> =>
  mapValues({ values: values.toReversed(), weights: weights.toReversed(), denominator }, (value) => -value);

export function keptSum(die: Distribution<number>, count: number, keep: Keep, budget: Budget): Distribution<number> {
  if (keep.end === "highest") return sumOfHighest(die, count, keep.count, budget);
  return mirrored(sumOfHighest(mirrored(die), count, keep.count, budget));
}

/** Counts the throws whose dice are all at or under each value, by their number of 1s, and takes the differences. */
export function highestWithBust(
  die: Distribution<number>,
  count: number,
  busts: Busts,
  budget: Budget,
): Distribution<Highest> {
  const bits = count * bitLength(die.denominator);
  budget.spend(die.values.length * (count + 1) * 3 * productCost(bits / 2, bits / 2));

  const one = die.weights[0] as bigint;
  const placings = Array.from({ length: count + 1 }, (_, ones) => choose(count, ones) * one ** BigInt(ones));
  const entries: [Highest, bigint][] = [];
  let aboveOne = -one;
  let before = { sound: 0n, bust: 0n };
  die.values.forEach((highest, index) => {
    aboveOne += die.weights[index] as bigint;
    const upToHere = { sound: 0n, bust: 0n };
    for (let ones = count, others = 1n; ones >= 0; ones--, others *= aboveOne) {
      upToHere[busts(ones, count) ? "bust" : "sound"] += (placings[ones] as bigint) * others;
    }
    entries.push([{ highest, bust: false }, upToHere.sound - before.sound]);
    entries.push([{ highest, bust: true }, upToHere.bust - before.bust]);
    before = upToHere;
  });
  return weighted(entries, die.denominator ** BigInt(count));
}

import type { Busts, Highest, Keep } from "../handful.ts";
import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, choose, type Distribution, fromWeights, mapValues, weighted } from "./distribution.ts";

// Throughout, `die` is the distribution of one die, with its values rising.

/** Where a die's weights change from one value to the next, and by how much. A plain die has two such places. */
type Change = readonly [place: number, by: bigint];

const changesOf = (faces: readonly bigint[]): Change[] =>
  [...faces, 0n]
    .map((weight, place): Change => [place, weight - (faces[place - 1] ?? 0n)])
    .filter(([, by]) => by !== 0n);

/** The weights of a sum with one more die. It multiplies by the die's few changes, and keeps a running total. */
function withDie(sums: readonly bigint[], changes: readonly Change[]): bigint[] {
  const length = sums.length + (changes.at(-1) as Change)[0] - 1;
  const weights: bigint[] = Array(length).fill(0n);
  for (const [place, by] of changes) {
    for (let total = place; total < Math.min(length, place + sums.length); total++) {
      weights[total] = (weights[total] as bigint) + by * (sums[total - place] as bigint);
    }
  }
  for (let total = 1; total < length; total++)
    weights[total] = (weights[total] as bigint) + (weights[total - 1] as bigint);
  return weights;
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

function weightsByValue({ values, weights }: Distribution<number>): bigint[] {
  const lowest = values[0] as number;
  const faces: bigint[] = Array((values.at(-1) as number) - lowest + 1).fill(0n);
  values.forEach((value, index) => {
    faces[value - lowest] = weights[index] as bigint;
  });
  return faces;
}

function costOfKeeping(faces: readonly bigint[], dieBits: number, count: number, kept: number): number {
  const [span, bits, keptBits] = [faces.length, count * dieBits, kept * dieBits];
  const sums = (kept * (kept - 1) * span ** 2) / 4;
  const powers = kept * (kept + 1) * span * productCost(bits / 2, bits / 2);
  const eachSum = (changesOf(faces).length / 2 + 1) * productCost(keptBits, dieBits) + productCost(bits, keptBits);
  return kept * span * valueCost(bits) + powers + sums * eachSum;
}

/** Splits the throws by the lowest die kept, then by how many dice are strictly above it. */
function sumOfHighest(die: Distribution<number>, count: number, kept: number, budget: Budget): Distribution<number> {
  const faces = weightsByValue(die);
  budget.spend(costOfKeeping(faces, bitLength(die.denominator), count, kept));

  const weights: bigint[] = Array(kept * (faces.length - 1) + 1).fill(0n);
  let under = 0n;
  faces.forEach((on, threshold) => {
    if (on === 0n) return;
    const mostAbove = threshold < faces.length - 1 ? kept - 1 : 0;
    const higherFaces = mostAbove > 0 ? changesOf(faces.slice(threshold + 1)) : [];
    let higherSums = [1n];
    for (let above = 0; above <= mostAbove; above++) {
      if (above > 0) higherSums = withDie(higherSums, higherFaces);
      const rest = choose(count, above) * waysToReach(count - above, kept - above, on, under);
      higherSums.forEach((ways, excess) => {
        const place = kept * threshold + above + excess;
        weights[place] = (weights[place] as bigint) + rest * ways;
      });
    }
    under += on;
  });
  return fromWeights(kept * (die.values[0] as number), weights, die.denominator ** BigInt(count));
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

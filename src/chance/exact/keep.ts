import type { Keep } from "../reading.ts";
import { type Budget, productCost, valueCost } from "./budget.ts";
import {
  bitLength,
  choose,
  type Distribution,
  fromWeights,
  negated,
  resolvedWeight,
  shareOf,
  weightsByValue,
} from "./distribution.ts";

// Throughout, `die` is the distribution of one die, with its values rising.

type Odds = Distribution<number>;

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
export function waysToReach(count: number, atLeast: number, on: bigint, under: bigint): bigint {
  let ways = (on + under) ** BigInt(count);
  let placings = 1n;
  for (let reached = 0; reached < atLeast; reached++) {
    ways -= placings * on ** BigInt(reached) * under ** BigInt(count - reached);
    placings = (placings * BigInt(count - reached)) / BigInt(reached + 1);
  }
  return ways;
}

/** Without the highest sums, whose weights come to less than `share` of all. */
function withoutTop(sums: bigint[], share: number): bigint[] {
  let spare = sums.reduce((all, ways) => all + ways) / BigInt(Math.ceil(1 / share));
  while (spare > (sums.at(-1) as bigint)) spare -= sums.pop() as bigint;
  return sums;
}

/** What may be left out of dice that roll again: a chance of `tail`, at the end where they run on. */
interface Cut {
  readonly tail: number;
  readonly end: Keep["end"];
}

/** Splits the throws by the lowest die kept, then by how many dice are strictly above it. */
function sumOfHighest(die: Odds, count: number, kept: number, { tail, end }: Cut, budget: Budget): Odds {
  const faces = weightsByValue(die);
  const dieBits = bitLength(die.denominator);
  const [bits, keptBits] = [count * dieBits, kept * dieBits];
  const powersCost = kept * (kept + 1) * productCost(bits / 2, bits / 2);
  const sumCost = (changesOf(faces).length / 2 + 1) * productCost(keptBits, dieBits) + productCost(bits, keptBits);
  budget.spend(kept * faces.length * valueCost(bits));
  if (tail === 0) budget.foresee(faces.length * powersCost + ((kept * (kept - 1) * faces.length ** 2) / 4) * sumCost);

  const denominator = die.denominator ** BigInt(count);
  const [chanceOf, all] = [shareOf(denominator), resolvedWeight(die)];
  const isTooRare = (under: bigint, on: bigint) =>
    end === "highest"
      ? chanceOf(waysToReach(count, kept, all - under, under)) < tail
      : chanceOf(all ** BigInt(count) - waysToReach(count, kept, all - under - on, under + on)) < tail;

  const weights: bigint[] = Array(kept * (faces.length - 1) + 1).fill(0n);
  let upTo = 0n;
  faces.forEach((on, threshold) => {
    const under = upTo;
    upTo += on;
    if (on === 0n) return;
    if (tail > 0) budget.spend((2 * powersCost) / (kept + 1));
    if (tail > 0 && isTooRare(under, on)) return;
    budget.spend(powersCost);
    const mostAbove = threshold < faces.length - 1 ? kept - 1 : 0;
    const higherFaces = mostAbove > 0 ? changesOf(faces.slice(threshold + 1)) : [];
    let higherSums = [1n];
    for (let above = 0; above <= mostAbove; above++) {
      if (above > 0) {
        budget.spend((higherSums.length + faces.length - threshold - 2) * sumCost);
        higherSums = withDie(higherSums, higherFaces);
        if (tail > 0 && end === "highest") higherSums = withoutTop(higherSums, tail / kept);
      }
      const rest = choose(count, above) * waysToReach(count - above, kept - above, on, under);
      higherSums.forEach((ways, excess) => {
        const place = kept * threshold + above + excess;
        weights[place] = (weights[place] as bigint) + rest * ways;
      });
    }
  });
  return fromWeights(kept * (die.values[0] as number), weights, denominator);
}

/** `tail` is 0 for dice that have an end. */
export function keptSum(die: Odds, count: number, { count: kept, end }: Keep, tail: number, budget: Budget): Odds {
  if (end === "highest") return sumOfHighest(die, count, kept, { tail, end }, budget);
  return negated(sumOfHighest(negated(die), count, kept, { tail, end }, budget));
}

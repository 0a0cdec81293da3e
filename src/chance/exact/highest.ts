import type { Busts, Handful, Highest, Marks } from "../handful.ts";
import { productCost } from "./budget.ts";
import { bitLength, choose, type Distribution, resolvedWeight, withoutZeros } from "./distribution.ts";
import { oneDie } from "./handful-odds.ts";
import type { Allowance } from "./pairs.ts";

/** The ways for `count` dice to be sound and to bust, given the ways for each to show more than 1. */
function waysByOnes(count: number, one: bigint, busts: (ones: number) => boolean) {
  const placings = Array.from({ length: count + 1 }, (_, ones) => choose(count, ones) * one ** BigInt(ones));
  return (aboveOne: bigint) => {
    const ways = { sound: 0n, bust: 0n };
    for (let ones = count, others = 1n; ones >= 0; ones--, others *= aboveOne) {
      ways[busts(ones) ? "bust" : "sound"] += (placings[ones] as bigint) * others;
    }
    return ways;
  };
}

/**
 * Counts the throws whose dice are all at or under each value, and takes the differences. Two long runs of aces in one
 * throw are part of the tail, which keeps the weights a third shorter.
 */
export function highestWithBust(handful: Handful, busts: Busts, allowance: Allowance): Distribution<Highest> {
  const { count } = handful;
  const short = oneDie(handful, Math.sqrt(allowance.tail) / (2 * count), allowance);
  const long = oneDie(handful, allowance.tail / count, allowance);
  const denominator = short.denominator ** BigInt(count - 1) * long.denominator;
  const bits = bitLength(denominator);
  allowance.budget.spend(long.values.length * (count + 1) * 3 * productCost(bits / 2, bits / 2));

  const found = { values: [] as Highest[], weights: [] as bigint[], denominator };
  const add = (highest: number, bust: boolean, weight: bigint) => {
    found.values.push({ highest, bust });
    found.weights.push(weight);
  };
  const one = short.weights[0] as bigint;
  const waysOf = (dice: number) => waysByOnes(dice, one, (ones) => busts(ones, count));
  const [ofAll, ofOthers] = [waysOf(count), waysOf(count - 1)(resolvedWeight(short) - one)];
  const scale = long.denominator / short.denominator;
  let aboveOne = -one;
  let before = { sound: 0n, bust: 0n };
  long.values.forEach((highest, index) => {
    if (index >= short.values.length) {
      const ways = BigInt(count) * (long.weights[index] as bigint);
      add(highest, false, ways * ofOthers.sound);
      add(highest, true, ways * ofOthers.bust);
      return;
    }
    aboveOne += short.weights[index] as bigint;
    const upToHere = ofAll(aboveOne);
    add(highest, false, (upToHere.sound - before.sound) * scale);
    add(highest, true, (upToHere.bust - before.bust) * scale);
    before = upToHere;
  });
  return withoutZeros(found);
}

/** The same text for marks that part throws alike, though some are lower than any die. */
export const marksKey = ({ first, step, last }: Marks): string =>
  `${Math.max(first, first % step)} ${step} ${Math.max(last, 0)}`;

/** One throw stands for all that reach the same mark, and one for the busts. */
export function byMark(throws: Distribution<Highest>, { first, step, last }: Marks): Distribution<Highest> {
  const found = { values: [] as Highest[], weights: [] as bigint[], denominator: throws.denominator };
  const places = new Map<number, number>();
  throws.values.forEach((thrown, index) => {
    const weight = throws.weights[index] as bigint;
    const mark = thrown.bust ? -2 : Math.max(-1, Math.floor((Math.min(thrown.highest, last) - first) / step));
    const place = places.get(mark) ?? places.size;
    places.set(mark, place);
    found.values[place] ??= thrown;
    found.weights[place] = (found.weights[place] ?? 0n) + weight;
  });
  return found;
}

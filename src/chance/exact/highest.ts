import type { Busts, Highest } from "../handful.ts";
import { type Budget, productCost } from "./budget.ts";
import { bitLength, choose, type Distribution, weighted } from "./distribution.ts";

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

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DrawnChance } from "../../src/chance/drawn-chance.ts";
import { derivedSeed, freshSeed, generatorFor, isSeed } from "../../src/chance/generator.ts";
import { t } from "../../src/text/language.ts";
import { fuzz } from "../fuzz.ts";
import { givenOf } from "./enumerate.ts";

const facesOf = (generator, count, sides) => Array.from({ length: count }, () => generator.die(sides));

/** What docs/chance.md says, in BigInt, with none of the generator's 32-bit tricks. */
function documented(seed) {
  const word = (value) => BigInt.asUintN(32, value);
  let [a, b, c, counter] = [0n, word(BigInt(seed)), BigInt(seed) >> 32n, 1n];
  const next = () => {
    const result = word(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), word(c * 9n), word((word(c << 21n) | (c >> 11n)) + result)];
    return result;
  };
  for (let round = 0; round < 15; round++) next();
  const die = (sides) => {
    const product = next() * BigInt(sides);
    return word(product) < 2n ** 32n % BigInt(sides) ? die(sides) : Number(product >> 32n) + 1;
  };
  return { die };
}

/** How many standard deviations Pearson's statistic is from what fair dice give. */
function unfairness(cells, cellOf, samples = 200_000) {
  const counts = Array(cells).fill(0);
  for (let sample = 0; sample < samples; sample++) counts[cellOf(sample)]++;
  const statistic = counts.reduce((sum, count) => sum + (count - samples / cells) ** 2 / (samples / cells), 0);
  return Math.abs(statistic - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

describe("a seed", () => {
  // A promise to users: these never change.
  it.each([
    [0, [6, 2, 4, 6, 3, 6, 2, 2], [981732, 220706, 580116], "BJ KS 7D QC AH", 6676597903290887],
    [1, [3, 3, 3, 4, 6, 1, 1, 4], [414400, 471812, 386858], "JH 2D 9H JD RJ", 8378706819119076],
    [42, [2, 1, 1, 5, 2, 3, 4, 5], [291311, 152831, 111338], "4H 10S 7S 4C 7H", 5223978065743977],
    [4294967296, [2, 3, 6, 6, 5, 4, 3, 1], [243799, 432599, 899589], "2H QH JC RJ 2C", 7510598765308162],
    [9007199254740991, [1, 3, 3, 2, 1, 4, 6, 4], [42546, 443098, 369493], "4S KH 9H 4H 10S", 7560618755209873],
  ])("of %i always gives the same dice, cards and scene seeds", (seed, sixes, millions, cards, fourthRoll) => {
    expect(facesOf(generatorFor(seed), 8, 6)).toEqual(sixes);
    expect(facesOf(generatorFor(seed), 3, 1_000_000)).toEqual(millions);
    const chance = new DrawnChance(givenOf(), { generator: generatorFor(seed) });
    expect(chance.deal(5, t("", "")).faceUp.join(" ")).toBe(cards);
    expect(derivedSeed(seed, 3)).toBe(fourthRoll);
  });

  it("gives the faces that the manual describes", () => {
    const property = fc.property(fc.maxSafeNat(), fc.integer({ min: 1, max: 1_000_000 }), (seed, sides) => {
      expect(facesOf(generatorFor(seed), 20, sides)).toEqual(facesOf(documented(seed), 20, sides));
    });
    fc.assert(property, fuzz(300));
  });

  it("throws away the words that would favour some faces", () => {
    // One word in 4,440 is thrown away for this die.
    expect(facesOf(generatorFor(7), 50_000, 1_000_000)).toEqual(facesOf(documented(7), 50_000, 1_000_000));
  });

  it("is fresh each time that one is asked for", () => {
    const seeds = Array.from({ length: 1000 }, freshSeed);
    expect(new Set(seeds).size).toBe(1000);
    expect(seeds.every(isSeed)).toBe(true);
  });
});

describe("dice are fair", () => {
  const first = (seed) => generatorFor(seed).die(20) - 1;
  const stream = generatorFor(1);

  it.each([
    ["along one stream", () => (stream.die(20) - 1) * 20 + stream.die(20) - 1],
    ["across neighbouring seeds", (n) => first(2 * n) * 20 + first(2 * n + 1)],
    ["across seeds that differ in their high half", (n) => first(2 * n * 2 ** 32) * 20 + first((2 * n + 1) * 2 ** 32)],
    ["across a scene's rolls", (n) => first(derivedSeed(1, 2 * n)) * 20 + first(derivedSeed(1, 2 * n + 1))],
  ])("in pairs, %s", (_, pair) => {
    expect(unfairness(400, pair)).toBeLessThan(4);
  });
});

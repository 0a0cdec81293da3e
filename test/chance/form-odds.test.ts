import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Budget } from "../../src/chance/exact/budget.ts";
import { sumOfTwo } from "../../src/chance/exact/convolve.ts";
import { parseDice } from "../../src/index.ts";
import { slowFuzz } from "../fuzz.ts";
import { everySequence, expectAgreement } from "./enumerate.ts";
import { combinations, oddsOf, pools, roll } from "./expressions.ts";

const MOST_SEQUENCES = 100_000;
const TOO_MANY = Symbol("too many");

const chancesIn = ({ values }) => new Map(values.map(({ value, p }) => [value, p]));

function expectWhole({ values, unresolved, denominator }) {
  expect(values.reduce((sum, { weight }) => sum + BigInt(weight), BigInt(unresolved))).toBe(BigInt(denominator));
  expect(BigInt(unresolved) >= 0n && BigInt(unresolved) * 10n ** 9n <= BigInt(denominator)).toBe(true);
  expect(values.every(({ value }, place) => place === 0 || value > values[place - 1].value)).toBe(true);
}

/** Goes through every sequence of faces that starts with the sides `first`. It passes over what has too many. */
function check(expression, first = { sides: [], dice: [] }) {
  const dice = parseDice(expression);
  let [sequences, enumerated] = [0, undefined];
  try {
    enumerated = everySequence((generator) => {
      if (++sequences > MOST_SEQUENCES) throw TOO_MANY;
      const known = [...first.sides];
      return dice.roll({ die: (sides) => known.shift() ?? generator.die(sides) });
    }, 1e-6);
  } catch (error) {
    if (error !== TOO_MANY) throw error;
  }
  fc.pre(enumerated !== undefined && enumerated.cut < 0.01);
  const odds = oddsOf(expression, { dice: first.dice });
  expectWhole(odds);
  expectAgreement(chancesIn(odds), enumerated, expression);
}

describe("the odds of every form agree with every sequence of faces", () => {
  it.each([
    ["pools that end", pools(4, false), 150],
    ["pools that roll again", pools(3, true), 100],
    ["combinations", combinations(pools(2, false)), 60],
    ["combinations that roll again", combinations(pools(1, true)), 30],
  ])("for %s", (_, expressions, runs) =>
    fc.assert(
      fc.property(expressions, (typed) => check(typed)),
      slowFuzz(runs),
    ),
  );

  it("when the first faces are given", () => {
    const any = fc.oneof(pools(4, true), combinations(pools(2, false)));
    const property = fc.property(any, fc.nat(), fc.integer({ min: 1, max: 6 }), (expression, seed, count) => {
      const faces = roll(expression, { seed }).draws.flatMap(({ faces, faceValues }) =>
        faces.map((face) => ({ face, side: faceValues ? faceValues.indexOf(face) + 1 : face })),
      );
      const known = faces.slice(0, count);
      check(expression, { sides: known.map(({ side }) => side), dice: known.map(({ face }) => face) });
    });
    fc.assert(property, slowFuzz(120));
  });
});

describe("long sums", () => {
  it.each([
    [400, 300, 10],
    [300, 200, 1500],
  ])("of %i and %i weights of %i bits are those of every pair", (leftSize, rightSize, bits) => {
    const [left, right] = [leftSize, rightSize].map((size, seed) => {
      const weights = fc.sample(fc.bigInt({ min: 1n, max: 2n ** BigInt(bits) }), { numRuns: size, seed });
      const values = weights.map((_, place) => place - 50 + (place > 99 ? 7 : 0));
      return { values, weights, denominator: weights.reduce((sum, weight) => sum + weight) };
    });
    const expected = new Map();
    left.values.forEach((one, place) => {
      right.values.forEach((other, index) => {
        expected.set(one + other, (expected.get(one + other) ?? 0n) + left.weights[place] * right.weights[index]);
      });
    });
    const { values, weights } = sumOfTwo(left, right, { budget: new Budget(), tail: 0, hasTail: false });
    expect(new Map(values.map((value, place) => [value, weights[place]]))).toEqual(expected);
  });

  it.each([
    ["30d100+30d100", "60d100"],
    ["30d100-30d100+3030", "60d100"],
    ["d2000+d2000", "2d2000"],
    [Array(200).fill("d20").join("+"), "200d20"],
    ["300dF+600", "300d3"],
    ["200d6rr1-200", "200d5"],
  ])("have the weights of the same dice in one handful, case %#", (apart, together) => {
    expect(oddsOf(apart)).toEqual(oddsOf(together));
  });

  it.each([
    ["100d6!>=6", "100d6!"],
    [Array(40).fill("d10!").join("+"), "40d10!"],
    ["12d6!=6kh5", "12d6!kh5"],
  ])("that roll again agree with their closed form, case %#", (general, closed) => {
    expectWhole(oddsOf(general));
    expectAgreement(chancesIn(oddsOf(general)), { chances: chancesIn(oddsOf(closed)), cut: 1e-9 });
  });
});

/** The mean of the `kept` highest acing dice: the sum, over each value, of how many of them reach it. */
function meanOfHighest(count, sides, kept) {
  let mean = 0;
  for (let value = 1; value < 40 * sides; value++) {
    const reach = sides ** -Math.floor((value - 1) / sides) * (1 - ((value - 1) % sides) / sides);
    for (let dice = 0, placings = 1; dice <= count; placings *= (count - dice) / ++dice) {
      mean += Math.min(dice, kept) * placings * reach ** dice * (1 - reach) ** (count - dice);
    }
  }
  return mean;
}

describe("the odds of large expressions", () => {
  it.each([
    ["300d6+300d8", 2400],
    ["d1000*d1000", 500.5 ** 2],
    ["30d10!kh15", meanOfHighest(30, 10, 15)],
    ["40d6!kh20", meanOfHighest(40, 6, 20)],
    ["40d6!kl20", 40 * 4.2 - meanOfHighest(40, 6, 20)],
    ["100d10>=8", 30],
    ["{d100,d100,d100}kh2", 3 * 50.5 - 101 ** 2 / 400],
    ["300d100!-20", (300 * 50.5) / 0.99 - 20],
    ["100d6ro1", (100 * (20 + 3.5)) / 6],
    ["20d10!>=9", (20 * 5.5) / 0.8],
    ["max(d1000,d1000)", (1001 * 3999) / 6000],
  ])("are exact for %s, with a mean of %d", (expression, mean) => {
    const odds = oddsOf(expression);
    expectWhole(odds);
    expect(odds.method).toBe("exact");
    expect(odds.mean).toBeCloseTo(mean, 6);
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDice, seeded } from "../../src/index.ts";
import { fuzz, slowFuzz } from "../fuzz.ts";
import { everySequence, expectAgreement } from "./enumerate.ts";
import { oddsOf, roll } from "./expressions.ts";

const atLeast = (expression, least) =>
  oddsOf(expression).values.reduce((sum, { value, p }) => sum + (value >= least ? p : 0), 0);

function expressions(mostDice, suffixes) {
  const dice = fc
    .tuple(fc.integer({ min: 1, max: mostDice }), fc.integer({ min: 2, max: 6 }), fc.constantFrom(...suffixes))
    .map(([count, sides, suffix]) => `${count}d${sides}${suffix}`);
  const term = fc.oneof(dice, dice, fc.nat(20).map(String));
  const joined = (left, right) => fc.tuple(left, fc.constantFrom("+", "-", "*", "/"), right).map((all) => all.join(""));
  const bracketed = joined(term, term).map((inside) => `(${inside})`);
  const negated = fc.oneof(term, bracketed).map((operand) => `-${operand}`);
  return fc
    .oneof(term, joined(term, term), joined(joined(term, term), term), joined(term, bracketed), joined(negated, term))
    .filter((expression) => roll(expression).error?.code !== "bad-input");
}

describe("an expression as people type it", () => {
  it.each([
    ["2D6 + 3", "2d6 + 3"],
    [" 1D20+4 ", "1d20 + 4"],
    ["D4 x 5", "1d4 × 5"],
    ["1d10×10", "1d10 × 10"],
    ["(D8 x 3) + 18", "1d8 × 3 + 18"],
    ["(1d6+3)x30", "(1d6 + 3) × 30"],
    ["1d6−1", "1d6 - 1"],
    ["1d6–1", "1d6 - 1"],
    ["1d6\u00a0-\u202f1", "1d6 - 1"],
    ["d%", "1d100"],
    ["1d%", "1d100"],
    ["D6 x 4 (12)", "1d6 × 4"],
    ["4d6k", "4d6kh1"],
    ["5D12!KL2", "5d12!kl2"],
  ])("“%s” is %s", (typed, tidy) => {
    expect(String(parseDice(typed))).toBe(tidy);
  });

  it.each([
    ["1d6 2", "bad-input", "character 5"],
    ["d10 d10", "bad-input", "character 5"],
    ["2d6, 1d8", "bad-input", "character 4"],
    ["2d6+", "bad-input", "character 4"],
    ["3d6 foo", "bad-input", "character 5"],
    ["1d6 (2)", "bad-input", "character 5"],
    ["(1d6", "bad-input", "closing bracket"],
    ["3d+2", "bad-input", "number of faces"],
    ["max(d8;d6)", "bad-input", "a comma"],
    ["d6+d4 fire", "bad-input", "a [label] or a # comment"],
    ["", "bad-input", "empty"],
    ["d1!", "bad-input", "for ever"],
    ["d0", "bad-input", "no faces"],
    ["0d6", "bad-input", "no die"],
    ["4d6kh5", "bad-input", "1 to 4 dice"],
    ["1d6/0", "bad-input", "can be 0"],
    ["1d6/(1d2-1)", "bad-input", "can be 0"],
    ["9999999d999999999", "too-large", "100,000 dice"],
    ["d1000001", "too-large", "1,000,000 faces"],
    ["99999999999*99999999999", "too-large", "9,007,199,254,740,991"],
  ])("“%s” is refused as %s, with “%s”", (typed, code, words) => {
    expect(roll(typed).error).toEqual({ code, field: "expression", message: expect.stringContaining(words) });
    expect(() => parseDice(typed)).toThrow(expect.objectContaining({ code }));
  });

  it.each([60, 100_000])("is too large with %i nested brackets", (depth) => {
    expect(roll(`${"(".repeat(depth)}1${")".repeat(depth)}`).error.code).toBe("too-large");
  });

  it("is rolled or refused, whatever is typed", () => {
    const pieces = fc.constantFrom(..."0 1 2 6 10 999999 d D % ! k kh kl + - − * x / ( ) , . é".split(" "), " ");
    const typed = fc.oneof(fc.string({ unit: pieces, maxLength: 14 }), fc.string({ unit: "binary" }));
    const property = fc.property(typed, (expression) => {
      const { ok, outcome, error } = roll(expression, { seed: 1 });
      if (ok) expect(Number.isSafeInteger(outcome.total) && !Object.is(outcome.total, -0)).toBe(true);
      else expect(["bad-input", "too-large"]).toContain(error.code);
    });
    fc.assert(property, fuzz(3000));
  });
});

describe("rolling", () => {
  it.each([
    ["2+1d4x10", [3], 32],
    ["-1d6/2", [3], -2],
    ["10-1d4-1d4", [1, 2], 7],
    ["4d6kh3", [1, 5, 3, 6], 14],
    ["2d20kl1", [17, 4], 4],
    ["3d6!kh1", [6, 2, 6, 1, 6, 3], 15],
    ["d10+d100", [0, 0], 110],
  ])("%s with %j gives %i", (expression, dice, total) => {
    expect(roll(expression, { dice }).outcome).toEqual({ total });
  });

  it("gives the same total by the fast path, by the tidy form and by replay", () => {
    const property = fc.property(expressions(8, ["", "!", "kh1", "kl1", "!k"]), fc.maxSafeNat(), (typed, seed) => {
      const { outcome, dice } = roll(typed, { seed });
      expect(parseDice(typed).roll(seeded(seed))).toBe(outcome.total);
      expect(roll(String(parseDice(typed)), { dice }).outcome).toEqual(outcome);
    });
    fc.assert(property, fuzz(1000));
  });

  it("takes 10000d6", () => {
    expect(roll("10000d6").dice).toHaveLength(10_000);
  });
});

describe("the odds of an expression", () => {
  it.each([
    ["4d6kh3", 15869 / 1296],
    ["2d20kh1", 553 / 40],
    ["(3d6+30)*5", 202.5],
    ["1000d6", 3500],
    ["20d6!", 84],
  ])("give %s a mean of %d", (expression, mean) => {
    expect(oddsOf(expression).mean).toBeCloseTo(mean, 7);
  });

  it("give the known chances", () => {
    expect(atLeast("2d6+3", 10)).toBeCloseTo(7 / 12, 12);
    expect(atLeast("1d6!", 8)).toBeCloseTo(5 / 36, 9);
  });

  it("agree with every sequence of faces", () => {
    const property = fc.property(expressions(2, ["", "", "kh1", "kl1"]), (expression) => {
      const exact = new Map(oddsOf(expression).values.map(({ value, p }) => [value, p]));
      expectAgreement(exact, everySequence(parseDice(expression).roll));
    });
    fc.assert(property, slowFuzz(100));
  });

  it.each(["500d6", "20d6!", "50d10kh5", "5d12!kh1", "9d4!kl3", "d2!+d3!*d4!", Array(150).fill("d2!/9").join("+")])(
    "add up exactly, with a billionth unresolved at most, case %#",
    (expression) => {
      const { values, unresolved, denominator } = oddsOf(expression);
      expect(values.reduce((sum, { weight }) => sum + BigInt(weight), BigInt(unresolved))).toBe(BigInt(denominator));
      expect(BigInt(unresolved) * 10n ** 9n <= BigInt(denominator)).toBe(true);
      expect(values.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 8);
    },
  );

  it.each(["1000d1000*1000d1000", "100000d6", "1000d100kh500", "100000d2!"])("are too large for %s", (expression) => {
    const { error } = roll(expression, { odds: ["total"] });
    expect(error).toMatchObject({ code: "too-large", message: expect.stringContaining("simulate") });
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatNumber } from "../../src/text/format.ts";
import { readNumber } from "../../src/text/read-number.ts";
import { UNITS, unitAfter } from "../../src/text/units.ts";
import { fuzz } from "../fuzz.ts";

describe("a number as people type it", () => {
  it.each([
    ["92,5", "km/h", 92.5],
    ["92.5", "km/h", 92.5],
    ["92,5 km/h", "km/h", 92.5],
    ["90 KMH", "km/h", 90],
    ["2,5cm", "cm", 2.5],
    ["45°", "degrees", 45],
    ["45 degrés", "degrees", 45],
    ["1 200", "miles", 1200],
    ["1\u202f200,5", "miles", 1200.5],
    ["1,200.5", "miles", 1200.5],
    ["1.200,5", "miles", 1200.5],
    ["1,200,000", "dollars", 1_200_000],
    ["$12.50", "dollars", 12.5],
    ["0,125", undefined, 0.125],
    [",5", undefined, 0.5],
    ["−3", undefined, -3],
    ["+ 3", undefined, 3],
    ["-0", undefined, 0],
  ])("“%s” in %s is %d", (typed, unit, value) => {
    expect(readNumber(typed, unit)).toBe(value);
  });

  it.each([
    ["1,200", "1200 or 1.2"],
    ["60 mph", "km/h"],
    ["3 m", "km/h"],
  ])("“%s” is refused, naming %s", (typed, words) => {
    expect(() => readNumber(typed, "km/h")).toThrow(words);
  });

  it.each(["", " ", "fast", "1 2", "12 34", "1e3", "0x10", "1.2.3", "1,2,3", "Infinity", "--1", "1-", "9".repeat(400)])(
    "“%s” is no number",
    (typed) => {
      expect(readNumber(typed, "km/h")).toBeUndefined();
    },
  );

  it("includes whatever Fracas prints in French, with its unit", () => {
    const hundredths = fc.integer({ min: -1e9, max: 1e9 });
    const property = fc.property(hundredths, fc.constantFrom(...Object.keys(UNITS)), (count, unit) => {
      expect(readNumber(formatNumber(count / 100, "fr") + unitAfter(count / 100, unit, "fr"), unit)).toBe(count / 100);
    });
    fc.assert(property, fuzz(1000));
  });

  it("is finite, no number or refused, whatever is typed", () => {
    const pieces = fc.constantFrom(..."0 1 23 456 , . - + − e $ cm ° ٣".split(" "), " ", "\u00a0");
    const property = fc.property(fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: "binary" })), (typed) => {
      try {
        expect(Number.isFinite(readNumber(typed, "cm") ?? 0)).toBe(true);
      } catch (error) {
        expect(error.code).toBe("bad-input");
      }
    });
    fc.assert(property, fuzz(3000));
  });
});

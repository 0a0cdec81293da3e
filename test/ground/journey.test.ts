import fc from "fast-check";
import { expect, it } from "vitest";
import { Journey } from "../../src/ground/journey.ts";
import { gapBetween } from "../../src/ground/segments.ts";
import { fuzz } from "../fuzz.ts";

const point = fc.record({ x: fc.integer({ min: -20, max: 20 }), y: fc.integer({ min: -20, max: 20 }) });
const journey = fc
  .tuple(fc.array(point, { minLength: 1, maxLength: 4 }), fc.constantFrom(0, 0.25, 0.6))
  .map(([line, start]) => new Journey(line, start, new Journey(line).length / (1 - start)));

it("two journeys first touch when a look at every thousandth of the round says so", () => {
  const REACH = 4;
  fc.assert(
    fc.property(journey, journey, (first, second) => {
      const gapAt = (time) => gapBetween(first.placeAt(first.metresAt(time)), second.placeAt(second.metresAt(time)));
      fc.pre(gapAt(0) > REACH);
      const touch = first.firstTouch(second, REACH, 0);
      const looks = Array.from({ length: 1001 }, (_, rank) => rank / 1000).filter((time) => time < (touch ?? 2));
      expect(Math.min(...looks.map(gapAt))).toBeGreaterThan(REACH - 0.011);
      if (touch !== undefined) expect(Math.abs(gapAt(touch) - REACH)).toBeLessThan(0.011);
    }),
    fuzz(150),
  );
});

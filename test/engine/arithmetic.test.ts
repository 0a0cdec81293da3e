import { expect, it } from "vitest";
import { atMost, ceil, floor } from "../../src/engine/arithmetic.ts";

it("puts a decimal on a boundary where it was typed", () => {
  expect([atMost(2.1 / 2.8, 0.75), floor(0.3 / 0.1), ceil(2.1 / 0.3)]).toEqual([true, 3, 7]);
});

it("leaves very large figures alone", () => {
  expect([floor(1e13), ceil(1e13), atMost(Infinity, 1)]).toEqual([1e13, 1e13, false]);
});

import { expect, test } from "vitest";
import { json, output } from "./fracas.ts";

const chances = (chart: string) => [...chart.matchAll(/^.*? ([\d.]+)% +[\d.]+%/gm)].map(([, chance]) => Number(chance));

test("charts each value with its chance, the chance of at least that, and the mean", () => {
  const chart = output("odds 2d6 + 3");
  expect(chart).toContain("Total: exact odds");
  expect(chart).toMatch(/^ +10 +16\.67% +58\.33% +█{40}$/m);
  expect(chart).toMatch(/^ +7 +8\.33% +91\.67% +█{20}$/m);
  expect(chart).toContain("Mean: 10");
});

test.each([
  ["d66", "d6*10+d6"],
  ["2d6>=7", "compares each die, not the total"],
])("says how %s was read", (dice, remark) => {
  expect(output(["odds", dice], { env: { COLUMNS: "200" } })).toContain(remark);
});

test("marks an estimate, with its margins and its seed", () => {
  const chart = output("odds d2 --simulate 10000 --seed 3");
  expect(chart).toContain("an estimate from 10,000 runs");
  expect(chart.match(/±\s0\.98%/g)).toHaveLength(2);
  expect(chart).toContain("Seed: 3");
  expect(chart).not.toContain("exact");
});

test.each(["1000d6", "d1000", "3d6!", "(d100 - 1) * d100"])(
  "groups %s to fit a screen, and loses no chance",
  (dice) => {
    const chart = output(["odds", dice], { env: { COLUMNS: "60" } });
    expect(chart.split("\n").length).toBeLessThan(45);
    expect(Math.max(...chart.split("\n").map((line) => line.length))).toBeLessThanOrEqual(60);
    expect(chances(chart).reduce((sum, chance) => sum + chance)).toBeCloseTo(100, 0);
  },
);

test.each([
  ["--odds past-barrier,wound", ["pastBarrier", "wound"]],
  ["--odds pastBarrier --odds raw", ["pastBarrier", "raw"]],
  ["--odds blessure", ["wound"]],
  ["--odds", ["wound"]],
])("%s asks for %s", (flags, fields) => {
  expect(Object.keys(json(`sorcellerie hit ${flags} --weapon katana`).odds)).toEqual(fields);
});

test("charts a yes or a no without a mean", () => {
  const chart = output(
    "starship attack --attack 3 --defence 12 --weapon-damage 2 --class 3 --target-class 2 --odds hit",
  );
  expect(chart).toMatch(/no +40%.*\n +yes +60%/);
  expect(chart).not.toMatch(/Mean|At least/);
});

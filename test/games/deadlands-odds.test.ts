import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";

function oddsOf(rule, input, field, rest = {}) {
  const response = run({ rule: `deadlands.${rule}`, input, odds: [field], ...rest });
  expect(response.error).toBeUndefined();
  return response.odds[field];
}

const chanceOf = ({ values }, wanted) => values.find(({ value }) => value === wanted)?.p ?? 0;

const TEN = Array(10).fill("3d8");
const ALL_BUT_JOKERS_AND = (kept) =>
  ["S", "H", "D", "C"]
    .flatMap((suit) => "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").map((rank) => rank + suit))
    .filter((card) => !kept.includes(card));

describe("exact odds", () => {
  it.each([
    ["test", { trait: "3d6", tn: 5 }, "bust", true, 2 / 27],
    ["test", { trait: "3d6", tn: 5 }, "success", true, 73 / 108],
    ["test", { trait: "3d8", tn: 9 }, "bust", true, 11 / 256],
    ["test", { trait: "3d8", tn: 9 }, "success", true, 83 / 256],
    ["reliability", { reliability: 16 }, "severity", "catastrophic", (4 / 20) * (3 / 36)],
    ["find-item", { city: "salt-lake-city" }, "inStock", true, 48 / 54],
    ["find-item", { city: "denver" }, "inStock", true, 4 / 54],
    ["quality", { reliability: 18 }, "reliability", 19, 4 / 54],
    ["transport", { miles: 200, threshold: "K" }, "mishaps", 2, (6 / 54) * (5 / 53)],
    ["transport", { miles: 5400, threshold: "10" }, "mishaps", 18, 1],
    ["ingredients", { count: 1 }, "costMax", 4000, 2 / 54 / 4],
    [
      "vehicle-damage",
      { damage: 30, durability: 50, step: 10, reliability: 17 },
      "malfunctions",
      3,
      (3 * 4 * 5) / 8000,
    ],
    ["artillery", { trait: "1d12" }, "deviation", 50, 6 / 12],
  ])("give %s %j a %s of %j", (rule, input, field, value, chance) => {
    const odds = oddsOf(rule, input, field);
    expect(odds.method).toBe("exact");
    expect(chanceOf(odds, value)).toBeCloseTo(chance, 8);
  });

  it("find a joker among the chief's five cards 85 times in 477", () => {
    const odds = oddsOf("blueprint", { trait: "1d8", needed: "jacks" }, "groupDementia", { dice: [5] });
    expect(chanceOf(odds, true)).toBeCloseTo(85 / 477, 12);
  });

  it("leave out the cards that are out", () => {
    const odds = oddsOf("ingredients", {}, "costMin", { cardsOut: ALL_BUT_JOKERS_AND(["KH"]) });
    expect(odds.values).toMatchObject([{ value: 30, p: expect.closeTo(1 / 3) }, { value: 300 }]);
  });

  it("count 25 ingredients", () => {
    expect(oddsOf("ingredients", { count: 25 }, "costMax").method).toBe("exact");
  });
});

describe.each([
  [
    "blueprint",
    { trait: "2d6", needed: "full-house", lab: "none", assistants: TEN.slice(6) },
    ["achieved", "reliability", "groupDementia", "assistantDementias"],
  ],
  ["formula", { trait: "3d8", needed: "three", minutes: 60 }, ["hand", "minutes", "dementia", "boosted"]],
  ["build", { trait: "3d8", tn: 15, assistants: TEN }, ["success", "reliability"]],
  ["crash-occupant", { diceCount: 12, jump: "2d6" }, ["wounds"]],
  ["vehicle-damage", { damageDice: "4d12", durability: 60, step: 10, reliability: 15 }, ["checks", "malfunctions"]],
  ["ingredients", { count: 6 }, ["costMin"]],
])("the odds of %s", (rule, input, fields) => {
  const RUNS = 10_000;
  it("agree with a simulation", { timeout: 60_000 }, () => {
    const simulated = run({ rule: `deadlands.${rule}`, input, odds: fields, simulate: RUNS, seed: 1 }).odds;
    for (const field of fields) {
      const exact = oddsOf(rule, input, field);
      expect(exact.method).toBe("exact");
      for (const { value, p } of exact.values) {
        const gap = Math.abs(p - chanceOf(simulated[field], value));
        expect(gap, `${field} ${value}`).toBeLessThan(5 * Math.sqrt((p * (1 - p)) / RUNS) + 3 / RUNS);
      }
    }
  });
});

it("counts a blueprint exactly, with ten assistants and the chief's cards known", () => {
  const request = {
    rule: "deadlands.blueprint",
    input: { trait: "2d12", needed: "four", lab: "none", assistants: Array(10).fill("2d6") },
    dice: [10, 2],
    cards: ["KS", "KH", "9D", "4C", "2S", "9S"],
    odds: ["hand"],
  };
  const { method, values } = run(request).odds.hand;
  const estimate = run({ ...request, simulate: 20_000, seed: 1 }).odds.hand;
  expect(method).toBe("exact");
  for (const { value, p, margin } of estimate.values) {
    expect(Math.abs(values.find((one) => one.value === value).p - p), value).toBeLessThan(2 * margin);
  }
});

it("estimates a hand, and says so, when too many cards are known to count it", () => {
  const { odds, seed } = run({
    rule: "deadlands.blueprint",
    input: { trait: "2d12", modifier: 75, needed: "four", lab: "none", assistants: ["2d6", "2d6"] },
    dice: [5, 2],
    cards: "AS KS QH JD 10C 4C 2S 7H 8C 9D 3H 5D 6S 3C KD QC AH JS 10D 2D".split(" "),
    odds: ["hand"],
  });
  expect([odds.hand.method, odds.hand.denominator, typeof seed]).toEqual(["estimate", "10000", "number"]);
});

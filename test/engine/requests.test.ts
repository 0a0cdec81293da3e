import { describe, expect, it } from "vitest";
import { facesFromText } from "../../src/engine/request-from-text.ts";
import { run } from "../../src/index.ts";

const roll = (more, expression = "2d6") => run({ rule: "dice.roll", input: { expression }, ...more });

describe("a request", () => {
  it.each([null, undefined, 3, "dice.roll", [], {}])("such as %j is a bad request", (request) => {
    expect(run(request).error.code).toBe("bad-request");
  });

  it.each([
    [{ sead: 1 }, "bad-request", undefined, "seed"],
    [{ seed: -1 }, "bad-request", "seed", "2^53"],
    [{ seed: 2 ** 53 }, "bad-request", "seed", "2^53"],
    [{ seed: "1" }, "bad-request", "seed", "whole number"],
    [{ dice: "3,5" }, "bad-request", "dice", "list"],
    [{ input: [] }, "bad-request", "input", "object"],
    [{ lang: "de" }, "bad-request", "lang", "en or fr"],
    [{ odds: [] }, "bad-request", "odds", "one outcome field"],
    [{ simulate: 10 }, "bad-request", "simulate", "odds"],
    [{ rule: "dice.rol" }, "unknown-rule", undefined, "dice.roll"],
    [{ input: {} }, "bad-input", "expression", "required"],
    [{ input: { expresion: "d6" } }, "bad-input", "expresion", "expression"],
    [{ input: JSON.parse('{"__proto__": 1}') }, "bad-input", "__proto__", "not known"],
    [{ rulings: { constructor: "x" } }, "bad-input", "constructor", "not known"],
    [{ odds: ["sum"] }, "bad-input", "odds", "total"],
    [{ dice: [7, 1] }, "bad-draw", "dice", "no face 7"],
    [{ dice: [0, 1] }, "bad-draw", "dice", "no face 0"],
    [{ dice: [2.5, 1] }, "bad-draw", "dice", "no face 2.5"],
    [{ cards: ["ZZ"] }, "bad-draw", "cards", "not a card"],
    [{ cards: ["AS", "AS"] }, "bad-draw", "cards", "ace of spades"],
    [{ cards: ["AS"], cardsOut: ["AS"] }, "bad-draw", "cards", "ace of spades"],
    [{ dice: [1, 2, 3] }, "unused-draws", "dice", "3"],
    [{ dice: [1, 2], cards: ["AS"] }, "unused-draws", "cards", "AS"],
    [{ dice: [1, 2, 3], odds: ["total"] }, "unused-draws", "dice", "3"],
    [{ odds: ["total"], simulate: 1e9 }, "too-large", "simulate", "10,000,000"],
  ])("with %j is %s", (more, code, field, words) => {
    expect(roll(more).error).toEqual({ code, field, message: expect.stringContaining(words) });
  });

  it("is refused in its own language", () => {
    expect(roll({ lang: "fr", dice: [7] }).error.message).toContain("n’a pas de face 7");
  });
});

describe("the source of a roll", () => {
  it("is a fresh seed, which is reported and replays it", () => {
    const response = roll({}, "20d6");
    expect(roll({ seed: response.seed }, "20d6")).toEqual(response);
    expect(roll({}, "20d6").seed).not.toBe(response.seed);
  });

  it.each([
    [[], "3d6!", 3],
    [[6], "3d6!", 2],
    [[6, 6, 1], "3d6!", 2],
    [[6, 6, 1, 2], "3d6!", 1],
  ])("is never random when the faces %j are given for %s", (dice, expression, count) => {
    const need = { die: 6, count, text: expect.stringContaining(expression) };
    expect(roll({ dice }, expression).error).toMatchObject({ code: "needs-draw", need });
  });

  it("is the given faces first, then the seed", () => {
    expect(roll({ dice: [6], seed: 1 }).dice).toEqual([6, roll({ seed: 1 }).dice[0]]);
  });

  it.each(["3 5", "3,5", "3, 5", " 3 ; 05 "])("may be faces typed as “%s”", (typed) => {
    expect(facesFromText(typed)).toEqual([3, 5]);
  });

  it("takes the 00 of a d100 as 100", () => {
    expect(roll({ dice: facesFromText("00") }, "d%").dice).toEqual([100]);
  });
});

describe("odds", () => {
  it("are those of what is left to draw", () => {
    const values = [4, 5].map((value) => ({ value, weight: "1", p: 0.5 }));
    expect(roll({ odds: ["total"], dice: [3] }, "d6+d2").odds).toEqual({
      total: { method: "exact", denominator: "2", unresolved: "0", mean: 4.5, values },
    });
  });

  it("are estimated on request, with margins, progress and a seed that replays them", () => {
    const progress = [];
    const request = { rule: "dice.roll", input: { expression: "d4" }, odds: ["total"], simulate: 200_000 };
    const response = run(request, { onProgress: (done, total) => progress.push([done, total]) });
    const { method, denominator, values } = response.odds.total;
    expect([method, denominator]).toEqual(["estimate", "200000"]);
    for (const { margin } of values) expect(margin).toBeCloseTo(1.96 * Math.sqrt(3 / 16 / 200_000), 4);
    expect(progress.length).toBeGreaterThan(1);
    expect(progress.at(-1)).toEqual([200_000, 200_000]);
    expect(run({ ...request, seed: response.seed })).toEqual(response);
  });

  it("refuse a simulation that would draw too much", () => {
    expect(roll({ odds: ["total"], simulate: 1e7 }, "10000d6").error.code).toBe("too-large");
  });
});

it("says so when a number was sent as a text", () => {
  const { error } = run({ rule: "starship.damage", input: { damage: "3" } });
  expect(error.message).toContain("not the text “3”");
});

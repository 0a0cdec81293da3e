import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDice, run, seeded } from "../../src/index.ts";
import { fuzz } from "../fuzz.ts";
import { combinations, pools, roll } from "./expressions.ts";

const working = (expression, dice, lang = "en") =>
  roll(expression, { dice, lang })
    .steps.map(({ text }) => text.replaceAll("\u00a0", " "))
    .join("\n");

describe("the forms of dice", () => {
  it.each([
    ["2 D 6 – 1", "2d6 - 1"],
    ["4d6 k3", "4d6kh3"],
    ["+2+d8", "2 + 1d8"],
    ["4D6 DL 1", "4d6dl1"],
    ["4d6dh", "4d6dh1"],
    ["3d6!!", "3d6!"],
    ["5d10 ! ≥ 9", "5d10!>=9"],
    ["2d6ro=1", "2d6ro1"],
    ["4d6kh3rr<3", "4d6rr<3kh3"],
    ["5d10!ro1>=8", "5d10ro1!=10>=8"],
    ["10d10>=8+2", "(10d10>=8) + 2"],
    ["4df", "4dF"],
    ["2d{ 1, 1, −2, 5 }", "2d{1,1,-2,5}"],
    ["MAX( d8!,d6! )", "max(1d8!, 1d6!)"],
    ["{d8!,d6!,d4}k2", "{1d8!, 1d6!, 1d4}kh2"],
    ["2d8[acid]+3#bite", "2d8 [acid] + 3 # bite"],
    ["(d6+1) [feu – froid #2]", "(1d6 + 1) [feu – froid #2]"],
    ["D6 x 4 (12) [fire]", "(1d6 × 4) [fire]"],
  ])("“%s” is %s", (typed, tidy) => {
    expect(String(parseDice(typed))).toBe(tidy);
  });

  it.each([
    ["4d6dl1", [1, 5, 3, 6], 14],
    ["4d6dh1", [1, 5, 3, 6], 9],
    ["2d6!!", [6, 2, 6, 1], 15],
    ["3d10!>=9", [9, 2, 10, 9, 1, 4], 35],
    ["2d6ro1", [1, 1, 1, 4], 5],
    ["3d6ro<3kh1", [2, 3, 1, 5, 2], 5],
    ["2d6rr1", [1, 1, 1, 4, 6], 10],
    // The 1 is rerolled to a 6, which adds a 1, which is rerolled in its turn.
    ["d6ro1!", [1, 6, 1, 1], 7],
    ["2d6ro1!kl1", [6, 1, 2, 3], 3],
    ["4d10>=8", [8, 7, 0, 1], 2],
    ["4d10>8", [8, 9, 10, 1], 2],
    ["4d10<8", [8, 7, 10, 1], 2],
    ["4d10<=8", [8, 7, 10, 1], 3],
    ["4d10=8+10", [8, 7, 10, 1], 11],
    ["2d6>=5 + 2d8>=5", [5, 4, 8, 8], 3],
    ["4d6kl2>=4", [6, 5, 4, 1], 1],
    ["4dF+1", [-1, 0, -1, -1], -2],
    ["2d{1,1,2,5}", [5, 1], 6],
    ["d{0,1,2,3,4,5,6,7,8,9}", [0], 0],
    ["max(d8!,d6!)", [7, 6, 3], 9],
    ["min(d20,d20+2,10)", [15, 12], 10],
    ["{d8!,d6!,d4}kh2", [8, 1, 2, 3], 12],
    ["{d8,d6+1,d4}>=4", [4, 3, 3], 2],
    ["2d8 [acid] + 3 # bite + d6", [4, 5], 12],
    ["d66", [47], 47],
    ["3d6x6", [6, 1, 2], 54],
  ])("%s with %j gives %i", (expression, dice, total) => {
    expect(roll(expression, { dice })).toMatchObject({ outcome: { total } });
  });

  it.each([
    ["2d6r1", "bad-input", /\bro\b.*\brr\b/],
    ["2d6 R<3", "bad-input", /\bro\b.*\brr\b/],
    ["4d6d1", "bad-input", /\bdl\b.*\bdh\b/],
    ["2d6ro", "bad-input", /whole number/],
    ["2d6ro1rr2", "bad-input", /twice/],
    ["4d6dl1dh1", "bad-input", /twice/],
    ["4d6dl4", "bad-input", /leave one/],
    ["d20+5>=15", "bad-input", /at least/],
    ["5+d20>=15", "bad-input", /at least/],
    ["d20+d4>=15", "bad-input", /at least/],
    ["3+2d6>=10", "bad-input", /at least/],
    ["(2d6)>=7", "bad-input", /at least/],
    ["max(d20,d20)>=15", "bad-input", /at least/],
    ["3d6>=d4", "bad-input", /whole number/],
    ["d6rr<7", "bad-input", /for ever/],
    ["d6!>=1", "bad-input", /for ever/],
    ["d6rr<6!", "bad-input", /for ever/],
    ["d{3,3}!", "bad-input", /for ever/],
    ["d{}", "bad-input", /character 3/],
    ["d{1 2}", "bad-input", /character 5/],
    ["max(4d6)", "bad-input", /4d6kh1/],
    ["{d6,d8}kh3", "bad-input", /1 to 2/],
    ["2d8 [acid", "bad-input", /closes the label/],
    ["# bite", "bad-input", /character 1/],
    ["6/dF", "bad-input", /can be 0/],
    ["6/(2d6>=4)", "bad-input", /can be 0/],
    ["d1000000rr>1", "too-large", /200,000 faces/],
    ["9d{1,9007199254740991}", "too-large", /9,007,199,254,740,991/],
  ])("“%s” is refused as %s, with %s", (typed, code, words) => {
    expect(roll(typed).error).toEqual({ code, field: "expression", message: expect.stringMatching(words) });
  });

  it.each(["6/3d{-1,1}", "6/(d6rr1-1)", "6/max(1,dF)"])("divide by %s, which can't be 0", (expression) => {
    expect(roll(expression).ok).toBe(true);
  });

  it("are not taken for plain dice where a rule wants those", () => {
    for (const form of ["3d8>=5", "3d8ro1", "3d8!>7", "3d{1,2,3,4}", "3d8dl1", "max(3d8,2)"]) {
      const { error } = run({ rule: "deadlands.blueprint", input: { trait: form, needed: "pair", lab: "small" } });
      expect(error, form).toMatchObject({ code: "bad-input", field: "trait" });
    }
  });

  it("give one total by a seed, the fast path, the tidy form and dice asked for one handful at a time", () => {
    const any = fc.oneof(pools(6, true), combinations(pools(3, true)));
    const property = fc.property(any, fc.maxSafeNat(), (typed, seed) => {
      const { outcome, dice, draws } = roll(typed, { seed });
      const tidy = String(parseDice(typed));
      expect(parseDice(typed).roll(seeded(seed))).toBe(outcome.total);
      expect(String(parseDice(tidy))).toBe(tidy);
      expect(roll(tidy, { dice }).outcome).toEqual(outcome);
      let given = 0;
      for (const { sides, faceValues, faces } of draws.slice(0, 10)) {
        const { need } = roll(typed, { dice: dice.slice(0, given) }).error;
        expect([need.die, need.faceValues, need.count]).toEqual([sides, faceValues, faces.length]);
        given += faces.length;
      }
    });
    fc.assert(property, fuzz(600));
  });

  it("are rolled or refused, whatever is typed", () => {
    const pieces = "1 2 6 d d6 2dF d{ { } , ! ro rr r dl k >= < = max( ( ) [ ] # + - / x".split(" ");
    const property = fc.property(fc.string({ unit: fc.constantFrom(...pieces, " "), maxLength: 9 }), (expression) => {
      const { ok, outcome, error } = roll(expression, { seed: 1 });
      if (ok) expect(Number.isSafeInteger(outcome.total) && !Object.is(outcome.total, -0)).toBe(true);
      else expect(["bad-input", "too-large"]).toContain(error.code);
    });
    fc.assert(property, fuzz(5000));
  });
});

describe("dice with other faces", () => {
  it("are asked for by value", () => {
    const need = { die: 3, faceValues: [-1, 0, 1], count: 3, text: "4dF" };
    expect(roll("4dF", { dice: [-1] }).error).toEqual({ code: "needs-draw", need, message: "Roll 3dF: 4dF." });
  });

  it("refuse a value that they lack, naming those that they have", () => {
    const { error } = roll("d{1,1,2,5}", { dice: [3] });
    expect(error).toMatchObject({ code: "bad-draw", message: expect.stringContaining("1, 2 or 5") });
  });

  it("show the side that a plain die of as many faces would", () => {
    // Seed 1 gives the d6 faces 3, 3, 3, 4, 6, 1.
    expect(roll("6d{10,20,30,40,50,60}", { seed: 1 }).dice).toEqual([30, 30, 30, 40, 60, 10]);
  });
});

describe("the working", () => {
  it.each([
    ["4d6dl1", [3, 5, 3, 6], "3; 5; 3 (dropped); 6."],
    ["2d6ro<3", [2, 4, 1], "rerolls 2 or less once: 2 (rerolled) → 1; 4."],
    ["2d6!kh1", [6, 2, 1], "6 + 1 = 7; 2 (dropped)."],
    ["3d10>8", [9, 8, 10], "counts each 9 or more: 9 (counted); 8; 10 (counted)."],
    ["max(d8,d6)", [2, 5], "2 (dropped); 5."],
    ["d8/2", [7], "7 / 2 is rounded down to 3."],
    ["3-dF", [-1], "3 - (-1) = 4"],
    ["2d8 [acid] + 3 # bite", [4, 5], "2d8 [acid] + 3 gives 9 [acid] + 3 = 12.\nComment: bite"],
    ["d66", [47], "d6*10+d6"],
    ["6d10K4", [1, 2, 3, 4, 5, 10], "no die explodes. For exploding dice, type 6d10!kh4"],
    ["3d6x6", [6, 1, 2], "multiplies"],
    ["2d6>=7", [6, 6], "not the total"],
  ])("of %s with %j says “%s”", (expression, dice, words) => {
    expect(working(expression, dice)).toContain(words);
  });

  it("has nothing to add about a division that falls right, or about plain forms", () => {
    expect(working("d8/2 + d4 x 2", [6, 1])).toBe("1d8 / 2 + 1d4 × 2 gives 6 / 2 + 1 × 2 = 5.");
  });

  it("is in French too", () => {
    expect(working("3d6ro1dl1>=5", [1, 2, 4, 5], "fr")).toContain("1 (relancé) → 5 (compté) ; 2 (écarté) ; 4.");
  });

  it("keeps a label to the letter, but for what would move a terminal's cursor", () => {
    expect(working("d4 [<b>{total}</b> $& l'eau\u001b[2J] # a\nb", [2])).toContain(
      "[<b>{total}</b> $& l'eau\ufffd[2J]",
    );
    expect(working("d4 # a\nb\u202e", [2])).toContain("Comment: a b\ufffd");
  });

  it("stays short for a great many dice", () => {
    expect(JSON.stringify(roll("10000d6kh1+d999rr>1", { seed: 1 }).steps).length).toBeLessThan(10_000);
  });
});

import { describe, expect, it } from "vitest";
import { callsFor } from "../../src/scene/views/preview.ts";
import { act, verifyScene, viewLedger } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";
import { workshop } from "./deadlands-table.ts";

const wait = (play, days) => play.act({ type: "wait", days });
const codeOf = (call) => refusalOf(call).code;

describe("plans", () => {
  it("go on the shelf, drive the team mad on a joker, and are built with their reliability", () => {
    const play = workshop();
    const input = { needed: "three", name: "Ray", team: ["eli"] };
    play.do("blueprint", { actor: "Ada", input, dice: [7, 5], cards: ["2S", "2H", "RJ", "7D", "9C", "KD", "BJ"] });
    expect(play.sheet("Ray")).toMatchObject({ owner: "Ada", hand: "three", reliability: 12 });
    expect([play.sheet("Ada").dementias, play.sheet("Eli").dementias]).toEqual([1, 2]);
    play.follow(1, { input: { team: ["Eli"] }, dice: [2, 9] });
    expect(play.sheet("Ray (machine)")).toMatchObject({ tn: 9, reliability: 11 });
  });

  it("cost a day when the chief fails", () => {
    const play = workshop();
    play.do("blueprint", { actor: "Eli", input: { needed: "jacks" }, dice: [4] });
    expect(viewLedger(play.scene)).toMatchObject({ clock: 1440, spent: { minutes: 1440 } });
  });

  it("refuse an assistant who is not in the scene", () => {
    const invent = () => workshop().do("blueprint", { actor: "Ada", input: { needed: "jacks", team: ["Nobody"] } });
    expect(refusalOf(invent)).toMatchObject({ code: "bad-input", field: "team" });
  });

  it("must be studied by others, and are barred for ever after a bust", () => {
    const play = workshop();
    for (const name of ["Ray", "Wings"]) play.add(name, "plan", { owner: "Ada", tn: 7, reliability: 10 });
    expect(codeOf(() => play.do("build", { actor: "Eli", target: "Ray" }))).toBe("not-allowed");
    play.do("study", { actor: "Eli", target: "Ray", dice: [7] });
    play.do("build", { actor: "Eli", target: "Ray", dice: [7] });
    expect(play.sheet("Ray (machine)").owner).toBe("Eli");
    play.do("study", { actor: "Eli", target: "Wings", dice: [1] });
    expect(play.sheet("Eli").barred).toEqual(["Wings"]);
    expect(codeOf(() => play.do("study", { actor: "Eli", target: "Wings" }))).toBe("not-allowed");
    expect(play.view().clock).toBe(14 * 60);
  });
});

describe("a team", () => {
  const design = (play, input, rest) =>
    play.do("blueprint", { actor: "Ada", input: { needed: "jacks", ...input }, ...rest });

  it.each([
    [{ team: ["ada"] }, "leads the work"],
    [{ team: ["Eli", "eli"] }, "twice"],
    [{ team: ["Ada"], assistants: ["2d6"] }, "leads the work"],
    [{ assistants: ["Ada"] }, "leads the work"],
    [{ team: ["Eli"], assistants: ["Eli"] }, "twice"],
    [{ assistants: ["Nobody"] }, "not a character"],
  ])("counts nobody twice, and only those who are there: %o", (input, cause) => {
    expect(refusalOf(() => design(workshop(), input)).message).toContain(cause);
  });

  it("takes names among its assistants' dice, and gives a joker to whoever drew it", () => {
    const play = workshop();
    const cards = ["2S", "2H", "4C", "7D", "9C", "RJ", "3D"];
    const { entries } = design(play, { assistants: ["1d6", "eli"] }, { dice: [2, 5, 5], cards });
    expect(entries[0].played.request.input.assistants).toEqual(["1d12", "1d6"]);
    expect([play.sheet("Ada").dementias, play.sheet("Eli").dementias]).toEqual([0, 1]);
  });
});

describe("alchemy", () => {
  it("draws the ingredients of a formula that is brewed without them, and pays for each dose", () => {
    const play = workshop();
    play.add("Tonic", "formula", { owner: "Ada", tn: 5, minutes: 30, ingredients: 2 });
    // Three ounces at $10 and four at $1, for each of two doses.
    play.do("brew", { target: "Tonic", input: { extraDoses: 1 }, dice: [6], cards: ["KH", "9S"] });
    expect(play.sheet("Ada").money).toBe(1000 - 2 * 34);
    play.do("brew", { target: "Tonic", dice: [6] });
    expect(play.sheet("Ada").money).toBe(1000 - 3 * 34);
  });

  it("offers doses to their owner from their own sheet, until they run out", () => {
    const play = workshop();
    play.add("Tonic", "doses", { owner: "Ada", reliability: 15 });
    expect(callsFor(play.scene, "Tonic")).toEqual([{ rule: "deadlands.drink", actor: "Ada", target: "Tonic" }]);
    const theft = { type: "do", rule: "drink", actor: "Eli", target: "Tonic" };
    expect(codeOf(() => act(play.scene, theft, { player: "Tom" }))).toBe("not-allowed");
    expect(play.do("drink", { target: "Tonic", dice: [3] }).entries[0].played.actor).toBe("Ada");
    expect(callsFor(play.scene, "Tonic")).toEqual([]);
  });

  it("turns ghost rock and wind into stones, and gives the wind back at one a day", () => {
    const play = workshop();
    play.do("philosopher-stone", { actor: "Ada", input: { ounces: 3 }, dice: [9] });
    expect(play.sheet("Ada")).toMatchObject({ stones: 7, ghostRock: 2, wind: 9 });
    expect(codeOf(() => play.do("philosopher-stone", { actor: "Ada", input: { ounces: 3 } }))).toBe("not-allowed");
    wait(play, 2);
    expect(play.sheet("Ada").wind).toBe(11);
    wait(play, 5);
    expect(play.sheet("Ada").wind).toBe(12);
  });

  it("goes from a formula to its doses, with the figures of a homebrew row", () => {
    const play = workshop();
    const row = { name: "Tonic", needed: "jacks", formulaMinutes: 120, tn: 5, minutes: 30, stones: 1 };
    play.act({ type: "homebrew", table: "elixirs", rows: [row] });
    const cards = ["QS", "RJ", "2C", "5D", "7H", "9S"];
    play.do("formula", { actor: "Ada", input: { elixir: "tonic" }, dice: [5], cards });
    expect(play.sheet("Tonic")).toMatchObject({ reliability: 10, boosted: true });
    play.follow(1, { cards: ["KH"] });
    play.follow(1, { input: { extraDoses: 1 }, dice: [11] });
    expect(play.sheet("Tonic (doses)")).toMatchObject({ doses: 2, reliability: 12, boosted: true });
    expect(play.sheet("Ada")).toMatchObject({ stones: 2, money: 940, formulas: 1, dementias: 1 });
    expect(viewLedger(play.scene).spent).toEqual({ minutes: 180, money: 60 });
  });

  it("keeps ordinary elixirs from the harrowed, and makes specials less safe for mortals", () => {
    const play = workshop();
    play.set("Eli", { harrowed: true });
    play.add("Plain", "doses", { reliability: 15 });
    play.add("Special", "doses", { reliability: 15, special: true, doses: 2 });
    const drink = (actor, target, dice) => play.do("drink", { actor, target, dice }).entries[0].played.outcome;
    expect(codeOf(() => drink("Eli", "Plain", [1]))).toBe("not-allowed");
    expect(drink("Eli", "Special", [11]).malfunction).toBe(false);
    expect(drink("Ada", "Special", [11, 3, 3]).malfunction).toBe(true);
    expect(codeOf(() => drink("Ada", "Special", [1]))).toBe("not-allowed");
  });
});

describe("an order", () => {
  const input = { channel: "telegram", name: "Vest", price: 400, tn: 9, reliability: 17 };

  it("is paid in advance, arrives on its day with its delay, and is then drawn for", () => {
    const play = workshop();
    play.do("order", { actor: "Ada", input, dice: [16, 3, 3, 1, 2] });
    play.follow(1, { input: { carrier: "autocopter", miles: 150, cruise: 10 }, dice: [2, 1] });
    // 7 days of assembly, 1.875 on the way and 3 of delay, from day 1.
    expect(play.sheet("Vest").arrivalDay).toBe(13);
    expect(play.sheet("Ada").money).toBe(1000 - 400 - 450);
    wait(play, 11);
    expect(play.due()).toEqual([]);
    wait(play, 1);
    play.follow("all", { input: { threshold: "Q" }, cards: ["KS", "3D", "2H"] });
    expect(play.sheet("Vest")).toMatchObject({ owner: "Ada", mishaps: 1, reliability: 14 });
  });

  it("is refused to someone who can't pay", () => {
    expect(codeOf(() => workshop().do("order", { actor: "Ada", input: { ...input, price: 1001 } }))).toBe(
      "not-allowed",
    );
  });

  it("is not needed for a gizmo in stock, whose defect comes out at its first malfunction", () => {
    const play = workshop();
    play.do("find-item", { actor: "Ada", input: { city: "denver", name: "Vest", price: 400 }, cards: ["AS"] });
    play.follow(1, { input: { reliability: 17 }, cards: ["BJ"] });
    expect(play.sheet("Ada").money).toBe(600);
    const check = () => play.do("reliability", { target: "Vest", dice: [18, 3, 3] }).entries[0].steps.at(-1).text.en;
    expect(check()).toContain("defect");
    expect(check()).not.toContain("defect");
  });
});

describe("the example", () => {
  it("plays for five rounds with nothing to ask, and its log verifies", () => {
    const play = table({ example: "steam-wagon" });
    for (let round = 1; round <= 5; round++) {
      expect(play.follow("all").blocked).toEqual([]);
      play.next();
    }
    expect(play.sheet("Tortoise").x).toBeGreaterThan(100);
    expect(play.do("brew", { actor: "Ada", target: "Tonic" }).entries[0].played.outcome.stonesUsed).toBe(1);
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import { verifyScene, viewLedger } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";
import { deadlandsTable } from "./deadlands-table.ts";

function workshop() {
  const play = deadlandsTable();
  const crafts = { science: "1d12", alchemy: "1d12", tinkering: "1d12" };
  play.add("Ada", "character", { ...crafts, lab: "small", money: 1000, wind: 12, stones: 4, ghostRock: 5 });
  play.add("Eli", "character", crafts);
  return play;
}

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

describe("alchemy", () => {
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
    expect(play.sheet("Tortoise").x % 30).toBe(0);
    expect(play.do("brew", { actor: "Ada", target: "Tonic" }).entries[0].played.outcome.stonesUsed).toBe(1);
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";
import { previewAction } from "../../src/scene/views/preview.ts";
import { act, recapOf, sceneOdds, viewFor, viewLedger } from "../../src/scenes-api.ts";
import { refusalOf } from "../scene/table.ts";
import { workshop } from "./deadlands-table.ts";

function shop() {
  const play = workshop();
  const wagon = { name: "Wagon", price: 1500, tn: 9, reliability: 17, makes: "vehicle", cruise: 20, durability: 40 };
  play.act({ type: "homebrew", table: "gizmos", rows: [wagon, { name: "Vest", tn: 5 }] });
  play.set("Ada", { money: 3000, player: "Léa" });
  return play;
}

const money = (play) => play.sheet("Ada").money;
const kindOf = (play, name) => play.view().entities.find((one) => one.name === name)?.kind;
const buying = (input) => ({ type: "do", rule: "buy", actor: "Ada", input: { gizmo: "Wagon", ...input } });
const BY_AIR = { carrier: "autocopter", miles: 250, cruise: 25 };
/** A telegram that goes a little wrong: 4 days late. */
const LATE = [16, 3, 3, 2, 2];

describe("buying", () => {
  it("takes an item and a place, and gives a gizmo with the reliability that its card earns", () => {
    const play = shop();
    play.scene = act(play.scene, { ...buying({ place: "denver" }), cards: ["AS", "2H"] }, { player: "Léa" }).scene;
    expect(kindOf(play, "Wagon")).toBe("vehicle");
    expect(play.sheet("Wagon")).toMatchObject({ owner: "Ada", reliability: 14, tn: 9, cruise: 20 });
    expect(money(play)).toBe(1500);
  });

  it("shows the price, the carriage and the total beforehand, and then charges that", () => {
    const play = shop();
    play.act({ type: "settings", settings: { factoryMiles: 250, carrierCruise: 25 } });
    const action = buying({ place: "denver", carrier: "autocopter" });
    const { binding, situation } = previewAction(play.scene, action);
    expect(binding.bill(situation).map((line) => line.money)).toEqual([1500, 750, 2250, 3000]);
    expect(JSON.stringify(sceneOdds(play.scene, { ...action, odds: ["total"] }))).toContain("2250");
    play.act({ ...action, cards: ["KS"], dice: [1, 1, 1] });
    // 8 days of assembly, and 1.25 on the way.
    expect([money(play), play.sheet("Wagon").arrivalDay]).toEqual([750, 11]);
    play.act({ type: "wait", days: 30 });
    expect(play.sheet("Wagon")).toMatchObject({ owner: "Ada", cruise: 20, durability: 40 });
    expect(viewLedger(play.scene).lines.at(-1)).toMatchObject({ date: "day 11, 0:00", who: "Ada" });
  });

  it("leaves the delivery due when no carrier is chosen away from the factory", () => {
    const play = shop();
    play.act({ ...buying({ place: "mail" }), dice: [1] });
    expect(play.due()).toMatchObject([{ rule: "deadlands.delivery", target: "Wagon" }]);
    expect(money(play)).toBe(1500);
  });

  it("counts a delivery from the day of the order, whenever it is worked out", () => {
    const play = shop();
    const deliver = () => play.do("delivery", { target: "Wagon", input: BY_AIR, dice: [1, 1] });
    play.act({ ...buying({ place: "mail" }), dice: [1] });
    play.act({ type: "wait", days: 5 });
    deliver();
    // From day 1: 8 days of assembly, and 1.25 on the way.
    expect(play.sheet("Wagon").arrivalDay).toBe(11);
    play.undo();
    play.act({ type: "wait", days: 20 });
    deliver();
    expect([kindOf(play, "Wagon"), money(play)]).toEqual(["vehicle", 750]);
  });

  it("tells everyone what came of it, and no figure", () => {
    const play = shop();
    play.act({ ...buying({ place: "mail" }), dice: [1] });
    expect(recapOf(play.scene).sections[0].lines).toEqual(["Buy — Ada: The gizmo is ordered."]);
  });

  it("is refused to someone who can't pay the total", () => {
    const action = buying({ place: "mail", ...BY_AIR, miles: 501 });
    expect(refusalOf(() => shop().act(action)).code).toBe("not-allowed");
  });

  it("keeps an order's delay from its buyer", () => {
    const views = [[1], LATE].map((dice) => {
      const play = shop();
      play.act({ ...buying({ place: "telegram", ...BY_AIR }), dice: [...dice, 1, 1] });
      return viewFor(play.scene, { player: "Léa" });
    });
    expect(views[0]).toEqual(views[1]);
  });
});

describe("nothing is free", () => {
  it.each([
    ["quality", {}, { cards: ["7H"] }],
    ["order", { channel: "mail" }, { dice: [1] }],
    ["delivery", {}, { dice: [1, 1] }],
  ])("by %s: the row's price is paid, and a price that is lacking is asked for", (rule, input, draws) => {
    const play = shop();
    const get = (gizmo) => play.do(rule, { actor: "Ada", input: { ...input, gizmo }, ...draws });
    expect(refusalOf(() => get("Vest"))).toMatchObject({ field: "price", missing: true });
    get("Wagon");
    expect(money(play)).toBe(1500);
  });

  it("when a homebrew gizmo is found in stock", () => {
    const play = shop();
    play.do("find-item", { actor: "Ada", input: { city: "denver", gizmo: "Wagon" }, cards: ["AS"] });
    play.follow(1, { cards: ["7H"] });
    expect([money(play), kindOf(play, "Wagon")]).toEqual([1500, "vehicle"]);
  });
});

describe("a delivery", () => {
  function ordered(channel, dice = [1]) {
    const play = shop();
    play.do("order", { actor: "Ada", input: { channel, gizmo: "Wagon" }, dice });
    return play;
  }

  it.each([
    ["mail", {}, "carrier"],
    ["salt-lake-city", { miles: 250 }, "carrier"],
    ["outlet", {}, "miles"],
    ["mail", { carrier: "autocopter", cruise: 25 }, "miles"],
  ])("ordered by %s with %o asks for its %s", (channel, input, field) => {
    expect(refusalOf(() => ordered(channel).follow(1, { input }))).toMatchObject({ field, missing: true });
  });

  it("counts the order's own delay, in a scene as in the single rule", () => {
    const { entries } = ordered("telegram", LATE).follow(1, { input: BY_AIR, dice: [1, 1] });
    expect(entries[0].headline.en).toContain("13 days");
    const [next] = run({ rule: "deadlands.order", input: { channel: "telegram" }, dice: LATE }).next;
    expect(next.input).toEqual({ carrier: "rail", extraDays: 4 });
    const input = { ...next.input, ...BY_AIR, tn: 9 };
    expect(run({ rule: next.rule, input, dice: [1, 1] }).headline).toContain("13.25");
  });

  it("is paid once, however often it is worked out", () => {
    const play = ordered("mail");
    play.follow(1, { input: BY_AIR });
    play.do("delivery", { target: "Wagon", input: { cruise: 25 } });
    play.do("delivery", { actor: "Ada", input: BY_AIR });
    expect(money(play)).toBe(750);
    play.do("delivery", { target: "Wagon", input: { carrier: "pickup" } });
    expect([money(play), play.sheet("Wagon").miles]).toEqual([1500, 0]);
  });
});

it("brewing with no formula leaves its ingredients to pay, whatever is done next", () => {
  const play = shop();
  play.do("brew", { actor: "Ada", input: { tn: 5, minutes: 60, reliability: 12 } });
  play.next();
  expect(play.due().filter(({ rule }) => rule === "deadlands.ingredients")).toMatchObject([{ actor: "Ada" }]);
});

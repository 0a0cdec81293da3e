import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { act, openScene, viewLedger } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";
import { workshop } from "./deadlands-table.ts";

const entity = (play, name) => play.view().entities.find((one) => one.name === name);
const TWO_PAIRS = ["2S", "2H", "7D", "7C", "KD"];

/** With a target number of 5, a 10 is one raise: the gizmo's reliability is 14. */
function built(design) {
  const play = workshop();
  play.add("Plan", "plan", { owner: "Ada", tn: 5, reliability: 12, product: "It", ...design });
  play.do("build", { target: "Plan", dice: [10] });
  return play;
}

describe("a plan that the game master has written beforehand", () => {
  const figures = { makes: "vehicle", hand: "two-pair", cruise: 20, durability: 40, step: 10, product: "Hare" };
  const effort = { designHours: 10, designCost: 50, buildHours: 48, buildCost: 300 };
  function prepared() {
    const play = workshop();
    play.set("Ada", { player: "Léa" });
    play.add("Wagon", "plan", { owner: "Ada", ...figures, ...effort });
    return play;
  }
  const asPlayer = (play, rule, rest) => {
    play.scene = act(play.scene, { type: "do", rule, actor: "Ada", target: "Wagon", ...rest }, { player: "Léa" }).scene;
  };

  it("is drawn up and built by a player who gives no figure, in its time and at its cost", () => {
    const play = prepared();
    expect(refusalOf(() => asPlayer(play, "build")).message).toContain("not drawn up");
    asPlayer(play, "blueprint", { dice: [2], cards: TWO_PAIRS });
    expect(refusalOf(() => asPlayer(play, "blueprint")).message).toContain("already");
    asPlayer(play, "build", { dice: [7] });
    expect(play.view().entities.map(({ kind }) => kind)).toEqual(["character", "character", "plan", "vehicle"]);
    expect(play.sheet("Hare")).toMatchObject({ owner: "Ada", reliability: 10, tn: 7, cruise: 20, durability: 40 });
    expect([play.sheet("Ada").money, play.view().clock]).toEqual([650, 58 * 60]);
  });

  it("costs only the lost day when the chief fails, and all of its cost when the building does", () => {
    const play = prepared();
    play.do("blueprint", { target: "Wagon", dice: [1] });
    expect(viewLedger(play.scene).spent).toEqual({ minutes: 1440, money: 0 });
    play.do("build", { target: "Wagon", dice: [2] });
    expect(viewLedger(play.scene).spent).toEqual({ minutes: 3 * 1440, money: 300 });
    expect(play.sheet("Hare")).toBeUndefined();
  });
});

describe("a gizmo", () => {
  it("is driven, if it is a vehicle, and its driver leaves the last one", () => {
    const play = built({ makes: "vehicle", cruise: 20 });
    play.add("Cart", "vehicle", { driver: "Ada" });
    play.do("take", { target: "It" });
    play.do("speed", { actor: "Ada", input: { wanted: 5 } });
    expect([play.sheet("It"), play.sheet("Cart").driver]).toMatchObject([{ driver: "Ada", pace: 5 }, undefined]);
  });

  it("is fired, if it is a gun, and then checked against the reliability that it earned", () => {
    const play = built({ makes: "gun", loader: "breech", damageDice: "1d6" });
    play.set("Ada", { artillery: "1d12" });
    play.do("artillery", { actor: "It", target: "Eli", dice: [11] });
    const { entries } = play.do("reliability", { target: "It", dice: [15, 3, 3] });
    expect(entries[0].played.request.input.reliability).toBe(14);
    expect(entity(play, "It").conditions).toContain("minor malfunction");
    expect(play.due().map(({ rule }) => rule)).not.toContain("deadlands.reliability");
  });

  it("stands in for its owner's own weapon while it is in hand", () => {
    const play = built({ makes: "weapon", damageDice: "1d12", rangeIncrement: 50 });
    play.set("Ada", { shooting: "1d12", damageDice: "1d4", rangeIncrement: 5 });
    play.add("Cart", "vehicle", { durability: 50, step: 25, reliability: 19 });
    const shoot = (dice) =>
      play
        .do("shoot-vehicle", { actor: "Ada", target: "Cart", input: { distance: 1 }, chain: true, dice })
        .entries.map(({ played }) => played.request.input);
    expect(shoot([9, 1, 11])).toMatchObject([{ rangeIncrement: 50 }, { reliability: 14 }, { damageDice: "1d12" }]);
    play.do("put-away", { actor: "Ada" });
    expect(shoot([9, 3])).toMatchObject([{ rangeIncrement: 5 }, { damageDice: "1d4" }]);
  });

  it.each(["vehicle", "gun", "weapon", "device"])("is damaged and mended, malfunction and all: %s", (makes) => {
    const play = built({ makes, durability: 40, step: 10 });
    expect(entity(play, "It").kind).toBe(makes === "device" ? "gizmo" : makes);
    play.do("vehicle-damage", { target: "It", input: { damage: 10 }, dice: [15, 1, 1] });
    expect(entity(play, "It")).toMatchObject({ fields: { lost: 10 }, conditions: ["major malfunction"] });
    play.do("repair", { target: "It", input: { lost: 4 }, dice: [5] });
    expect(entity(play, "It").conditions).toEqual(["major malfunction"]);
    play.do("repair", { target: "It", dice: [5] });
    expect(entity(play, "It")).toMatchObject({ fields: { lost: 0 }, conditions: [] });
    expect(play.sheet("Ada").money).toBe(990);
  });

  it("can't be fired once it is wrecked", () => {
    const play = built({ makes: "gun", durability: 10 });
    play.set("It", { lost: 10 });
    const fire = () => play.do("artillery", { actor: "It", target: "Eli", input: { trait: "1d6" } });
    expect(refusalOf(fire).code).toBe("not-allowed");
  });

  it("of format 1 still malfunctions, and can be mended of it", () => {
    const play = table({ game: "deadlands" });
    play.scene = openScene(readFileSync(new URL("../fixtures/format-1/deadlands.json", import.meta.url)));
    play.do("reliability", { target: "Machine", dice: [13, 3, 3] });
    expect(play.sheet("Machine").malfunctions).toEqual(["minor"]);
    play.do("repair", { target: "Machine", input: { tn: 9 }, dice: [5, 5, 5, 5] });
    expect(play.sheet("Machine")).toMatchObject({ malfunctions: [], lost: 0 });
  });
});

describe("a homebrew gun", () => {
  const row = { name: "Napoleon", loader: "muzzle", speed: 3, damageDice: "4d12" };
  function armoury(fields) {
    const play = workshop();
    play.act({ type: "homebrew", table: "guns", rows: [row] });
    play.add("Gun", "gun", fields);
    return play;
  }

  it("gives its figures to a sheet that names it, from the start or later, save those overridden", () => {
    const play = armoury({ gun: "napoleon", damageDice: "1d6" });
    play.add("Old", "gun", { loader: "breech", canisterDice: "2d6" });
    play.set("Old", { gun: "Napoleon" });
    expect(play.sheet("Old")).toMatchObject({ loader: "muzzle", speed: 3, canisterDice: "2d6" });
    play.act({ type: "homebrew", table: "guns", rows: [{ ...row, speed: 4 }], replace: true });
    expect(play.sheet("Gun")).toMatchObject({ loader: "muzzle", speed: 4, damageDice: "1d6" });
    play.set("Gun", { speed: 1 });
    play.set("Gun", { speed: null });
    expect(play.sheet("Gun").speed).toBe(4);
  });

  it.each([
    [{ gun: "Napoleon" }, {}],
    [{}, { gun: "Napoleon" }],
    [{ loader: "breech" }, { gun: "Napoleon" }],
  ])("reloads by the muzzle in four rounds: sheet %o, shot %o", (fields, input) => {
    const play = armoury(fields);
    play.do("artillery", { actor: "Gun", target: "Eli", input: { trait: "1d12", ...input }, dice: [11] });
    expect(play.sheet("Gun").reloadRound).toBe(6);
  });
});

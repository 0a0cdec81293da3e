import { describe, expect, it } from "vitest";
import { refusalOf } from "../scene/table.ts";
import { deadlandsTable } from "./deadlands-table.ts";

const HULL = { cruise: 20, handling: 5, durability: 50, step: 10, reliability: 17 };

function road(wagon = {}) {
  const play = deadlandsTable();
  play.add("Ada", "character", { quickness: "1d8", driving: "1d8", nimbleness: "1d8", tinkering: "1d8", money: 100 });
  play.add("Wagon", "vehicle", { ...HULL, driver: "Ada", pace: 30, x: 0, y: 0, heading: 90, ...wagon });
  return play;
}

const rulesDue = (play) => play.due().map(({ rule }) => rule.replace("deadlands.", ""));
const number = (play, rule) => rulesDue(play).indexOf(rule) + 1;

describe("a round", () => {
  it("moves a vehicle by its whole pace when no cards were dealt, and brings up its speed before the deal", () => {
    const play = road();
    play.next();
    expect(play.sheet("Wagon")).toMatchObject({ x: 30, y: 0 });
    expect(rulesDue(play)).toEqual(["speed", "action-cards"]);
  });

  it("moves a share on each of the driver's cards, and the rest along the new heading", () => {
    const play = road();
    play.do("action-cards", { dice: [8, 2], cards: ["3C", "KH", "9D"] });
    play.do("play-card");
    expect(play.sheet("Ada").actionCards).toEqual(["9D", "3C"]);
    expect(play.sheet("Wagon")).toMatchObject({ x: 10, y: 0 });
    play.do("turn", { actor: "Ada", input: { angle: 90, side: "left" }, dice: [8, 1] });
    play.next();
    expect(play.sheet("Wagon")).toMatchObject({ x: 10, y: 20, heading: 0, turnsMade: 0 });
    expect(play.sheet("Ada").actionCards).toEqual([]);
  });

  it("rolls a vehicle on at its end when the driver busts", () => {
    const play = road();
    play.do("action-cards", { dice: [1] });
    expect(refusalOf(() => play.do("play-card")).code).toBe("not-allowed");
    play.next();
    expect(play.sheet("Wagon").x).toBe(30);
  });

  it("orders everyone by their highest card, from one deck that is shuffled each round", () => {
    const play = road();
    play.add("Eli", "character", { quickness: "1d6" });
    play.do("action-cards", { actor: "Ada", dice: [2], cards: ["KC"] });
    expect(refusalOf(() => play.do("action-cards", { dice: [2], cards: ["KC"] })).code).toBe("bad-draw");
    play.do("action-cards", { dice: [2], cards: ["KS"] });
    expect(play.view().order.map(({ name }) => name)).toEqual(["Eli", "Ada"]);
    play.next();
    play.do("action-cards", { actor: "Eli", dice: [2], cards: ["KC"] });
    expect(play.sheet("Eli").actionCards).toEqual(["KC"]);
  });
});

describe("driving", () => {
  it("makes a second turn harder, and skids half the pace the other way on a failure", () => {
    const play = road();
    play.do("turn", { actor: "Wagon", input: { angle: 0 } });
    const { entries } = play.do("turn", { actor: "Wagon", input: { angle: 30 }, dice: [7] });
    expect(entries[0].played.outcome.tn).toBe(5 + 2 + 2);
    expect(play.sheet("Wagon")).toMatchObject({ heading: 90, x: 0, y: 15, turnsMade: 2 });
  });

  it("takes a failed overspeed's damage off the sheet", () => {
    const play = road({ overspeedTn: 7 });
    play.do("speed", { actor: "Wagon", input: { wanted: 60 }, dice: [3, 2], chain: true });
    expect(play.sheet("Wagon")).toMatchObject({ pace: 40, lost: 2 });
  });

  it("notes a brake's malfunction", () => {
    const play = road({ pace: 40 });
    play.do("brake", { actor: "Wagon", dice: [7, 18, 3, 3] });
    expect(play.sheet("Wagon")).toMatchObject({ pace: 30, malfunctions: ["minor"] });
  });

  it("trades pace for altitude, and flies over a wall", () => {
    const play = road({ climbMode: "ratio", climb: 2 });
    play.add("Fort", "wall", { x: 10, y: 0 });
    play.do("climb", { actor: "Wagon", input: { metres: 20 } });
    expect(play.sheet("Wagon")).toMatchObject({ altitude: 7, pace: 16 });
    play.next();
    expect(rulesDue(play)).not.toContain("crash");
  });

  it("burns fuel, and refuses a trip that there is too little for", () => {
    const play = road({ fuel: 10, per100: 2, fuelKind: "raw" });
    play.do("fuel", { actor: "Wagon", input: { miles: 150 } });
    expect(play.sheet("Wagon").fuel).toBe(4);
    expect(refusalOf(() => play.do("fuel", { actor: "Wagon", input: { miles: 150 } })).code).toBe("not-allowed");
  });
});

describe("a crash", () => {
  it("is offered where two paths meet, at the relative pace, for both vehicles and all aboard", () => {
    const play = road({ pace: 20, armour: 1 });
    play.add("Mule", "vehicle", { ...HULL, pace: 10, x: 19, y: 0, heading: 270 });
    play.next();
    // 3d6: the wagon and Ada take 1d6, for its armour and the difference, and the mule 4d6.
    play.follow(number(play, "crash"), { chain: true, dice: [3, 6, 1, 20, 2, 2, 2, 2] });
    expect(play.sheet("Wagon")).toMatchObject({ x: 10, lost: 3 });
    expect(play.sheet("Mule")).toMatchObject({ x: 14, lost: 8 });
    expect(play.sheet("Ada").woundsHead).toBe(1);
  });

  it("against a wall stops the vehicle where it struck", () => {
    const play = road({ armour: 3 });
    play.add("Fort", "wall", { x: 20, y: 0 });
    play.next();
    play.follow(number(play, "crash"), { dice: [] });
    expect(play.sheet("Wagon")).toMatchObject({ x: 16, pace: 0 });
  });

  it("costs 3d6 less to someone who is braced, until the round ends", () => {
    const play = road();
    const crash = { target: "Ada", input: { diceCount: 5 } };
    const diceTaken = () => play.do("crash-occupant", crash).entries[0].played.outcome.dice;
    play.set("Ada", { braced: true });
    expect(diceTaken()).toBe(2);
    play.next();
    expect(diceTaken()).toBe(5);
  });

  it("lets someone jump from an open vehicle only", () => {
    const play = road();
    const jump = { target: "Ada", input: { diceCount: 5, jumps: true }, dice: [7] };
    expect(refusalOf(() => play.do("crash-occupant", jump)).code).toBe("not-allowed");
    play.set("Wagon", { openTop: true, x: 12 });
    play.do("crash-occupant", jump);
    expect(play.sheet("Ada").x).toBe(12);
    expect(play.sheet("Wagon").driver).toBeUndefined();
  });

  it("follows a ram, whose TN counts the other driver's dice, and a dodge costs a card", () => {
    const play = road();
    play.add("Crowe", "character", { driving: "3d6", actionCards: ["4C", "AS"] });
    play.add("Mule", "vehicle", { ...HULL, driver: "Crowe", pace: 10, heading: 90 });
    const { entries } = play.do("ram", { actor: "Ada", target: "Mule", input: { dodgeTotal: 4 }, dice: [8, 1] });
    expect(entries[0].played.outcome.tn).toBe(8);
    expect(play.sheet("Crowe").actionCards).toEqual(["4C"]);
    expect(play.follow(1).entries[0].played.outcome.fullDice).toBe(2);
  });
});

describe("damage", () => {
  it("comes from the shooter's weapon, at the measured range and altitude", () => {
    const play = road({ altitude: 20, armour: 1, sizeModifier: -2 });
    play.add("Eli", "character", { shooting: "1d8", damageDice: "2d8", x: 30, y: 40 });
    const shot = play.do("shoot-vehicle", { actor: "Eli", target: "Wagon", dice: [8, 1, 5, 5, 19, 1, 1], chain: true });
    expect(shot.entries[0].played.outcome.tn).toBe(5 - 2 + 6);
    expect(play.sheet("Wagon")).toMatchObject({ lost: 10, malfunctions: ["major"] });
  });

  it("reaches every vehicle and person in a bomb's blast", () => {
    const play = road();
    play.add("Near", "vehicle", { ...HULL, x: 0, y: 9 });
    play.add("Far", "vehicle", { ...HULL, x: 0, y: 11 });
    play.add("Eli", "character", { throwing: "1d8", x: 5, y: 0 });
    const input = { method: "thrown", blast: 5, underwater: true, damageDice: "1d6" };
    const { entries } = play.do("bomb", {
      actor: "Eli",
      target: "Wagon",
      input,
      dice: [5, 3, 4, 6, 1, 20],
      chain: true,
    });
    expect(entries[0].marks).toMatchObject([{ shape: "circle", radius: 10 }]);
    expect(["Wagon", "Near", "Far"].map((name) => play.sheet(name).lost)).toEqual([3, 4, 0]);
    expect(play.sheet("Eli").woundsHead).toBe(1);
  });

  it("stops a wreck", () => {
    const play = road();
    play.do("vehicle-damage", { target: "Wagon", input: { damage: 80 } });
    play.next();
    expect(play.sheet("Wagon")).toMatchObject({ lost: 50, pace: 0, x: 0 });
    expect(rulesDue(play)).not.toContain("speed");
  });

  it("lets water rise each round until the leak is patched", () => {
    const play = road({ boat: true, lost: 12 });
    play.next();
    play.follow(number(play, "flooding"), { dice: [3] });
    expect(play.sheet("Wagon")).toMatchObject({ water: 3, lost: 15 });
    play.follow(number(play, "test"), { dice: [5] });
    play.next();
    expect(play.sheet("Wagon").patched).toBe(true);
    expect(rulesDue(play)).not.toContain("flooding");
  });

  it("is mended for time and money", () => {
    const play = road({ lost: 20, tn: 9 });
    play.do("repair", { actor: "Ada", dice: [8, 2] });
    expect(play.sheet("Wagon").lost).toBe(0);
    expect(play.sheet("Ada").money).toBe(0);
    expect(play.view().clock).toBe(4 * 60);
    expect(refusalOf(() => play.do("repair", { actor: "Ada" })).code).toBe("not-allowed");
  });
});

describe("a gun", () => {
  function battery() {
    const play = deadlandsTable();
    play.add("Dutch", "character", { artillery: "1d12" });
    const piece = { gunner: "Dutch", loader: "breech", damageDice: "2d12", canisterDice: "1d8" };
    play.add("Bertha", "gun", { ...piece, x: 0, y: 0 });
    play.add("Fort", "wall", { durability: 10, x: 100, y: 0 });
    return play;
  }
  const shot = { actor: "Bertha", target: "Fort" };

  it("shows where a miss lands, by the clock as the gun sees it", () => {
    const { entries } = battery().do("artillery", { ...shot, dice: [9, 3] });
    expect(entries[0].marks.at(-1)).toMatchObject({ shape: "spot", centre: { x: 100, y: -20 } });
  });

  it("reloads for its rounds, tests until it is ready, and adjusts its next shot", () => {
    const play = battery();
    play.do("artillery", { ...shot, dice: [9, 3] });
    expect(refusalOf(() => play.do("artillery", shot)).code).toBe("not-allowed");
    play.next();
    play.next();
    expect(rulesDue(play)).toEqual([]);
    play.next();
    play.follow(1, { dice: [4] });
    play.next();
    play.follow(1, { dice: [5] });
    play.do("artillery", { actor: "Dutch", target: "Fort", dice: [10, 11, 10], chain: true });
    expect(play.sheet("Fort").holeCm).toBe(100);
    expect(play.sheet("Bertha")).toMatchObject({ loaded: false, shotsFired: 2 });
  });

  it("rolls canister for each one in its cone, by their own cover", () => {
    const play = battery();
    play.add("Inside", "character", { x: 40, y: 10, covered: true });
    play.add("Outside", "character", { x: 40, y: 11 });
    const { entries } = play.do("canister", { ...shot, dice: [2, 7] });
    expect(entries.map(({ played }) => [played.target, played.outcome.tn])).toEqual([
      ["Fort", 5],
      ["Inside", 8],
    ]);
    expect(entries[0].marks[0].points).toEqual([
      { x: 0, y: 0 },
      { x: 100, y: 25 },
      { x: 100, y: -25 },
    ]);
  });
});

import { describe, expect, it } from "vitest";
import { usualAttack } from "../../src/scenes.ts";
import { sceneOdds, verifyScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";
import { line, roadside } from "./roadside.ts";

const outcomeOf = ({ entries }) => entries[0].played.outcome;

describe("a Deadlands shot at a person", () => {
  function street() {
    const play = table({ game: "deadlands" });
    play.add("Jed", "character", { shooting: "2d8", damageDice: "3d6", rangeIncrement: 10, x: 0, y: 0 });
    play.add("Bill", "character", { x: 25, y: 0 });
    play.shoot = (rest) => play.act({ type: "do", ...usualAttack(play.scene, "Jed", "Bill"), ...rest });
    return play;
  }

  it("goes against 5 plus the range, and wounds with the shooter's weapon", () => {
    const play = street();
    expect(outcomeOf(play.shoot({ dice: [6, 2] }))).toMatchObject({ tn: 7, success: false });
    // 13 damage against a size of 6 is two wounds.
    play.shoot({ dice: [7, 2, 5, 5, 3, 20, 1], chain: true });
    expect(play.sheet("Bill")).toMatchObject({ woundsHead: 1, woundsLegs: 1 });
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("is harder through cover, spends a card, and warns of a wall", () => {
    const play = street();
    play.set("Bill", { covered: true });
    play.set("Jed", { quickness: "2d6", actionCards: ["AS", "3H"], cardsDealt: 2 });
    play.act({
      type: "draw",
      shape: "wall",
      points: [
        { x: 5, y: -5 },
        { x: 5, y: 5 },
      ],
    });
    const acted = play.shoot({ dice: [7, 2] });
    expect([outcomeOf(acted).tn, play.sheet("Jed").actionCards]).toEqual([9, ["3H"]]);
    expect(acted.warnings.map(({ en }) => en)).toEqual([expect.stringContaining("wall")]);
  });
});

describe("a Kindust shot at a vehicle", () => {
  const shot = { actor: "Pic", target: "Vautour" };

  it("asks for its damage, which armour, structure and occupants share as in a collision", () => {
    const play = table({ game: "kindust" });
    play.add("Pic", "character", { shooting: 3, x: 0, y: 0 });
    play.add("Vautour", "vehicle", { armour: 4, structure: 20, x: 120, y: 0 });
    play.add("Irma", "character", { life: 28, aboard: "Vautour" });
    expect(refusalOf(() => play.do("shot", shot)).field).toBe("damage");
    // Two levels of range make the target 16.
    expect(outcomeOf(play.do("shot", { ...shot, input: { damage: 30 }, dice: [12] })).hit).toBe(false);
    play.set("Pic", { weaponDamage: 30 });
    play.do("shot", { ...shot, dice: [13] });
    // A quarter of the 20 structure, and half of the 6 beyond it.
    expect([play.sheet("Vautour").structure, play.sheet("Irma").life]).toEqual([0, 20]);
    expect(usualAttack(play.scene, "Irma", "Vautour")).toBeUndefined();
  });
});

describe("an Avenir shot at a vehicle", () => {
  it.each(["Oscar", "Mistral"])("by %s wears the armour of the side turned to it, and harms nobody else", (actor) => {
    const play = table({ game: "avenir" });
    play.add("Mistral", "vehicle", { weaponDamage: 50, structure: 100, x: 0, y: 0 });
    play.add("Oscar", "character", { shooting: 60, aboard: "Mistral" });
    play.add("Vigile", "vehicle", { armour: 40, structure: 450, x: 70, y: 0, heading: 90 });
    const shot = { type: "do", rule: "shot", actor, target: "Vigile" };
    expect(outcomeOf(play.act({ ...shot, dice: [51] }))).toEqual({ chance: 50, hit: false });
    play.act({ ...shot, dice: [50], chain: true });
    expect(play.sheet("Vigile")).toMatchObject({ armourRear: 0, structure: 440 });
    expect([play.sheet("Mistral").structure, play.sheet("Oscar").attacks]).toEqual([100, []]);
  });
});

describe.each([
  ["avenir", "shot", { shooting: 60, weaponDamage: 5 }],
  ["kindust", "shot", { shooting: 3, weaponDamage: 5 }],
  ["deadlands", "shoot-vehicle", { shooting: "2d8", damageDice: "3d6" }],
])("a shot in %s", (game, rule, shooter) => {
  it("is warned of a wall or a closed door, and not of a window", () => {
    const warnings = ["wall", "door", "window"].map((shape) => {
      const play = roadside(game);
      play.add("Jed", "character", { ...shooter, x: 0, y: 0 });
      play.car("Car", { x: 10, y: 0 });
      play.act({ type: "draw", shape, points: line("5 -1; 5 1") });
      return play.do(rule, { actor: "Jed", target: "Car" }).warnings.length;
    });
    expect(warnings).toEqual([1, 1, 0]);
  });
});

describe("a Sorcellerie throw", () => {
  function yard(throwing) {
    const play = table({ game: "sorcellerie" });
    play.add("Ana", "character", { life: 30, throwing, x: 0, y: 0 });
    play.add("Bob", "character", { life: 300, x: 20, y: 0 });
    play.action = {
      type: "do",
      rule: "throw",
      actor: "Ana",
      input: { explosive: "Grenade offensive", x: 20, y: 0, average: true },
    };
    play.landing = (dice) => play.act({ ...play.action, dice }).entries[0].marks[0].points[1];
    return play;
  }

  it("is a test at -1 for every 10 m, and strays by what it lacks", () => {
    const play = yard(5);
    expect(play.landing([6])).toEqual({ x: 20, y: 0 });
    // 3 + 5 - 2 lacks 3, and a 3 on the d8 is east.
    expect(play.landing([3, 3])).toEqual({ x: 23, y: 0 });
    expect(sceneOdds(play.scene, { ...play.action, odds: ["success"] }).odds.success.values[1].p).toBeCloseTo(0.5);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("stays on this side of a wall that it strays into", () => {
    const play = yard(5);
    play.act({
      type: "draw",
      shape: "wall",
      points: [
        { x: 21, y: -5 },
        { x: 21, y: 5 },
      ],
    });
    const { x } = play.landing([3, 3]);
    expect([x > 20.9, x < 21]).toEqual([true, true]);
  });

  it("rolls nothing for someone whose sheet has no base for it", () => {
    expect(yard(undefined).landing([])).toEqual({ x: 20, y: 0 });
  });
});

import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";

const homebrew = {
  weapons: [{ name: "Tromblon", damage: "D8 x 3", type: "bullet", ranges: "2/5/10/20/40" }],
  armours: [{ name: "Carapace", armourValue: "D6 + 2", encumbrance: "light" }],
  objects: [{ name: "Herse", armourValue: "12", capacity: "80" }],
};

const basesOfStepsWith = (words, { steps }) =>
  steps.filter(({ text }) => text.includes(words)).map(({ basis }) => basis);

describe("the basis of a step", () => {
  it.each([
    ["hit", { weapon: "Katana" }, "Katana", "printed"],
    ["hit", { weapon: "Tromblon" }, "Tromblon", "house"],
    ["hit", { damage: 20, armour: "Carapace" }, "Carapace", "house"],
    ["hit", { damage: 20, armour: "Cotte de mailles", underArmour: "Carapace" }, "Carapace", "house"],
    ["range", { weapon: "Tromblon", distance: 8 }, "medium range", "house"],
    ["encumbrance", { armour: "Carapace" }, "Carapace", "house"],
    ["object", { object: "Herse" }, "Herse", "house"],
  ])("follows the row that it quotes: %s %j", (rule, input, words, basis) => {
    const response = run({ rule: `sorcellerie.${rule}`, input, homebrew, seed: 1 });
    expect(new Set(basesOfStepsWith(words, response))).toEqual(new Set([basis]));
  });

  it.each([
    ["autocopter", "printed"],
    ["rail", "house"],
  ])("says whether the price of carriage is printed: %s", (carrier, basis) => {
    const input = { tn: 9, carrier, miles: 100, cruise: 20, pricePerMile: 3 };
    expect(basesOfStepsWith("$300", run({ rule: "deadlands.delivery", input, seed: 1 }))).toEqual([basis]);
  });
});

const driver = { trait: "3d8", pace: 30, cruise: 20 };
const car = { speed: 80, manoeuvreSpeed: 80 };
const pistol = { weapon: "pistol-45" };

describe("what the texts don't print", () => {
  it.each([
    ["deadlands.shoot-vehicle", { trait: "3d8", distance: 35 }, "for every full 10 m", "base-game"],
    ["deadlands.action-cards", { trait: "3d8", pace: 30 }, "as far on each", "reading"],
    ["deadlands.transport", { miles: 450, threshold: "Q" }, "100 miles begun", "reading"],
    ["deadlands.crash", { pace: 55 }, "every full 10 of pace", "reading"],
    ["deadlands.crash", { pace: 9 }, "no damage", "reading"],
    ["deadlands.brake", { ...driver, reliability: 16 }, "every full 20", "reading"],
    ["deadlands.build", { trait: "3d8", tn: 9, assistants: ["2d6"] }, "every full five", "reading"],
    ["deadlands.climb", { climbMode: "ratio", climb: 2, metres: 9, pace: 30, cruise: 20 }, "whole metres", "reading"],
    ["deadlands.repair", { trait: "3d8", durability: 200, lost: 51, tn: 9 }, "between two rows", "reading"],
    ["deadlands.blueprint", { trait: "3d8+9", needed: "pair" }, "the one needed", "base-game"],
    ["deadlands.formula", { trait: "3d8+9", needed: "pair", minutes: 5 }, "the one needed", "printed"],
    ["sorcellerie.hit", { ...pistol, armour: "chain-mail", average: true }, "4.5 is rounded down", "reading"],
    ["sorcellerie.hit", { damage: 50, armour: "plate-armour", underArmour: "chain-mail" }, "adds half", "reading"],
    ["sorcellerie.hit", { damage: 50, armour: "plate-armour", underArmour: "leather-armour" }, "adds half", "printed"],
    ["sorcellerie.hit", { ...pistol, average: true }, "counts as its average", "base-game"],
    ["sorcellerie.hit", { ...pistol, barrier: 80 }, "ricochet", "reading"],
    ["sorcellerie.explosion", { explosive: "mortar-shell", dodgeLevels: 2 }, "a dodge of", "reading"],
    ["sorcellerie.explosion", { explosive: "mortar-shell", dodgeLevels: 2, cover: 9 }, "shelter", "reading"],
    ["sorcellerie.explosion", { explosive: "40mm-grenade", dodgeLevels: 2 }, "a dodge of", "printed"],
    ["sorcellerie.encumbrance", { armour: "plate-armour", underArmour: "leather-jacket" }, "make it worse", "reading"],
    ["kindust.handling", { manoeuvreSpeed: 80, manoeuvrability: -1 }, "-25%", "reading"],
    ["kindust.handling", { manoeuvreSpeed: 80, manoeuvrability: 1 }, "+25%", "printed"],
    ["kindust.difficulty", { ...car, manoeuvre: "squeeze" }, "takes an action", "reading"],
    ["kindust.difficulty", { ...car, manoeuvre: "overtake" }, "takes an action", "printed"],
    ["kindust.manoeuvre", { ...car, manoeuvre: "squeeze", observationMargin: 0, margin: -8 }, "head-on", "reading"],
    ["kindust.manoeuvre", { ...car, manoeuvre: "squeeze", observationMargin: 0, margin: -7 }, "the gap", "printed"],
    ["avenir.loss-of-control", { speed: 130, spaces: 60 }, "standstill", "reading"],
  ])("%s %j: “%s” is %s", (rule, input, words, basis) => {
    expect(basesOfStepsWith(words, run({ rule, input, seed: 1 }))).toEqual([basis]);
  });
});

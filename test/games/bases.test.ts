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

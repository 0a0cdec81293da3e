import { describe, expect, it } from "vitest";
import { run } from "../../src/index.ts";

const MOST_DICE = 9;

/** Every sequence of faces that the rule asks for, with its chance. Very long runs of 10s and 1s are left out. */
function everyOutcome(request, dice = [], p = 1) {
  const { outcome, error } = run({ ...request, dice });
  if (outcome) return [{ outcome, p }];
  const { die } = error.need;
  if (dice.length === MOST_DICE) return [];
  return Array.from({ length: die }, (_, index) => everyOutcome(request, [...dice, index + 1], p / die)).flat();
}

describe("Sorcellerie's exact odds", () => {
  it.each([
    ["test", { base: 4, modifier: -1 }],
    ["hit", { weapon: "Pistolet calibre .45", barrier: 6, armour: "Cotte de mailles", underArmour: "Veste en cuir" }],
    ["attack", { weapon: "Couteau", base: 6, defence: 11, armour: "Veste en cuir" }],
    ["break", { object: "Serrure", weapon: "Pied", strength: 3, blows: 5 }],
    ["explosion", { explosive: "Grenade défensive", distance: 7, dodgeLevels: 1, armour: "Armure de classe I" }],
  ])("of %s agree with trying every face", (name, input) => {
    const request = { rule: `sorcellerie.${name}`, input };
    const paths = everyOutcome(request);
    const { odds } = run({ ...request, odds: Object.keys(paths[0].outcome) });
    for (const [field, { method, values }] of Object.entries(odds)) {
      expect(method).toBe("exact");
      for (const { value, p } of values) {
        const counted = paths.reduce((sum, path) => sum + (path.outcome[field] === value ? path.p : 0), 0);
        expect(p, `${field} = ${value}`).toBeCloseTo(counted, 6);
      }
    }
  });

  it("reach a hundred blows", () => {
    // Each blow deals 3 × d8 and none is lost, so the mean is 100 × 3 × 4.5.
    const input = { armourValue: 0, capacity: 5000, weapon: "Pelle", strength: 3, blows: 100 };
    const { inflicted } = run({ rule: "sorcellerie.break", input, odds: ["inflicted"] }).odds;
    expect(inflicted).toMatchObject({ method: "exact", unresolved: "0", mean: expect.closeTo(1350, 6) });
  });
});

describe("Sorcellerie's working", () => {
  const basisOf = (input, dice, key) =>
    run({ rule: "sorcellerie.hit", input, dice }).steps.find((step) => step.key.includes(key))?.basis;

  it("says that a stopped bullet may ricochet, and a stopped blade not", () => {
    expect(basisOf({ weapon: "pistolet .45", barrier: 80 }, [8], "ricochet")).toBe("reading");
    expect(basisOf({ weapon: "katana", barrier: 80 }, [8], "ricochet")).toBeUndefined();
  });

  it.each([
    ["piercing", "Cotte de mailles", "printed"],
    ["piercing", "Armure de classe I", "base-game"],
    ["shot", "Cotte de mailles", "reading"],
    ["hollow", "Armure de classe I", "printed"],
  ])("marks %s against %s as %s", (ammo, armour, basis) => {
    expect(basisOf({ damage: 50, damageType: "bullet", ammo, armour }, [3], "protection.ammo")).toBe(basis);
  });
});

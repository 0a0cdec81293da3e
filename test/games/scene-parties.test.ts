import { describe, expect, it } from "vitest";
import { refusalOf, table } from "../scene/table.ts";

const CARS = {
  avenir: { speed: 60, spaces: 60, armour: 5, structure: 100, skill: 50 },
  kindust: { speed: 60, manoeuvreSpeed: 80, armour: 2, structure: 50 },
  deadlands: { pace: 30, cruise: 20, durability: 50, step: 25, reliability: 19 },
};

function road(game, a = {}, b = {}) {
  const play = table({ game });
  play.add("A", "vehicle", { ...CARS[game], ...a });
  play.add("B", "vehicle", { ...CARS[game], ...b });
  return play;
}

const rulesDue = (play) => play.due().map(({ rule }) => rule.split(".")[1]);
const HEAD_ON = { input: { kind: "head-on" }, dice: [4] };
const FACING = [
  { x: 0, y: 0, heading: 0 },
  { x: 0, y: 30, heading: 180 },
];

describe.each(["actor", "target"])("someone named alone, as the %s,", (role) => {
  it.each([
    ["kindust", "failure", {}, [3], { speed: 30 }],
    ["kindust", "collision", { kind: "side" }, [3], { structure: 50 - (6 - 2) }],
    ["avenir", "obstacle", { material: "metal" }, [], { speed: 0 }],
    ["avenir", "driving-test", { intendedHeading: 90 }, [50], { heading: 90 }],
    ["deadlands", "vehicle-damage", { damage: 7 }, [], { lost: 7 }],
  ])("undergoes %s.%s", (game, rule, input, dice, sheet) => {
    const play = road(game);
    play.do(rule, { [role]: "A", input, dice });
    expect(play.sheet("A")).toMatchObject(sheet);
  });

  it("takes a figure of damage", () => {
    const play = table({ game: "sorcellerie" });
    play.add("Ines", "character", { life: 10 });
    play.do("hit", { [role]: "Ines", input: { damage: 3 } });
    expect(play.sheet("Ines").life).toBe(7);
  });
});

it("an attacker who rolls damage alone is not hurt by it", () => {
  const play = table({ game: "sorcellerie" });
  play.add("Ines", "character", { life: 10, weapon: "katana" });
  play.do("hit", { actor: "Ines", dice: [5] });
  expect(play.sheet("Ines").life).toBe(10);
});

it("a passenger who acts with a vehicle that has no driver uses their own skill", () => {
  const play = road("avenir");
  play.add("Nadia", "character", { skill: 80, aboard: "A" });
  expect(play.do("driving-test", { actor: "Nadia", dice: [1] }).entries[0].played.outcome.chance).toBe(80);
  expect(play.sheet("A").driver).toBeUndefined();
});

it("the only person aboard drives, and a belt that is typed in wins over their sheet", () => {
  const play = road("kindust");
  play.add("Zora", "character", { skill: 9, life: 20, aboard: "A" });
  const { entries } = play.do("manoeuvre", { actor: "A", input: { manoeuvre: "turn" }, dice: [2] });
  expect(entries[0].played.outcome.result).toBe("success");
  play.do("failure", { actor: "A", input: { critical: true, belted: true }, dice: [1, 2, 2] });
  expect(play.sheet("Zora").life).toBe(20 - 20 / 4);
});

describe("a collision", () => {
  it("damages each vehicle once when the other side is asked for directly", () => {
    const play = road("kindust");
    play.do("collision", { actor: "A", target: "B", ...HEAD_ON });
    play.do("collision", { actor: "B", target: "A", ...HEAD_ON });
    // 4 + 3 × 12, less 2 of armour.
    expect([play.sheet("A").structure, play.sheet("B").structure, play.due()]).toEqual([12, 12, []]);
  });

  it("still damages the other vehicle when the first is removed", () => {
    const play = road("kindust");
    play.do("collision", { actor: "A", target: "B", ...HEAD_ON });
    play.act({ type: "remove", name: "A" });
    play.follow("all", { dice: [4] });
    expect(play.sheet("B").structure).toBe(12);
  });

  it("leaves its damage due when other damage is entered", () => {
    const play = road("avenir");
    play.do("obstacle", { actor: "A", input: { material: "metal" } });
    play.do("vehicle-damage", { actor: "A", input: { damage: 3 } });
    expect(rulesDue(play)).toEqual(["vehicle-damage"]);
  });

  it("is warned of when more than 5 m part the two", () => {
    // Each car reaches 1 m from its centre.
    const warningsAt = (y) =>
      road("kindust", FACING[0], { ...FACING[1], y })
        .do("collision", { actor: "A", target: "B" })
        .warnings.map(({ en }) => en);
    expect([warningsAt(7), warningsAt(8)]).toEqual([[], ["A is 6 m from B."]]);
  });

  it("between ships is tested once, whichever is named first", () => {
    const play = table({ game: "starship" });
    for (const [name, x] of Object.entries({ A: 0, B: 1 })) play.add(name, "ship", { class: 4, x, y: 0 });
    play.move("A", 1, 0);
    play.do("collision", { actor: "B", target: "A", dice: [20, 5] });
    expect(rulesDue(play)).toEqual(["damage", "damage"]);
  });

  it("on the last round's move is listed ahead of the new round", () => {
    const play = road("deadlands", ...FACING);
    play.add("Ada", "character", { quickness: "2d6" });
    play.set("A", { driver: "Ada" });
    play.next();
    expect(rulesDue(play)).toEqual(["turn", "crash", "brake", "speed", "action-cards"]);
  });

  it.each(Object.keys(CARS))("is no longer offered in %s once a position is overridden", (game) => {
    const play = road(game, ...FACING);
    play.next();
    expect(play.due()).not.toEqual([]);
    play.set("B", { x: 500 });
    expect(play.due()).toEqual([]);
  });
});

describe("what stands for a state", () => {
  it.each([
    ["avenir", "vehicle", { controlLost: true }, { controlLost: false }],
    ["avenir", "vehicle", { stalled: true }, { stalled: false }],
    ["kindust", "vehicle", { controlLost: true }, { controlLost: false }],
    ["kindust", "vehicle", { speed: 50, booster: 1 }, { booster: 0 }],
    ["deadlands", "gun", { loaded: false }, { loaded: true }],
    ["deadlands", "vehicle", { boat: true, step: 5, lost: 8 }, { patched: true }],
    ["sorcellerie", "character", { weapon: "pistol-45", rounds: 0 }, { rounds: 7 }],
  ])("goes when an override ends it: %s, %s, %o", (game, kind, state, override) => {
    const play = table({ game });
    play.add("A", kind, state);
    play.next();
    expect(play.due()).toHaveLength(1);
    play.set("A", override);
    expect(play.due()).toEqual([]);
    play.undo();
    expect(play.due()).toHaveLength(1);
  });

  it("goes when its vehicle is wrecked", () => {
    const play = road("deadlands");
    play.add("Ada", "character");
    play.set("A", { driver: "Ada" });
    play.next();
    play.do("vehicle-damage", { target: "A", input: { damage: 50 } });
    expect(play.due()).toEqual([]);
  });
});

describe("in Deadlands", () => {
  it("a gun's hit wounds a person, and takes a figure in place of its dice", () => {
    const play = table({ game: "deadlands" });
    play.add("Gun", "gun", { damageDice: "3d8" });
    play.add("Eli", "character", { size: 5 });
    play.do("artillery", { actor: "Gun", target: "Eli", input: { trait: "1d12" }, dice: [11] });
    play.follow(1, { input: { damage: 14 }, dice: [10, 10] });
    expect(play.sheet("Eli").woundsGizzards).toBe(2);
  });

  it("a character can be tested on any of the game's traits", () => {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character", { vigor: "2d8+1" });
    const { entries } = play.do("test", { actor: "Ada", input: { aptitude: "vigor", tn: 5 }, dice: [2, 6] });
    expect(entries[0].played.outcome.total).toBe(7);
  });

  it.each([{}, { wind: 5 }])("wind that an override gave comes back, from a sheet of %o", (sheet) => {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character", { alchemy: "1d10", ...sheet });
    play.set("Ada", { wind: 12 });
    play.do("philosopher-stone", { actor: "Ada", input: { ounces: 2 }, dice: [9] });
    play.act({ type: "wait", days: 3 });
    expect(play.sheet("Ada").wind).toBe(12);
  });

  it("a barred plan stays barred under a new name", () => {
    const play = table({ example: "deadlands" });
    play.do("study", { actor: "Eli", target: "Fulgurator", dice: [1, 1] });
    play.act({ type: "rename", name: "Fulgurator", to: "Rod" });
    expect(refusalOf(() => play.do("study", { actor: "Eli", target: "Rod" })).code).toBe("not-allowed");
  });

  it("a delivery with no target is that of the order just placed", () => {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character");
    play.do("order", { actor: "Ada", input: { channel: "salt-lake-city" }, dice: [1] });
    play.do("delivery", { actor: "Ada", input: { tn: 5 }, dice: [2, 2] });
    expect(play.view().entities.slice(1)).toMatchObject([{ kind: "order", fields: { arrivalDay: 1 + 7 } }]);
    expect(play.due()).toEqual([]);
  });
});

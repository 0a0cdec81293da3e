import { describe, expect, it } from "vitest";
import { exportSheets, importSheet, openScene, saveScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const entity = (play, name) => play.view().entities.find((one) => one.name === name);
const shift = (play, name, by) => play.act({ type: "set", name, by });

/** A scene as the first release would have saved it: with none of the keys that format 2 adds to a change. */
function asFormat1(play, edit = (text) => text) {
  const { ids: _, ...file } = JSON.parse(edit(saveScene(play.scene)));
  const plain = ({ id: _id, follows: _follows, full: _full, ...change }) => change;
  const log = file.log.map(({ round, title, changes }) => ({
    round,
    title,
    steps: [],
    marks: [],
    changes: changes.map(plain),
  }));
  play.scene = openScene(JSON.stringify({ ...file, format: 1, log }));
}

describe("a figure that follows from another", () => {
  function fighter(fields = {}) {
    const play = table({ game: "starship" });
    play.add("Wasp", "ship", { class: 4, ...fields });
    return play;
  }
  const moveAt = (play, shipClass) => play.set("Wasp", { class: shipClass }) && play.sheet("Wasp").move;

  it("keeps following it, until it is overridden, and again once emptied", () => {
    const play = fighter();
    expect([moveAt(play, 1), entity(play, "Wasp").follows]).toEqual([1, { move: true }]);
    play.set("Wasp", { move: 3 });
    expect([moveAt(play, 3), moveAt(play, 2), entity(play, "Wasp").follows]).toEqual([3, 3, { move: false }]);
    play.set("Wasp", { move: null });
    expect([play.sheet("Wasp").move, moveAt(play, 4)]).toEqual([2, 4]);
  });

  it("is overridden by the very value that it has", () => {
    const play = fighter();
    play.set("Wasp", { move: 4 });
    expect([moveAt(play, 1), moveAt(fighter({ move: 4 }), 1)]).toEqual([4, 4]);
  });

  it("follows in a file of format 1 only if it still agrees", () => {
    const [agreeing, differing] = [fighter(), fighter({ move: 2 })];
    for (const play of [agreeing, differing]) asFormat1(play);
    expect([moveAt(agreeing, 1), moveAt(differing, 2), moveAt(differing, 1)]).toEqual([1, 2, 2]);
  });

  it("still follows after an export, whether it is imported afresh or as an update", () => {
    const [play, copy] = [fighter(), table({ game: "starship" })];
    const sheet = exportSheets(play.scene, "json");
    copy.scene = importSheet(copy.scene, sheet).scene;
    play.scene = importSheet(play.scene, sheet.replace('"class": 4', '"class": 2'), { replace: true }).scene;
    expect([moveAt(copy, 1), play.sheet("Wasp").move]).toEqual([1, 2]);
  });

  it.each([
    [{ object: "door" }, { object: "reinforced-door" }],
    [{ object: "brick-wall", thickness: 10 }, { thickness: 30 }],
  ])("is that of a new object, when %j becomes %j", (fields, change) => {
    const play = table({ game: "sorcellerie" });
    play.add("Old", "object", fields);
    const before = play.sheet("Old");
    play.add("New", "object", { ...fields, ...change });
    play.set("Old", change);
    expect(play.sheet("Old").capacity).toBeGreaterThan(before.capacity);
    expect([play.sheet("Old"), entity(play, "Old").gauges]).toEqual([play.sheet("New"), entity(play, "New").gauges]);
  });

  it("is that of a formula's elixir, and of that row when it is changed", () => {
    const play = table({ game: "deadlands" });
    const row = (name, tn) => ({ name, tn, needed: "pair", formulaMinutes: 60, minutes: 10 });
    const homebrew = (...rows) => play.act({ type: "homebrew", table: "elixirs", rows, replace: true });
    const tnAfter = (_) => play.sheet("Recipe").tn;
    homebrew(row("Mild", 5), row("Strong", 11));
    play.add("Recipe", "formula", { elixir: "Mild" });
    expect([tnAfter(), tnAfter(play.set("Recipe", { elixir: "Strong" })), tnAfter(homebrew(row("Strong", 9)))]).toEqual(
      [5, 11, 9],
    );
  });

  it("keeps the damage that it has taken", () => {
    const play = table({ game: "sorcellerie" });
    play.add("New", "object", { object: "reinforced-door" });
    play.add("Old", "object", { object: "door" });
    shift(play, "Old", { capacity: -7 });
    play.set("Old", { object: "reinforced-door" });
    const full = play.sheet("New").capacity;
    expect(entity(play, "Old").gauges).toMatchObject([{ value: full - 7, full }]);
  });
});

describe("a weapon that is swapped", () => {
  function armed() {
    const play = table({ game: "sorcellerie" });
    play.add("Max", "character", { weapon: "pistol-45", rounds: 2, magazine: 7, ammo: "hollow", base: 5, strength: 2 });
    return play;
  }

  it("takes its load with it", () => {
    const play = armed();
    play.set("Max", { weapon: "knife" });
    expect(play.sheet("Max")).not.toHaveProperty("rounds");
    expect(play.sheet("Max")).not.toHaveProperty("magazine");
  });

  it("keeps the rounds that are given with the new one", () => {
    const play = armed();
    play.set("Max", { weapon: "pistol-9mm", rounds: 3 });
    expect(play.sheet("Max")).toMatchObject({ rounds: 3 });
    expect(play.sheet("Max")).not.toHaveProperty("ammo");
  });

  it("spends no round on a stab, whatever the sheet says", () => {
    const play = armed();
    play.set("Max", { weapon: "knife", rounds: 1 });
    for (const _ of [1, 2]) play.do("attack", { actor: "Max" });
    expect([play.sheet("Max").rounds, play.due()]).toEqual([1, []]);
  });
});

describe("a gauge", () => {
  function lorry() {
    const play = table({ game: "kindust" });
    play.add("Lorry", "vehicle", { structure: 3000, speed: 50 });
    return play;
  }
  const reads = (play) => entity(play, "Lorry").gauges.map(({ value, full }) => `${value}/${full}`)[0];
  const correct = (play) => play.act({ type: "set", name: "Lorry", fields: { structure: 300 }, corrects: true });

  it("has a maximum that can be edited, and emptied again", () => {
    const play = lorry();
    play.set("Lorry", { structure: 300, maxStructure: 300 });
    expect(reads(play)).toBe("300/300");
    play.set("Lorry", { maxStructure: null });
    expect(reads(play)).toBe("300/3000");
  });

  it("takes its maximum along when a slip is put right, but not once play has gone on", () => {
    const [fresh, played] = [lorry(), lorry()];
    played.next();
    for (const play of [fresh, played]) correct(play);
    expect([reads(fresh), reads(played)]).toEqual(["300/300", "300/3000"]);
  });

  it("keeps its maximum through an export", () => {
    const [play, copy] = [lorry(), table({ game: "kindust" })];
    shift(play, "Lorry", { structure: -500 });
    copy.scene = importSheet(copy.scene, exportSheets(play.scene, "csv")).scene;
    expect(reads(copy)).toBe("2500/3000");
  });

  it("loses or gains so much, and stops at its ends", () => {
    const play = lorry();
    const after = (structure) => shift(play, "Lorry", { structure }) && play.sheet("Lorry").structure;
    expect([after(-4), after(1), after(-9000)]).toEqual([2996, 2997, 0]);
  });

  it.each([
    [{ speed: -60 }, /speed/],
    [{ manoeuvreSpeed: 5 }, /no figure there/],
    [{ onFire: 1 }, /only a figure/],
  ])("is the only figure that stops: %j is refused", (by, cause) => {
    expect(refusalOf(() => shift(lorry(), "Lorry", by)).message).toMatch(cause);
  });

  it("can't have lost more than there is to lose", () => {
    const play = table({ game: "deadlands" });
    play.add("Wagon", "vehicle", { lost: 20, durability: 50, step: 10, reliability: 19 });
    const tries = [
      () => play.add("Cart", "vehicle", { lost: 50, durability: 7 }),
      () => play.set("Wagon", { lost: 51 }),
      () => play.set("Wagon", { durability: 7 }),
    ];
    expect(tries.map((one) => refusalOf(one).field)).toEqual(["lost", "lost", "durability"]);
    asFormat1(play, (text) => text.replace('"durability":50', '"durability":7'));
    expect(play.do("vehicle-damage", { target: "Wagon", input: { damage: 1 } }).entries).toHaveLength(1);
  });
});

describe.each(["avenir", "kindust", "deadlands"])("someone in %s", (game) => {
  function garage() {
    const play = table({ game });
    play.add("Max", "character");
    play.add("Red", "vehicle", { driver: "Max" });
    play.add("Blue", "vehicle");
    return play;
  }
  const links = (play) => [play.sheet("Max").aboard, play.sheet("Red").driver, play.sheet("Blue").driver];

  it("is in one vehicle at most: the last that was said", () => {
    const play = garage();
    play.set("Max", { aboard: "Blue" });
    expect(links(play)).toEqual(["Blue", undefined, undefined]);
    play.set("Red", { driver: "Max" });
    expect(links(play)).toEqual(["Red", "Max", undefined]);
    play.set("Blue", { driver: "max" });
    expect(links(play)).toEqual(["Blue", undefined, "Max"]);
    play.set("Max", { aboard: null });
    expect(links(play)).toEqual([undefined, undefined, undefined]);
  });
});

it("someone whom an old file has in two cars takes the damage of one", () => {
  const play = table({ game: "kindust" });
  play.add("Blue", "vehicle");
  play.add("Max", "character", { life: 100, aboard: "Blue" });
  play.add("Red", "vehicle", { speed: 150, width: 3 });
  asFormat1(play, (text) => text.replace('"width":3', '"width":3,"driver":"Max"'));
  play.do("collision", { actor: "Red", input: { kind: "head-on" } });
  expect(play.sheet("Max").life).toBe(100);
});

it("the only person aboard drives, in Avenir too", () => {
  const play = table({ game: "avenir" });
  play.add("Taxi", "vehicle");
  play.add("Max", "character", { skill: 63, aboard: "Taxi" });
  expect(play.do("driving-test", { actor: "Taxi" }).entries[0].played.request.input.skill).toBe(63);
});

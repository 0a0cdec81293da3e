import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as scenes from "../../src/scenes.ts";
import { slowFuzz } from "../fuzz.ts";
import { cellar, line, png } from "./maps.ts";
import { refusalOf, table } from "./table.ts";

const { act, openScene, readMap, readPicture, saveScene, undo, viewFor, viewScene, viewWalls, wallsCrossed } = scenes;

const at = (x: number, y: number) => ({ x, y });
const crossed = ({ scene }, typed: string) => wallsCrossed(scene, ...line(typed)).map(({ name }) => name);

/** A room with a door in its south wall. Léa's Ada is outside, and the Guard inside. */
function house() {
  const play = table({ game: "sorcellerie" });
  play.act({ type: "draw", shape: "room", points: line("0 0; 6 4") });
  play.act({ type: "cut", shape: "door", at: at(3, 0.2) });
  play.add("Ada", "character", { player: "Léa", x: 3, y: -2 });
  play.add("Guard", "character", { x: 3, y: 2 });
  return play;
}

describe("drawing", () => {
  test("a door replaces its stretch of wall, goes with it, and leaves it whole when erased", () => {
    const play = house();
    expect(play.sheet("Door 1").points).toEqual(line("2.5 0; 3.5 0"));
    expect([crossed(play, "3 -1; 3 1"), crossed(play, "1 -1; 1 5")]).toEqual([["Door 1"], ["Room 1", "Room 1"]]);
    play.act({ type: "move-point", from: at(6, 0), to: at(12, 0) });
    expect(play.sheet("Door 1").points).toEqual(line("5 0; 7 0"));
    play.act({ type: "erase", names: ["Door 1"] });
    expect(crossed(play, "6 -1; 6 1")).toEqual(["Room 1"]);
    expect(play.view().order.map(({ name }) => name)).toEqual(["Ada", "Guard"]);
  });

  test("two doors in one piece of wall each replace their own stretch", () => {
    const play = house();
    play.act({ type: "cut", shape: "door", at: at(5, 0) });
    expect([3, 4, 5].map((x) => crossed(play, `${x} -1; ${x} 1`))).toEqual([["Door 1"], ["Room 1"], ["Door 2"]]);
    for (const name of ["Door 1", "Door 2"]) play.act({ type: "door", name, to: "open" });
    expect([3, 5].flatMap((x) => crossed(play, `${x} -1; ${x} 1`))).toEqual([]);
  });

  test("splits, erases a piece, and changes many walls at once", () => {
    const play = house();
    play.act({ type: "split", name: "Room 1", at: at(6.1, 2) });
    expect(play.sheet("Room 2").points).toEqual(line("6 2; 6 4; 0 4; 0 0"));
    play.act({ type: "erase", names: ["Room 2"], at: at(3, 4) });
    expect(crossed(play, "3 3; 3 5")).toEqual([]);
    play.act({ type: "set-many", names: ["Room 1", "Room 3"], fields: { object: "concrete-wall", thickness: 30 } });
    expect(["Room 1", "Room 2", "Room 3"].map((name) => play.sheet(name).barrier)).toEqual([80, 20, 80]);
  });

  test("a locked door doesn't open, and a player doesn't walk through it", () => {
    const play = house();
    const walk = () => act(play.scene, { type: "move", name: "Ada", x: 3, y: 1 }, { player: "Léa" });
    const work = (to: string) => play.act({ type: "door", name: "Door 1", to });
    work("lock");
    expect([refusalOf(() => work("open")).code, refusalOf(walk).code]).toEqual(["not-allowed", "not-allowed"]);
    work("unlock");
    work("open");
    expect(walk().entries).toHaveLength(1);
  });

  test.each(["1 1", "1 1; 1 1"])("refuses the line %s", (typed) => {
    const refusal = refusalOf(() => table({ game: "kindust" }).add("Wall", "obstacle", { points: line(typed) }));
    expect([refusal.code, refusal.field]).toEqual(["bad-input", "points"]);
  });

  test("walls count by their pieces, and not as entities", () => {
    const play = table({ game: "kindust" });
    play.act({ type: "map", walls: Array.from({ length: 2100 }, (_, x) => [at(x, 0), at(x, 1)]) });
    play.add("Car", "vehicle");
    const points = Array.from({ length: 18_000 }, (_, x) => at(x, 5));
    expect(refusalOf(() => play.add("Long", "obstacle", { points })).code).toBe("too-large");
    play.undo();
    play.undo();
    expect(play.view().entities).toEqual([]);
  });
});

test("erasing a partition takes it from both rooms, and leaves its door", () => {
  const play = house();
  play.act({ type: "draw", shape: "room", points: line("0 -4; 6 0") });
  play.act({ type: "erase", names: ["Room 1"], at: at(1, 0) });
  expect([crossed(play, "1 -1; 1 1"), crossed(play, "3 -1; 3 1")]).toEqual([[], ["Door 1"]]);
});

describe("sight", () => {
  const seen = ({ scene }, viewer) => viewFor(scene, viewer).entities.map(({ name }) => name);

  test("stops at a closed door, and passes an open one, a window and a hole", () => {
    const play = house();
    play.act({ type: "settings", settings: { sight: true } });
    expect(JSON.stringify(viewFor(play.scene, { player: "Léa" }))).not.toContain("Guard");
    expect(viewFor(play.scene, {}).walls.flatMap(({ lines }) => lines.flat().map(({ y }) => y))).not.toContain(4);
    for (const fields of [{ open: true }, { fixture: "window" }, { holes: [{ x: 3, y: 0, radius: 0.2 }] }]) {
      play.set("Door 1", fields);
      expect([seen(play, { player: "Léa" }), seen(play, {})]).toEqual(Array(2).fill(["Ada", "Guard"]));
      expect(seen(play, { player: "Tom" })).toEqual([]);
      play.undo();
    }
  });

  test.each(["Max", "Van"])("of someone aboard serves their player, and not the room, once %s is hidden", (name) => {
    const play = table({ game: "kindust" });
    play.add("Van", "vehicle", { x: 0, y: 0 });
    play.add("Max", "character", { player: "Tom", aboard: "Van" });
    play.add("Guard", "character", { x: 9, y: 0 });
    play.act({ type: "settings", settings: { sight: true } });
    expect(seen(play, {})).toContain("Guard");
    play.set(name, { hidden: true });
    expect(seen(play, { player: "Tom" })).toContain("Guard");
    expect(seen(play, {})).not.toContain("Guard");
  });

  test("what was done in the dark stays out of the log once the door opens", () => {
    const play = house();
    play.act({ type: "settings", settings: { sight: true } });
    play.do("test", { actor: "Guard", input: { base: 4 } });
    play.set("Door 1", { open: true });
    expect(
      viewFor(play.scene, { player: "Léa" }).log.flatMap(({ changes, rule }) => [
        rule,
        ...changes.map(({ name }) => name),
      ]),
    ).toEqual([undefined, "Door 1"]);
  });

  test("a secret door in a gap passes for the wall, until it is opened", () => {
    const play = table({ game: "sorcellerie" });
    for (const points of ["-9 0; 0 0", "1 0; 9 0"]) play.act({ type: "draw", shape: "wall", points: line(points) });
    play.act({ type: "draw", shape: "door", name: "Secret", points: line("0 0; 1 0"), fields: { hidden: true } });
    play.add("Ada", "character", { player: "Léa", x: 0.5, y: -2 });
    play.add("Guard", "character", { x: 0.5, y: 2 });
    play.act({ type: "settings", settings: { sight: true } });
    expect(JSON.stringify(viewFor(play.scene, { player: "Léa" }))).not.toMatch(/Guard|Secret|"door"/);
    play.act({ type: "door", name: "Secret", to: "open" });
    expect(seen(play, { player: "Léa" })).toEqual(["Ada", "Guard"]);
  });

  test.each([true, false])("a victim reads the barrier of a wall that is not hidden (%s)", (hidden) => {
    const play = table({ game: "sorcellerie" });
    play.act({ type: "draw", shape: "wall", points: line("-9 0; 9 0"), fields: { hidden, barrier: 17 } });
    play.add("Ada", "character", { player: "Léa", life: 500, dodge: 1, x: 0, y: -1 });
    play.do("explosion", { input: { explosive: "Grenade offensive", x: 0, y: 1 } });
    const before = viewFor(play.scene, { player: "Léa" });
    play.follow("all", { forPlayers: true });
    expect(/\b17\b/.test(JSON.stringify([before, viewFor(play.scene, { player: "Léa" })]))).toBe(!hidden);
  });

  test.each([true, false])("a hidden door or wall leaves no trace, with sight %s", (sight) => {
    const [plain, secret] = [house(), house()];
    secret.act({ type: "cut", shape: "door", at: at(1, 0), fields: { hidden: true, open: true } });
    secret.act({ type: "draw", shape: "wall", points: line("-5 -1; 9 -1"), fields: { hidden: true } });
    for (const play of [plain, secret]) play.act({ type: "settings", settings: { sight } });
    expect(viewFor(secret.scene, { player: "Léa" })).toEqual(viewFor(plain.scene, { player: "Léa" }));
  });
});

describe("maps and pictures", () => {
  test("a Universal VTT file comes in as one step, less its origin, with its y running down", () => {
    const play = table({ game: "sorcellerie" });
    const { action, picture } = readMap(cellar(), { furniture: true });
    play.act(action);
    expect(viewWalls(play.scene).map(({ name, points }) => [name, points])).toEqual([
      ["Wall 1", line("6 0; 6 -1.5")],
      ["Wall 2", line("6 -3; 6 -6")],
      ["Door 1", line("6 -1.5; 6 -3")],
      ["Furniture 1", line("9 -4.5; 10.5 -4.5; 10.5 -6; 9 -4.5")],
    ]);
    expect(scenes.backdropOf(play.scene)).toEqual({ picture: picture.id, x: 0, y: 0, width: 12, height: 6 });
    play.undo();
    expect([viewWalls(play.scene), scenes.backdropOf(play.scene)]).toEqual([[], undefined]);
    const { scene, pictures } = scenes.unpackScene(scenes.packScene(play.scene, [picture]));
    expect([scene.file, pictures]).toEqual([play.scene.file, [picture]]);
  });

  test("two points and a distance scale a picture", () => {
    const backdrop = scenes.backdropFor(readPicture(png(4, 2)), 10);
    expect(scenes.scaleBackdrop(backdrop, at(0, 0), at(3, -4), 15)).toMatchObject({ width: 30, height: 15 });
  });

  test.each([
    ["text", Buffer.from("hello"), /neither/],
    ["other JSON", Buffer.from('{"a":1}'), /neither/],
    ["half a map", cellar().subarray(0, 90), /cut short/],
    ["a wall of words", cellar({ line_of_sight: [[{ x: "a", y: 1 }]] }), /line_of_sight\.0\.0\.x/],
    ["SVG", Buffer.from('<?xml version="1.0"?>\n<svg xmlns="x"></svg>'), /SVG/],
    ["half a picture", png(9, 9).subarray(0, -14), /damaged/],
    ["a map with half a picture", cellar({ image: png(9, 9).subarray(0, 40).toString("base64") }), /damaged/],
    ["too many pixels", png(1, 1, [10_001, 10_000]), /100 megapixels/],
    ["too many pieces", cellar({ line_of_sight: [Array.from({ length: 20_002 }, (_, x) => at(x, 0))] }), /20,000/],
  ])("refuses %s", (_, bytes, reason) => {
    expect(refusalOf(() => readMap(bytes)).message).toMatch(reason);
  });
});

test("any drawing and fighting can be saved, verified and undone, and sight and fire are mutual", () => {
  const place = fc.record({ x: fc.integer({ min: -1, max: 7 }), y: fc.integer({ min: -2, max: 5 }) });
  const step = fc.tuple(fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)), place, place);
  const actionsOn = (name: string, here, there) => [
    { type: "draw", shape: "wall", points: [here, there] },
    { type: "draw", shape: "room", points: [here, there] },
    { type: "cut", shape: "door", at: here },
    { type: "move-point", from: at(6, 0), to: there },
    { type: "split", name, at: here },
    { type: "erase", names: [name], at: here },
    { type: "move", name, ...here },
    { type: "move", name: "Guard", ...here },
    { type: "door", name, to: "open" },
    { type: "do", rule: "break", target: name, input: { damage: 90, ...here } },
    { type: "do", rule: "throw", actor: "Ada", input: { explosive: "mortar-shell", ...here } },
  ];
  fc.assert(
    fc.property(fc.array(step, { minLength: 12, maxLength: 12 }), (steps) => {
      const play = house();
      play.set("Guard", { player: "Tom" });
      play.act({ type: "settings", settings: { sight: true } });
      for (const [which, wall, here, there] of steps) {
        const [before, walls] = [play.scene, viewWalls(play.scene)];
        try {
          play.act(actionsOn(walls[wall % walls.length]?.name ?? "none", here, there)[which % 11]);
        } catch (error) {
          if (error.name === "Refusal") continue;
          throw error;
        }
        expect(viewScene(undo(play.scene).scene)).toEqual(viewScene(before));
        const [ada, guard] = [play.sheet("Ada"), play.sheet("Guard")];
        const count = wallsCrossed(play.scene, ada, guard).length;
        expect(wallsCrossed(play.scene, guard, ada)).toHaveLength(count);
        for (const player of ["Léa", "Tom"])
          expect(viewFor(play.scene, { player }).entities).toHaveLength(count > 0 ? 1 : 2);
      }
      expect(viewWalls(openScene(saveScene(play.scene)))).toEqual(viewWalls(play.scene));
      expect(scenes.verifyScene(play.scene)).toEqual([]);
    }),
    slowFuzz(15),
  );
});

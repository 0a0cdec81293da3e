import { describe, expect, test } from "vitest";
import { previewAction } from "../../src/scenes.ts";
import { line } from "../scene/maps.ts";
import { refusalOf, table } from "../scene/table.ts";

const working = ({ entries }) => entries.flatMap(({ steps }) => steps.map(({ text }) => text.en)).join("\n");

describe("Sorcellerie", () => {
  /** 10 cm of brick: armour value 13, capacity 120, barrier 20. */
  function yard(wall = {}) {
    const play = table({ game: "sorcellerie" });
    play.add("Wall", "object", { object: "brick-wall", thickness: 10, points: line("-5 0; 0 0; 5 0"), ...wall });
    play.add("Ada", "character", { life: 30, x: 0, y: -1 });
    play.add("Bob", "character", { life: 30, x: 0, y: 1 });
    return play;
  }
  const wound = (play, rest = {}, input = {}) =>
    play.do("hit", { actor: "Ada", target: "Bob", input: { damage: 40, ...input }, ...rest }).entries[0].played.outcome
      .wound;

  test("the text's shot through the door gives 40 in the example", () => {
    const acted = table({ example: "sorcellerie" }).do("hit", { actor: "Corbeau", target: "Lucas", dice: [8] });
    expect(acted.entries[0].played.outcome.wound).toBe(40);
    expect(working(acted)).toContain("Porte, with a barrier value of 12");
  });

  test("barriers add up either way round, a joint counts once, and what is given wins", () => {
    const play = yard();
    play.add("Door", "object", { object: "door", points: line("-1 0.5; 1 0.5") });
    play.add("Desk", "object", { object: "desk", x: 9, y: 9 });
    expect([wound(play), wound(play, { actor: "Bob", target: "Ada" })]).toEqual([9, 9]);
    expect([wound(play, { behind: "Desk" }), wound(play, {}, { barrier: 0 })]).toEqual([34, 40]);
  });

  test("an object on the line is offered as cover", () => {
    const play = yard({ open: true });
    play.add("Desk", "object", { object: "desk", x: 0.2, y: 0.3 });
    const { offers } = previewAction(play.scene, { type: "do", rule: "attack", actor: "Ada", target: "Bob" });
    expect(offers.map(({ behind }) => behind)).toEqual(["Desk"]);
  });

  test("capacity counts for each spot, and a hole leaves the rest standing", () => {
    const play = yard();
    const strike = (spot = {}) => play.do("break", { actor: "Ada", target: "Wall", input: { damage: 73, ...spot } });
    strike();
    strike({ x: 3, y: 0 });
    expect(wound(play)).toBe(20);
    strike();
    expect([play.sheet("Wall").holes, wound(play)]).toEqual([[{ x: 0, y: 0, radius: 1 }], 40]);
    play.move("Bob", 2.4, 1);
    expect(wound(play)).toBe(20);
  });

  test("30 cm of concrete stops a grenade, and walls take no die", () => {
    const play = yard({ object: "concrete-wall", thickness: 30 });
    play.add("Pane", "object", { object: "window", points: line("1 -1; 1 -2") });
    const input = { explosive: "offensive-grenade", x: 0, y: -0.5 };
    const { marks } = previewAction(play.scene, { type: "do", rule: "throw", actor: "Bob", input });
    expect(marks.map(({ shape }) => shape)).toEqual(expect.arrayContaining(["circle", "area"]));
    const acted = play.do("throw", { actor: "Bob", input, dice: [3, 6] });
    expect([play.sheet("Ada").life, play.sheet("Bob").life, play.sheet("Pane").capacity]).toEqual([6, 30, 0]);
    expect(working(acted)).toContain("Wall, with a barrier value of 80");
  });

  test("a dodge takes someone round the end of a wall, and never through it", () => {
    const lifeAt = (x: number) => {
      const play = yard({ points: line("-9 0; 0 0") });
      play.set("Ada", { x, y: -0.5, defence: 9 });
      play.act({ type: "remove", name: "Bob" });
      play.do("explosion", { input: { explosive: "offensive-grenade", x: x - 1, y: -2.5 }, dice: [4] });
      return play.sheet("Ada").life;
    };
    expect([lifeAt(0.5), lifeAt(-4)]).toEqual([30 - (4 * 6 - 20), 30 - 4 * 5]);
  });

  test.each([{ distance: 2 }, { contact: true }])("a blast can't have both a place and %o", (more) => {
    const play = yard();
    const action = { target: "Bob", input: { explosive: "offensive-grenade", x: 10, y: 1, ...more } };
    expect(refusalOf(() => play.do("explosion", action)).field).toBe(Object.keys(more)[0]);
    expect(previewAction(play.scene, { type: "do", rule: "explosion", ...action }).marks).toEqual([]);
  });
});

describe("vehicles", () => {
  const points = line("-100 50; 300 50");

  test("in Avenir, one that goes through leaves a gap of its width, which the next can use", () => {
    const play = table({ game: "avenir" });
    play.add("Wall", "obstacle", { material: "plaster", through: true, points });
    play.add("Car", "vehicle", { speed: 72, spaces: 20, width: 2, x: 0, y: 0, heading: 0 });
    play.next();
    const { played } = play.do("obstacle", { actor: "Car", target: "Wall" }).entries[0];
    expect([played.request.input.material, played.options.impact]).toEqual(["plaster", [0, 49, 0, 50]]);
    expect([play.sheet("Wall").holes, play.sheet("Car").y]).toEqual([[{ x: 0, y: 50, radius: 1 }], 51]);
    play.act({ type: "remove", name: "Car" });
    play.add("Van", "vehicle", { speed: 72, width: 2, x: 0, y: 0, heading: 0 });
    play.next();
    expect(play.due()).toEqual([]);
  });

  test.each([
    ["kindust", "obstacle", { speed: 120 }, [49, 49, 49, 50]],
    ["deadlands", "wall", { pace: 100 }, [48, 48, 48, 50]],
  ])("in %s, one meets a wall at the true place", (game, kind, moving, impact) => {
    const play = table({ game });
    play.add("Wall", kind, { points });
    play.add("Car", "vehicle", { ...moving, x: 0, y: 0, heading: 45 });
    play.next();
    expect(play.due().find(({ target }) => target === "Wall").input.impact).toEqual(impact);
  });
});

describe("Deadlands guns", () => {
  function siege() {
    const play = table({ game: "deadlands" });
    play.add("Wall", "wall", { durability: 20, points: line("-9 10; 9 10") });
    play.add("Gun", "gun", { damageDice: "3d20", x: 0, y: 0 });
    play.add("Joe", "character", { x: 0, y: 20 });
    return play;
  }
  const shot = { actor: "Gun", target: "Joe", input: { trait: "1d12" }, dice: [11] };

  test("a ball stops at a wall, and opens 50 cm for each multiple of its durability", () => {
    const play = siege();
    play.do("artillery", shot);
    const task = play.due().find(({ rule }) => rule === "deadlands.wall");
    play.follow(task.number, { input: { damage: 45 } });
    expect(play.sheet("Wall").holes).toEqual([{ x: 0, y: 10, radius: 0.5 }]);
    play.set("Gun", { loaded: true });
    play.do("artillery", shot);
    expect(play.due().map(({ target }) => target)).toContain("Joe");
  });

  test("canister wounds nobody behind a wall", () => {
    const play = siege();
    play.add("Sam", "character", { x: 1, y: 15 });
    expect(play.do("canister", shot).entries).toHaveLength(1);
    expect(play.due().map(({ target }) => target)).not.toContain("Joe");
  });
});

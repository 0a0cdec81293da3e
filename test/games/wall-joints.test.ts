import { expect, test } from "vitest";
import { line } from "../scene/maps.ts";
import { table } from "../scene/table.ts";

/** 10 cm of brick has a barrier value of 20, and 30 cm of concrete one of 80. */
function yard(...walls) {
  const play = table({ game: "sorcellerie" });
  for (const [rank, [points, object = "brick-wall", thickness = 10]] of walls.entries())
    play.add(`Wall ${rank}`, "object", { object, thickness, points: line(points) });
  play.add("Ada", "character", { life: 30, x: 0.5, y: -20 });
  play.add("Bob", "character", { life: 30, x: 0.5, y: 1 });
  return play;
}

test.each([
  ["lies over it", ["-5 0; 5 0"], 0],
  ["joins it", ["0 0; 5 0"], 0],
  ["stands just behind it", ["-5 0.5; 5 0.5"], 20],
  ["is of another material", ["0 0; 5 0", "concrete-wall", 30], 80],
])("a hole beside a wall that %s", (_, other, barrier) => {
  const play = yard(["-5 0; 0 0"], other);
  play.do("break", { actor: "Ada", target: "Wall 0", input: { damage: 500, x: -0.2, y: 0 } });
  const [{ played }] = play.do("hit", { actor: "Ada", target: "Bob", input: { damage: 1 } }).entries;
  expect(played.request.input.barrier ?? 0).toBe(barrier);
});

test.each([
  ["explosion", { target: "Wall 0" }, {}],
  ["throw", {}, { x: 0.5, y: 0 }],
])("a grenade on a wall goes off on its sender's side: %s", (rule, parts, place) => {
  const play = yard(["-9 0; 9 0", "concrete-wall", 30]);
  play.do(rule, { actor: "Ada", ...parts, input: { explosive: "offensive-grenade", ...place } });
  expect(play.sheet("Bob").life).toBe(30);
});

test("a car that is thrown back stops at the wall behind it", () => {
  const play = table({ game: "kindust" });
  for (const y of [5, -3]) play.add(`Wall ${y}`, "obstacle", { points: line(`-9 ${y}; 9 ${y}`) });
  play.add("Car", "vehicle", { speed: 120, x: 0, y: 0 });
  play.next();
  play.do("collision", { actor: "Car", target: "Wall 5" });
  expect(play.sheet("Car").y).toBe(-2);
});

function street(heading) {
  const play = table({ game: "avenir" });
  play.add("Car", "vehicle", { speed: 100, spaces: 60, structure: 9000, x: 0, y: 0, heading });
  return play;
}
const PLASTER = { material: "plaster", through: true };

test("a car that goes through at 60° from square leaves a gap of twice its width", () => {
  const play = street(60);
  play.add("Wall", "obstacle", { ...PLASTER, points: line("-50 5; 50 5") });
  play.next();
  play.do("obstacle", { actor: "Car", target: "Wall" });
  expect(play.sheet("Wall").holes).toMatchObject([{ radius: 2 }]);
});

test("a car that is wider than the door it breaks meets the wall around it", () => {
  const play = street(0);
  play.add("Wall", "obstacle", { material: "brick", points: line("-9 5; 9 5") });
  play.add("Door", "obstacle", { ...PLASTER, fixture: "door", points: line("-0.5 5; 0.5 5") });
  play.next();
  play.do("obstacle", { actor: "Car", target: "Door" });
  expect(play.sheet("Car").y).toBeLessThan(5);
  expect(play.due()).toContainEqual(expect.objectContaining({ rule: "avenir.obstacle", target: "Wall" }));
});

test("in Deadlands, a wall that stops a ball is in the headline, and one that a bomb meets leaves its damage open", () => {
  const play = table({ game: "deadlands" });
  play.act({ type: "draw", shape: "wall", points: line("-9 0; 9 0") });
  play.add("Ada", "character", { artillery: "1d12", throwing: "1d12", x: 0, y: -1 });
  play.add("Bob", "character", { x: 0, y: 1 });
  const shot = play.do("artillery", { actor: "Ada", target: "Bob", input: { damageDice: "3d12" }, dice: [11] });
  expect(shot.entries[0].headline.en).toBe("A wall stops the shot.");
  expect(play.follow(1).entries[0].played.request.input.durability).toBe(20);
  play.undo();
  play.undo();
  play.do("bomb", { actor: "Ada", target: "Bob", input: { blast: 10, method: "thrown" }, dice: [11] });
  expect(play.due().map(({ target, optional }) => [target, optional])).toEqual([
    ["Bob", false],
    ["Ada", true],
  ]);
});

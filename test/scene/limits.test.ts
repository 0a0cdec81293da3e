import { expect, it } from "vitest";
import { simulate } from "../../src/chance/simulate.ts";
import { run } from "../../src/index.ts";
import { outline } from "../../src/scene/file/json.ts";
import { readPicture } from "../../src/scene/pictures/picture.ts";
import { act, createScene, importSheet } from "../../src/scenes-api.ts";
import { png } from "./maps.ts";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const inGame = (game, action) => act(createScene({ game, seed: 1 }), action);
const sheet = (text, options) => importSheet(createScene({ game: "starship" }), text, options);
const padded = (text, length) => text.padEnd(length, " ");
const log = (entries) => outline(Buffer.from(`{"log": [\n${entries}\n]}`), "log");

function roll(expression, more = { seed: 1 }) {
  const { error } = run({ rule: "dice.roll", input: { expression }, ...more });
  if (error) throw error;
}

/** A simulation is judged by its first runs, so this one is stopped there. */
function draws(total) {
  const enough = new Error();
  const onProgress = () => {
    throw enough;
  };
  try {
    const options = { given: { dice: [], cards: [] }, seed: 1, runs: Math.ceil(total / 1000), fields: [], onProgress };
    simulate(options, (chance) => [chance.sum({ count: 1000, sides: 6 }, {})]);
  } catch (error) {
    if (error !== enough) throw error;
  }
}

// The figures are those of docs/limits.md.
it.each([
  ["characters of an expression", 1000, (n) => roll("1".padStart(n, "0"))],
  ["brackets", 50, (n) => roll(`${"(".repeat(n)}1${")".repeat(n)}`)],
  ["dice", 100_000, (n) => roll(`${n}d6`)],
  ["faces of a die", 1_000_000, (n) => roll(`d${n}`)],
  ["a figure", 2 ** 53 - 1, (n) => roll(`${n}`)],
  ["faces drawn on average", 200_000, (n) => roll(`${50_000 - (n % 2)}d4rr<4${n % 2 ? "+5d6" : ""}`)],
  ["faces given", 200_000, (n) => roll("100000d2ro=1", { dice: many(n, () => 1) })],
  ["a seed", 2 ** 53 - 1, (seed) => roll("d6", { seed })],
  ["dice of a simulation", 2e9, draws],
  ["lines of CSV", 100_000, (n) => sheet(`name,kind\nMoon,planet\n${"\n".repeat(n - 2)}`)],
  ["lines of CSV from Windows", 100_000, (n) => sheet(`name,kind\r\n${"\r\n".repeat(n - 2)}Moon,planet\r\n`)],
  ["lines of CSV with no last end", 100_000, (n) => sheet(`name,kind\n${"\n".repeat(n - 2)}Moon,planet`)],
  ["bytes of a sheet", 4_000_000, (n) => sheet(padded('[{"name": "Moon", "kind": "planet"}]', n))],
  ["bytes of YAML", 400_000, (n) => sheet(padded("- {name: Moon, kind: planet}", n))],
  ["entities", 2000, (n) => sheet(`name,kind\n${many(n, (index) => `Moon ${index},planet\n`).join("")}`)],
  ["levels of JSON", 32, (n) => outline(Buffer.from("[".repeat(n) + "]".repeat(n)))],
  ["values of an entry", 400_000, (n) => log(`[${many(n, () => "[]")}]`)],
  ["entries", 500_000, (n) => log(many(n, () => "{}"))],
  ["pixels", 10_000, (n) => readPicture(png(1, 1, [10_000, n]))],
  ["characters of a name", 100, (n) => inGame("starship", { type: "add", kind: "planet", name: "a".repeat(n) })],
  ["characters of a note", 10_000, (n) => inGame("starship", { type: "next", note: "a".repeat(n) })],
  ["copies", 100, (count) => inGame("starship", { type: "add", kind: "planet", name: "Moon", count })],
  ["days of a wait", 3650, (days) => inGame("deadlands", { type: "wait", days })],
  ["hours of a wait", 3650 * 24, (hours) => inGame("deadlands", { type: "wait", hours })],
  [
    "pieces of wall",
    20_000,
    (n) => inGame("sorcellerie", { type: "map", walls: [many(n + 1, (x) => ({ x, y: x % 2 }))] }),
  ],
])("the limit on %s admits %d, and no more", (_, limit, attempt) => {
  attempt(limit);
  expect(() => attempt(limit + 1)).toThrow(
    expect.objectContaining({ code: expect.stringMatching(/^(too-large|bad-input|bad-request)$/) }),
  );
});

it("reads back an entry of 16,000,000 bytes, which is the largest that is written", () => {
  const entry = (bytes) => `"${"a".repeat(bytes - 2)}"`;
  expect(log(entry(16_000_000)).closed).toBe(true);
  expect(() => log(entry(16_000_010))).toThrow("too intricate");
});

import { expect, it } from "vitest";
import { ACTION } from "../../src/scene/actions/check-action.ts";
import { obey } from "../../src/scenes.ts";
import { after, brawl, hosting, placeAt, ROLL, until } from "./hosting.ts";

const at = (x, y) => ({ x, y });
const ROW = { name: "Gourdin", damage: "1d6" };

/** Léa's Ana stands by a door, with a knife. There is something to undo, and to redo. */
const start = () =>
  obey(
    after(
      brawl(),
      ...["Ana", "Thug"].map((name) => ({
        type: "set",
        name,
        fields: { weapon: "knife", base: 5, strength: 1, dodge: 4 },
      })),
      { type: "draw", shape: "wall", name: "Wall", points: [at(-5, -3), at(5, -3)] },
      { type: "draw", shape: "door", name: "Door", points: [at(-1, -1), at(0, -1)] },
      { type: "keep-model", name: "Thug", as: "Model" },
      { type: "add-scene", title: "Later" },
      ROLL,
    ),
    { type: "undo" },
  ).scene;

/** What each type is tried with, as near as can be to something that Léa might claim as hers. */
const SAMPLES = {
  add: { name: "Ally", kind: "character" },
  "keep-model": { name: "Ana" },
  "remove-model": { name: "Model" },
  import: { entities: [{ name: "Ally", kind: "character" }] },
  remove: { name: "Ana" },
  rename: { name: "Ana", to: "Anna" },
  set: { name: "Ana", fields: { life: 99 } },
  "set-many": { names: ["Ana"], fields: { life: 99 } },
  move: { name: "Ana", x: 0, y: 1 },
  draw: { shape: "wall", points: [at(0, 5), at(1, 5)] },
  cut: { shape: "door", at: at(0, -3) },
  "move-point": { from: at(5, -3), to: at(6, -3) },
  split: { name: "Wall", at: at(2, -3) },
  erase: { names: ["Wall"] },
  door: { name: "Door", to: "open" },
  backdrop: { backdrop: null },
  map: { walls: [[at(0, 5), at(1, 5)]] },
  settings: { settings: { sight: true } },
  rulings: { rulings: {} },
  homebrew: { table: "melee", rows: [ROW] },
  dismiss: { which: 1 },
  drive: { name: "Thug", move: "brake" },
  dice: { player: "Léa", physical: true },
  done: { name: "Ana" },
  "add-scene": { title: "Elsewhere" },
  "rename-scene": { title: "Here" },
  "remove-scene": { scene: "Later" },
  go: { to: "Later" },
  do: { rule: "attack", actor: "Ana", target: "Thug" },
  follow: { which: 1 },
  volley: { actors: ["Ana"], target: "Thug" },
  note: { entry: 1, note: "Mine" },
  title: { title: "Mine" },
};

const COMMANDS = [...ACTION.def.options.flatMap(({ shape }) => shape.type.def.values), "undo", "redo", "title"];
const HERS = ["move", "door", "done", "do"];

function codeOf(call) {
  try {
    return call() && "done";
  } catch ({ code }) {
    return code;
  }
}

const outcome = (promise) =>
  promise.then(
    () => "done",
    ({ code }) => code,
  );

async function seated(scene) {
  const host = await hosting(scene);
  const places = await Promise.all(["master", "Léa", "Tom", "screen", "invite"].map((who) => placeAt(host.link(who))));
  return { ...host, places };
}

it.each(COMMANDS)("%s is the game master's, and a player's only if it is one of theirs", async (type) => {
  const [scene, command] = [start(), { type, ...SAMPLES[type] }];
  const {
    table,
    places: [master, lea, ...others],
  } = await seated(scene);
  const before = table.scene;
  for (const place of others) expect(await outcome(place.request(command))).toBe("not-allowed");
  expect(table.scene).toBe(before);
  expect(await outcome(lea.request(command))).toBe(HERS.includes(type) ? "done" : "not-allowed");
  if (HERS.includes(type)) await master.request({ type: "undo" });
  else expect(table.scene).toBe(before);
  expect(await outcome(master.request(command))).toBe(codeOf(() => obey(scene, command)));
});

it.each([
  [{ type: "pause", paused: false }, ["master"]],
  [{ type: "revoke", player: "Tom" }, ["master"]],
  [{ type: "revoke", link: "screen" }, ["master"]],
  [{ type: "admit" }, ["master"]],
  [{ type: "turn-away" }, ["master"]],
  [{ type: "channel", url: null }, ["master"]],
  [{ type: "point", x: 0, y: 0 }, ["player", "player", "master"]],
  [{ type: "ask", name: "Zoé" }, ["guest"]],
])("%j is for %j alone", async (request, roles) => {
  const { places } = await seated(brawl());
  await places.at(-1).request({ type: "ask", name: "Zoé" });
  const guest = (await until(() => places[0].get().company?.guests[0])).id;
  const granted = [];
  for (const place of places.toReversed())
    if ((await outcome(place.request({ ...request, guest }))) === "done") granted.push(place.get().standing.role);
  expect(granted).toEqual(roles);
});

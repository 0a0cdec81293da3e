import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { act, createScene, saveScene } from "../dist/lib/scene/index.js";
import { atMost, figure, interleaved, median, ms, printSection } from "./lib/report.js";

const ROUNDS = 3;
const HEAP = "--max-old-space-size=256";
const fracas = join(import.meta.dirname, "../dist/cli/main.js");
const folder = mkdtempSync(join(tmpdir(), "fracas-bench-"));

const after = (game, ...actions) =>
  actions.reduce((scene, action) => act(scene, action).scene, createScene({ game, seed: 1 }));
const importOf = (count, entityAt) => ({
  type: "import",
  entities: Array.from({ length: count }, (_, rank) => entityAt(rank)),
});

function command(text, words) {
  const file = join(folder, "scene.json");
  writeFileSync(file, text);
  const start = performance.now();
  const { status } = spawnSync(process.execPath, [HEAP, fracas, "scene", words[0], file, ...words.slice(1)], {
    stdio: "ignore",
  });
  assert.equal(status, 0, words.join(" "));
  return performance.now() - start;
}

const car = (rank) => ({
  name: `Car ${rank}`,
  kind: "vehicle",
  fields: { speed: 60 + (rank % 40), x: 4 * (rank % 8), y: 40 * Math.floor(rank / 8) },
});
const traffic = (count) => after("kindust", importOf(count, car));

/** Each order that comes from so far brings five things due. */
const order = (rank) => ({
  name: `Order ${rank}`,
  kind: "order",
  fields: { arrivalDay: 2, miles: 20_000, reliability: 15 },
});
const deliveries = (count) => after("deadlands", importOf(count / 5, order), { type: "wait", days: 1 });

const wagon = (rank) => [
  { name: `Driver ${rank}`, kind: "character", fields: { quickness: "2d6", driving: "3d8" } },
  {
    name: `Wagon ${rank}`,
    kind: "vehicle",
    fields: { driver: `Driver ${rank}`, pace: 10, cruise: 20, x: 9 * rank, y: 0 },
  },
];
function convoy(count) {
  const entities = Array.from({ length: count }, (_, rank) => wagon(rank)).flat();
  const scene = after("deadlands", { type: "import", entities }, { type: "next" });
  // One deck can't deal to so many.
  return act(scene, { type: "dismiss", which: count + 1 }).scene;
}

const WORKS = [
  ["`set`, among 2,000 vehicles", traffic, 2000, ["set", "Car 1", "x=-50"]],
  ["`next`, for 2,000 vehicles", traffic, 2000, ["next"]],
  ["`show --public`, of 2,000 vehicles", traffic, 2000, ["show", "--public"]],
  ["`follow all`, of 5,000 things due", deliveries, 5000, ["follow", "all"]],
  ["`follow all`, of the paces of 1,000 driven wagons", convoy, 1000, ["follow", "all"]],
];

printSection(
  "Large scenes",
  `Each \`fracas scene\` command as a whole process in a 256 MB heap, at its limit and at a tenth of it; the median of ${ROUNDS}.`,
  ["Work", "A tenth", "At the limit", "Ratio", "Target"],
  WORKS.map(([name, build, size, words]) => {
    const calls = [size / 10, size].map((count) => saveScene(build(count))).map((text) => () => command(text, words));
    const [small, large] = interleaved(ROUNDS, calls).map(median);
    return [name, ms(small), ms(large), ...atMost(large / small, 15)];
  }),
);

/** A file just under 50 MB, of one action's entry again and again. */
function filledWith(action) {
  const { file } = act(createScene({ example: "fleet-battle", seed: 1 }), action).scene;
  const entry = { ...file.log[0], changes: file.log[0].changes.filter(({ op }) => op === "set" || op === "turn") };
  const count = Math.min(499_000, Math.floor(49_900_000 / (Buffer.byteLength(JSON.stringify(entry)) + 2)));
  return [saveScene({ file: { ...file, cursor: count, log: Array(count).fill(entry) } }), count];
}

const COMMANDS = [["next"], ["log", "--format", "json"], ["log"], ["log", "--public"], ["verify"]];
const FILLINGS = {
  Attacks: { type: "do", rule: "attack", actor: "Aurore", target: "Implacable", dice: [15] },
  Overrides: { type: "set", name: "Aurore", fields: { x: 2 } },
  "Overrides that change nothing": { type: "set", name: "Aurore", fields: {} },
};

printSection(
  "A file at its limit",
  "Each command once, in a 256 MB heap, on a file of 49.9 MB.",
  ["Entries", "Count", ...COMMANDS.map((words) => `\`${words.join(" ")}\``)],
  Object.entries(FILLINGS).map(([name, action]) => {
    const [text, count] = filledWith(action);
    return [name, figure(count), ...COMMANDS.map((words) => ms(command(text, words)))];
  }),
);
rmSync(folder, { recursive: true });

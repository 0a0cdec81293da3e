import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { act, createScene, openScene, saveScene } from "../dist/lib/scene/index.js";
import { atMost, figure, interleaved, median, ms, printSection } from "./lib/report.js";

const ROUNDS = 5;
const SIZES = [1000, 10_000];
const fracas = join(import.meta.dirname, "../dist/cli/main.js");
const folder = mkdtempSync(join(tmpdir(), "fracas-bench-"));

const SHOT = { type: "do", rule: "attack", actor: "Aurore", target: "Implacable", chain: true };
const REPAIR = { type: "set", name: "Implacable", fields: { pendingDamage: 0 } };

function battleOf(entries) {
  let scene = createScene({ example: "fleet-battle", seed: 1 });
  for (let turn = 0; scene.file.cursor < entries; turn++) scene = act(scene, turn % 5 === 4 ? REPAIR : SHOT).scene;
  return saveScene(scene);
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function command(text, ...words) {
  const file = join(folder, "scene.json");
  writeFileSync(file, text);
  const args = [fracas, "scene", words[0], file, ...words.slice(1)];
  return timed(() => assert.equal(spawnSync(process.execPath, args).status, 0));
}

const files = SIZES.map(battleOf);
const WORKS = {
  "`openScene`": (text) => timed(() => openScene(text)),
  "`act`, then `saveScene`": (text) => {
    const scene = openScene(text);
    return timed(() => saveScene(act(scene, SHOT).scene));
  },
  "`fracas scene show`, the whole process": (text) => command(text, "show"),
  "`fracas scene do`, the whole process": (text) =>
    command(text, "do", "attack", "--actor", "Aurore", "--target", "Vigie"),
};

const rows = Object.entries(WORKS).map(([name, work]) => {
  const calls = files.map((text) => () => work(text));
  const [small, large] = interleaved(ROUNDS, calls).map(median);
  return [name, ms(small), ms(large), ...atMost(large / small, 15)];
});
rmSync(folder, { recursive: true });

const sizes = files.map((text) => `${figure(Buffer.byteLength(text) / 1e6)} MB`).join(" and ");
printSection(
  "Scenes",
  `Opening and appending to a log of attacks and their damage rolls (${sizes}); the median of ${ROUNDS}.`,
  ["Work", ...SIZES.map((size) => `${figure(size)} entries`), "Ratio", "Target"],
  rows,
);

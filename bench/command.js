import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { atMost, figure, interleaved, median, ms, printSection } from "./lib/report.js";

const ROUNDS = 41;
const root = join(import.meta.dirname, "..");
const fracas = join(root, JSON.parse(readFileSync(join(root, "package.json"), "utf8")).bin.fracas);

// Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

function timeProcess(...words) {
  const start = performance.now();
  assert.equal(spawnSync(process.execPath, words, { env }).status, 0);
  return performance.now() - start;
}

const [ours, bare] = interleaved(ROUNDS, [() => timeProcess(fracas, "roll", "3d6"), () => timeProcess("-e", "0")]).map(
  median,
);
printSection(
  "Starting the command",
  `The whole process; the median of ${ROUNDS}.`,
  ["`fracas roll 3d6`", "`node -e 0`", "Ratio", "Target"],
  [[ms(ours), ms(bare), ...atMost(ours / bare, 2.2)]],
);

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const CHUNK = 1000;
const lineFor = (seed) => `${JSON.stringify({ rule: "sorcellerie.hit", input: { weapon: "Katana" }, seed })}\n`;

function* requests(count) {
  for (let from = 0; from < count; from += CHUNK) {
    yield Array.from({ length: CHUNK }, (_, index) => lineFor(from + index)).join("");
  }
}

async function timeBatch(count) {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_MEMORY, fracas, "batch"], { env });
  const [closed, kilobytes] = [once(child, "close"), text(child.stderr)];
  Readable.from(requests(count)).pipe(child.stdin);
  let answered = 0;
  for await (const line of createInterface({ input: child.stdout })) if (line.startsWith('{"ok":true')) answered++;
  await closed;
  assert.equal(answered, count);
  const time = performance.now() - start;
  return [figure(count), ms(time), figure((1000 * count) / time), `${figure((await kilobytes) / 1024)} MB`];
}

printSection(
  "Batches",
  "`fracas batch` on seeded `sorcellerie.hit` requests, from a pipe to a pipe; the whole process, once.",
  ["Lines", "Time", "Lines a second", "Peak memory"],
  [await timeBatch(10_000), await timeBatch(100_000), await timeBatch(1_000_000)],
);

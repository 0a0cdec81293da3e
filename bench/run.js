// Runs each section of the benchmark in its own process. A section is a script of this folder, or a folder with an
// index.js, that prints Markdown. `npm run bench -- odds rolls` runs only those.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus, loadavg, totalmem, type } from "node:os";
import { join, parse } from "node:path";

const FIRST = ["odds", "rolls", "sweep", "limits", "command", "scenes", "ground", "motion", "scale", "campaign"];
const NOT_SECTIONS = ["run", "lib", "node_modules"];

const place = ({ name }) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length);
const sections = readdirSync(import.meta.dirname, { withFileTypes: true })
  .map((entry) => ({
    name: parse(entry.name).name,
    script: join(import.meta.dirname, entry.name, entry.isDirectory() ? "index.js" : ""),
  }))
  .filter(({ name, script }) => !NOT_SECTIONS.includes(name) && /\.m?js$/.test(script) && existsSync(script))
  .sort((first, second) => place(first) - place(second));

const asked = process.argv.slice(2);
const names = sections.map(({ name }) => name);
const unknown = asked.find((name) => !names.includes(name));
if (unknown) {
  console.error(`There is no section "${unknown}"; ask for ${names.join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
console.log(
  `Measured by \`npm run bench\` on ${machine}, Node ${process.versions.node}, at a load of ${loadavg()[0].toFixed(1)}.\n`,
);

for (const { name, script } of sections) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  if (spawnSync(process.execPath, [script], { stdio: "inherit" }).status !== 0) process.exitCode = 1;
}

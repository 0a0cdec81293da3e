import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";

const INSTALL_TIMEOUT = 1_200_000;
const root = mkdtempSync(join(tmpdir(), "fracas-package-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

// npm hands its own settings to the scripts that it runs, and they would tie an install to this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package|lifecycle)|^NODE_ENV$/.test(name)),
);

function inFolder(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

// On Windows, npm and the commands that it installs are batch files, which only a shell can start.
const npm = (cwd, ...args) =>
  process.env.npm_execpath
    ? inFolder(cwd, process.execPath, process.env.npm_execpath, ...args)
    : inFolder(cwd, "npm", ...args);

/** A repository of the working tree, so that what is not committed yet is tested too. */
function repository() {
  const folder = join(root, "repository");
  const files = inFolder(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  inFolder(folder, "git", "init", "--quiet");
  inFolder(folder, "git", "add", "--all");
  inFolder(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "--message=test",
  );
  return `git+${pathToFileURL(folder)}`;
}

/** From a copy: packing runs the build, which would empty dist/ under the other tests. */
function tarball() {
  const folder = join(root, "packed");
  for (const name of ["dist", "README.md", "LICENSE"]) cpSync(name, join(folder, name), { recursive: true });
  cpSync("package.json", join(folder, "package.json"));
  npm(folder, "pkg", "delete", "scripts.prepare");
  return join(folder, npm(folder, "pack", "--silent").trim());
}

const PROGRAM = `
import { catalog, parseDice, run, seeded } from "fracas";
import { join, type Seat } from "fracas/live";
import { act, createScene, viewScene } from "fracas/scene";

const response = run({ rule: "avenir.collision", input: { speedA: 90, speedB: 50, angle: 180, spacesA: 60, spacesB: 40 } });
const speed: number = response.ok ? response.outcome.impactSpeed : 0;
// @ts-expect-error: the types know each rule's inputs
run({ rule: "avenir.collision", input: { sped: 90 } });
const round: number = viewScene(act(createScene({ game: "avenir" }), { type: "next" }).scene).round;
const seat: Seat | string = await join("no link").catch(({ code }) => String(code));
export const found = [seat, speed, round, parseDice("3d1+2").roll(seeded(1)), catalog("fr")[0]?.input.type];
`;

const PLAYER = `
import { join } from "fracas/live";

const seat = await join(process.argv[1]);
await seat.send({ type: "do", rule: "dice.roll", input: { expression: "3d1+2" } });
console.log(JSON.stringify({ names: seat.view.entities.map(({ name }) => name), rule: seat.view.log.at(-1).rule }));
seat.close();
`;

it("passes publint", async () => {
  const { messages } = await publint({ pack: false, level: "warning" });
  expect(messages).toEqual([]);
});

describe.each([
  ["a tarball", tarball],
  ["a git URL", repository],
])("installed from %s", (name, source) => {
  const folder = join(root, name.replaceAll(" ", "-"));
  const main = join(folder, "node_modules/fracas/dist/cli/main.js");
  const fracas = (...args) => inFolder(folder, process.execPath, main, ...args);

  /** The first line that a server prints. */
  async function started(...args) {
    const server = spawn(process.execPath, [main, ...args, "--host", "127.0.0.1", "--port", "0"], { cwd: folder, env });
    const ended = once(server, "exit");
    onTestFinished(() => server.kill() && ended);
    return String(await once(createInterface(server.stdout), "line"));
  }

  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund", source());
  }, INSTALL_TIMEOUT);

  it("gives the command, scenes included", () => {
    const rolled = npm(folder, "exec", "--offline", "--no", "--", "fracas", "roll", "2d6", "--dice", "3,4", "--json");
    expect(JSON.parse(rolled).outcome.total).toBe(7);
    fracas("scene", "new", "scene.json", "--example", "starship");
    fracas("scene", "next", "scene.json");
    expect(JSON.parse(fracas("scene", "show", "scene.json", "--json")).phase).toBe("movement");
  });

  it("serves the web app, without its libraries", async () => {
    const page = await fetch(/http:\S+/.exec(await started("serve"))[0]);
    expect(await page.text()).toContain("<title>Fracas");
    expect(["react", "vite", "idb"].filter((one) => existsSync(join(folder, "node_modules", one)))).toEqual([]);
  });

  it("hosts a table, at which a player joins and resolves a rule", async () => {
    fracas("scene", "new", "table.json", "--game", "sorcellerie");
    fracas("scene", "add", "table.json", "Ana", "--kind", "character", "player=Léa");
    const { url, tables } = JSON.parse(await started("host", "table.json", "--json"));
    expect(await (await fetch(url)).text()).toContain("<title>Fracas");
    const seen = inFolder(folder, process.execPath, "--input-type=module", "-e", PLAYER, tables[0].seats.Léa);
    expect(JSON.parse(seen)).toEqual({ names: ["Ana"], rule: "dice.roll" });
    expect(fracas("scene", "log", "table.json", "--lang", "en")).toContain("Total: 5.");
  });

  it("gives every library entry, with types that need neither Node's nor the DOM's", () => {
    writeFileSync(join(folder, "program.ts"), PROGRAM);
    const flags = ["--strict", "--module", "nodenext", "--lib", "es2023", "--target", "es2023"];
    inFolder(folder, process.execPath, resolve("node_modules/typescript/bin/tsc6"), ...flags, "program.ts");
    const show = 'console.log(JSON.stringify((await import("./program.js")).found))';
    expect(JSON.parse(inFolder(folder, process.execPath, "--input-type=module", "-e", show))).toEqual([
      "bad-input",
      140,
      2,
      5,
      "object",
    ]);
  });
});

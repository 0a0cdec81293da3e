import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, statSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { environment, fracas, MAIN, output, start, words } from "./fracas.ts";
import { sceneFolder } from "./scene-folder.ts";

const STALL = fileURLToPath(new URL("stall.cjs", import.meta.url));
const PATIENTLY = { timeout: 60_000 };

const names = (scene) => scene.json("show").entities.map(({ name }) => name);

/** A command that holds the lock, and has written half of the scene. */
async function stalledWriter(scene) {
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(STALL)}` };
  const writer = start(scene.line("add Stalled --kind planet"), { cwd: scene.cwd, env });
  await vi.waitUntil(() => writer.printed.stderr.includes("stalled"), PATIENTLY);
  return writer;
}

describe("new", () => {
  test("never overwrites a file, nor writes through a link", () => {
    const scene = sceneFolder();
    const before = scene.text();
    symlinkSync("elsewhere.json", join(scene.cwd, "link.json"));
    for (const file of ["scene.json", "link.json"]) {
      const { status, stderr } = fracas(`scene new ${file} --game starship`, { cwd: scene.cwd });
      expect([status, stderr]).toEqual([2, expect.stringContaining("already exists")]);
    }
    expect([scene.text(), scene.files()]).toEqual([before, ["link.json", "scene.json"]]);
  });

  test("says that a folder is missing", () => {
    const { status, stderr } = fracas("scene new nowhere/scene.json --game starship", { cwd: sceneFolder().cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining("no such file or folder")]);
  });
});

describe("a write", () => {
  test("keeps the file's mode and its links, and leaves nothing else", () => {
    const scene = sceneFolder("--game starship");
    chmodSync(scene.path, 0o640);
    symlinkSync("scene.json", join(scene.cwd, "link.json"));
    output("scene add link.json Moon --kind planet", { cwd: scene.cwd });
    expect(names(scene)).toEqual(["Moon"]);
    expect(statSync(scene.path).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(scene.cwd, "link.json")).isSymbolicLink()).toBe(true);
    expect(scene.files()).toEqual(["link.json", "scene.json"]);
  });

  const onLinux = test.runIf(process.platform === "linux");

  onLinux.each(["scene add scene.json Moon --kind planet", "scene new other.json --example starship"])(
    "that runs out of room changes nothing: %s",
    (line) => {
      const scene = sceneFolder();
      const before = scene.text();
      const limited = ["--fsize=512", process.execPath, MAIN, ...words(line)];
      const { status, stderr } = spawnSync("prlimit", limited, {
        cwd: scene.cwd,
        env: environment(),
        encoding: "utf8",
      });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^Can’t write .*Nothing has changed\.\n$/)]);
      expect([scene.text(), scene.files()]).toEqual([before, ["scene.json"]]);
    },
  );

  test("that is killed changes nothing, and its lock goes with the next command, however fresh it looks", async () => {
    const scene = sceneFolder("--game starship");
    const before = scene.text();
    const { child } = await stalledWriter(scene);
    // It stays uncollected during the next commands, and its lock never ages: only its death can free the scene.
    child.kill("SIGKILL");
    const lock = join(scene.cwd, scene.files()[0]);
    utimesSync(lock, new Date(), new Date(Date.now() + 15_000));
    expect(scene.text()).toBe(before);
    scene.output("add Moon --kind planet");
    expect([names(scene), scene.files()]).toEqual([["Moon"], ["scene.json"]]);
  });

  test("that is interrupted by Ctrl-C ends quietly, and leaves nothing", async () => {
    const scene = sceneFolder();
    const before = scene.text();
    const { child, ended } = await stalledWriter(scene);
    child.kill("SIGINT");
    expect(await ended).toMatchObject({ signal: "SIGINT", stderr: "stalled\n" });
    expect([scene.text(), scene.files()]).toEqual([before, ["scene.json"]]);
  });
});

describe("commands at once", () => {
  test("all take effect, even past a dead writer's lock", async () => {
    const scene = sceneFolder("--game starship");
    const dead = await stalledWriter(scene);
    dead.child.kill("SIGKILL");
    await dead.ended;
    const moons = Array.from({ length: 12 }, (_, index) => `Moon${index}`);
    const writers = moons.map((name) => start(scene.line(`add ${name} --kind planet`), { cwd: scene.cwd }).ended);
    expect((await Promise.all(writers)).map(({ status }) => status)).toEqual(moons.map(() => 0));
    expect([names(scene).sort(), scene.files()]).toEqual([moons.sort(), ["scene.json"]]);
  });

  test("one that hangs loses its lock, and is refused when it wakes", async () => {
    const scene = sceneFolder("--game starship");
    const { child, ended } = await stalledWriter(scene);
    utimesSync(join(scene.cwd, scene.files()[0]), 0, 0);
    scene.output("add Moon --kind planet");
    child.stdin.end("\n");
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("has changed nothing") });
    expect(names(scene)).toEqual(["Moon"]);
  });

  test("a question holds no lock, and its answer is not applied to a scene that has moved on", async () => {
    const scene = sceneFolder("--game starship");
    const { child, printed, ended } = start(scene.line("do roll --expression d6 --ask"), { cwd: scene.cwd });
    await vi.waitUntil(() => printed.stderr, PATIENTLY);
    expect(scene.files()).toEqual(["scene.json"]);
    scene.output("add Moon --kind planet");
    child.stdin.end("4\n");
    expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining("changed while") });
    expect(scene.json("log")).toHaveLength(1);
  });
});

describe("a file", () => {
  test.each([
    ["cut short", (text) => text.slice(0, 500), "cut short"],
    ["emptied", () => "", "empty"],
    ["of something else", () => "[1, 2]", "not a Fracas scene"],
    ["with a wrong figure", (text) => text.replace('"hull":9', '"hull":"nine"'), "damaged"],
    ["of a newer format", (text) => text.replace('"format": 2', '"format": 3'), "update Fracas"],
  ])("%s is refused with its cause, and left untouched", (_, damage, cause) => {
    const scene = sceneFolder();
    const damaged = damage(scene.text());
    writeFileSync(scene.path, damaged);
    for (const command of ["show", "next", "do roll --expression d6"]) {
      expect(scene.fracas(command)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
    }
    expect([scene.text(), scene.files()]).toEqual([damaged, ["scene.json"]]);
  });

  test("with a byte-order mark and CRLF is read as usual", () => {
    const scene = sceneFolder();
    const before = scene.json("show");
    writeFileSync(scene.path, `\ufeff${scene.text().replaceAll("\n", "\r\n")}`);
    expect(scene.json("show")).toEqual(before);
  });

  test("far too large to be read is refused by its size", () => {
    const scene = sceneFolder();
    truncateSync(scene.path, 5e9);
    expect(scene.json("next").error.code).toBe("too-large");
    expect(scene.json("import scene.json").error.code).toBe("too-large");
  });
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { brawl, fileOf, hostCommand, seatAt } from "../live/hosting.ts";
import { png } from "../scene/maps.ts";
import { fracas, output } from "./fracas.ts";
import { sceneFolder } from "./scene-folder.ts";

const HELD = fileURLToPath(new URL("held.cjs", import.meta.url));
const held = (code, times) => ({ NODE_OPTIONS: `--require ${JSON.stringify(HELD)}`, HELD: `${code} ${times}` });

test.each(["EPERM", "EBUSY"])("a scene and its picture are saved, though renames meet %s at first", (code) => {
  const scene = sceneFolder();
  writeFileSync(join(scene.cwd, "face.png"), png(2, 2));
  output(scene.line("portrait Aurore face.png"), { cwd: scene.cwd, env: held(code, 3) });
  expect(readdirSync(`${scene.path}.pictures`)).toEqual([scene.sheet("Aurore").portrait]);
});

test("so are a host's seats", async () => {
  const file = fileOf(brawl());
  const { seats } = await hostCommand(file, { env: held("EPERM", 3) });
  await seatAt(seats.Léa);
  expect(JSON.parse(readFileSync(`${file}.seats`, "utf8")).seats).toHaveLength(2);
});

test.each([
  ["EBUSY", 1000, "another program is using it"],
  ["ENOSPC", 1, "the disk is full"],
])("%s, met %i times, is told and changes nothing", (code, times, cause) => {
  const scene = sceneFolder();
  const before = scene.text();
  const { status, stderr } = fracas(scene.line("next"), { cwd: scene.cwd, env: held(code, times) });
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  expect([scene.text(), scene.files()]).toEqual([before, ["scene.json"]]);
});

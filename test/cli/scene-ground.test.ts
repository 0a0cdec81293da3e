import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cellar, line, png } from "../scene/maps.ts";
import { output } from "./fracas.ts";
import { sceneFolder } from "./scene-folder.ts";

test("a map's picture is kept beside the scene, and an export carries it", () => {
  const scene = sceneFolder("--game sorcellerie");
  const { cwd } = scene;
  writeFileSync(join(cwd, "cellar.dd2vtt"), cellar());
  writeFileSync(join(cwd, "cut.png"), png(9, 9).subarray(0, 50));
  const before = [scene.text(), scene.files()];
  expect(scene.fracas("map cut.png").stderr).toContain("cut short");
  expect([scene.text(), scene.files()]).toEqual(before);

  scene.output("map cellar.dd2vtt --square 2 --material concrete-wall thickness=30");
  expect(scene.sheet("Wall 1")).toMatchObject({ barrier: 80, points: line("8 0; 8 -2") });
  scene.output("pack all.zip");
  output("scene unpack copy.json all.zip", { cwd });
  const pictures = readdirSync(join(cwd, "scene.json.pictures"));
  expect([pictures.length, readdirSync(join(cwd, "copy.json.pictures"))]).toEqual([1, pictures]);
});

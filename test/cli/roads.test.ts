import { join } from "node:path";
import { expect, test } from "vitest";
import { json, output, scratchFolder } from "./fracas.ts";

test("a chase is set up, shown and driven from the command line", () => {
  const file = join(scratchFolder(), "chase.json");
  const scene = (command, ...words) => output(["scene", command, file, ...words]);
  scene("new", "--game", "kindust", "--seed", "1");
  scene("road", "N7", "--route", "200, obstacle, 100, left 60, 500", "lanes=3");
  scene("add", "Zora", "--kind", "character", "skill=40", "perception=40");
  scene("add", "Red", "--kind", "vehicle", "along=170", "speed=72", "manoeuvreSpeed=80", "driver=Zora");
  // Two rolls, each failed only by a 1 on the d20.
  expect(scene("drive", "Red")).toMatch(/overtake +Overtake → Obstacle 1 +90%/);
  const met = scene("next");
  expect(met).toMatch(/◆ Red is about to hit Obstacle 1\n +1\. .*\n +2\. .*\n +3\. .*\n +• Let pass/);
  scene("undo");
  scene("drive", "Red", "30°", "à", "gauche", "--dice", "10");
  const [{ rows }] = json(["scene", "chase", file, "--public"]);
  expect(rows.at(-1)).toMatchObject({ name: "Red", is: "chaser" });
  expect(json(["scene", "show", file, "Red"]).fields.heading).toBe(60);
});

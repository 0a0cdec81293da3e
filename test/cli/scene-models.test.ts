import { expect, test } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

test("four are added from a model, move together and fire together", () => {
  const scene = sceneFolder();
  scene.output("keep Frelon --as Guêpe");
  expect(scene.json("models")[0]).toMatchObject({ name: "Guêpe", kind: "ship", kept: true });
  scene.output("add W --from guepe --count 4 hull=3 x=20 y=20");
  expect(scene.fracas("add W --from nothing").stderr).toContain("--from");
  scene.output('move "W 1" 21 20 --with "W 4"');
  expect(scene.sheet("W 4")).toMatchObject({ side: "Empire", hull: 3, x: 20, y: 20 });
  // 10 + 2 reaches Aurore's defence of 12, and 9 + 2 does not.
  scene.output('volley Aurore "W 1" "W 2" "W 3" --dice 10,9,10');
  expect(scene.sheet("Aurore").pendingDamage).toBe(2);
});

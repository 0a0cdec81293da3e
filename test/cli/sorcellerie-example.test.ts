import { expect, it } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

it("plays the shoot-out through the built command", { timeout: 60_000 }, () => {
  const scene = sceneFolder("--example door-shoot-out --seed 1");
  // Through the door: (8 × 4 − 12 − 18) × 2.
  scene.output("do attack --actor Corbeau --target ines --dice 7,8,2");
  // Five levels: (3 + 2) × 5 − 7 breaks the lock, and the door opens.
  scene.output("do attack --actor Malik --target Serrure --weapon pied --dice 6,3");
  scene.output("next");
  // A blow to the head, which has no armour: 5 × 2.
  scene.output("do attack --actor ines --target Corbeau --weapon matraque --location head --knock-out --dice 6,5");
  scene.output("do attack --actor Corbeau --target Malik --dice 1,6");
  scene.output("next");
  scene.output("follow 1");
  // Sybille, 1 m away, dodges behind the desk: 3 × 8 − 6. The desk, at 2.69 m, takes 4 × 6 − 5.
  scene.output("do explosion --explosive offensive --x 4 --y 7 --dice 4,3,4");

  const sheets = Object.fromEntries(scene.json("show").entities.map(({ name, fields }) => [name, fields]));
  expect(sheets).toMatchObject({
    Inès: { life: 34 },
    Malik: { life: 46, rounds: 5 },
    Corbeau: { life: 42, endurance: 25, rounds: 7 },
    Sybille: { life: 8 },
    Porte: { open: true },
    Bureau: { capacity: 11 },
  });
});

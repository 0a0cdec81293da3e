import { expect, test } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

test("the city chase plays through the command: a ramming, then a kiosk", () => {
  const scene = sceneFolder("--game avenir --example city-chase --seed 1");
  scene.output("next");
  scene.output("next");
  scene.output("follow 2");
  scene.output("follow all --dice 3,4,55,65");
  // At 18 km/h: level 22.68, plus 4, against 20 of armour.
  expect(scene.sheet("Mistral")).toMatchObject({ x: 397, speed: 81, armourRear: 0, structure: 314 });

  scene.output("do obstacle --actor Mistral --target Kiosque");
  expect(scene.sheet("Mistral").x).toBe(403);
  scene.output("follow all --dice 2,10");
  // At 81 km/h: plaster sends back 40 % of level 328.05, and takes 80 % of the speed.
  // It touched the kiosk after 0.16 + 105 ÷ 225 of the round, and makes the rest at 45 m a round.
  expect(scene.sheet("Mistral")).toMatchObject({ x: 413.8, speed: 16.2, structure: 201, controlLost: false });
  scene.output("next");
  expect(scene.sheet("Mistral").x).toBe(458.8);
  expect(scene.fracas("verify").status).toBe(0);
});

test("the wasteland overtake plays through the command: out of the lane, and into the pick-up", () => {
  const scene = sceneFolder("--game kindust --example wasteland-overtake --seed 1");
  scene.output("next");
  scene.output("do manoeuvre --actor Zora --target Mammouth --observation-margin 2 --margin 0");
  scene.output("next");
  expect(scene.sheet("Chacal")).toMatchObject({ x: 180, y: 4 });

  scene.output("next");
  scene.output("do collision --actor Chacal --target Vautour --dice 6");
  scene.output("follow all --dice 1");
  // 108 + 60 km/h is sixteen steps: 54 damage less 2 of armour, and 49 less 4.
  expect(scene.sheet("Chacal")).toMatchObject({ speed: 0, structure: 8 });
  expect(scene.sheet("Vautour")).toMatchObject({ speed: 0, structure: 35 });
  expect(["Pic", "Irma"].map((name) => scene.sheet(name).life)).toEqual([11, 17]);
  expect(scene.fracas("verify").status).toBe(0);
});

import { expect, test } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

function duel() {
  const scene = sceneFolder("--game sorcellerie --seed 1");
  scene.output("add Ada --kind character life=30 dodge=4 turnOrder=1 player=Léa x=0 y=0");
  scene.output("add Bob --kind character life=30 weapon=knife base=6 turnOrder=2 x=44 y=0");
  return scene;
}

test("done moves the order on, and a knife at 44 m is only warned of", () => {
  const scene = duel();
  expect(scene.output("done")).toContain("To act: Bob.");
  expect(scene.json("do attack --actor Bob --target Ada --dice 2")).toMatchObject({
    warnings: ["Ada is 44 m away, out of reach (Knife)."],
    order: [{ state: "acted" }, { state: "now" }],
  });
});

test("a player's physical dice are asked for by name, and the others are rolled", () => {
  const scene = duel();
  expect(scene.fracas("dice Léa maybe").status).toBe(2);
  scene.output("dice lea physiques");
  const { stdout, stderr } = scene.fracas("do attack --actor Bob --target Ada --defend dodge", "7\n");
  expect(stderr).toContain("(Ada), by Léa");
  expect(stdout).toContain("Warning: It is Ada’s turn, not Bob’s.");
  const { log } = JSON.parse(scene.text());
  expect(log.slice(-2).map(({ played }) => played.drawn)).toEqual(["typed", "rolled"]);
});

test("follow all leaves a player's roll, until --for-players", () => {
  const scene = sceneFolder("--game deadlands --seed 1");
  scene.output("add Ada --kind character quickness=2d6 player=Léa");
  scene.output("next");
  expect(scene.output("follow all")).toMatch(/This is Léa’s to roll\.\s+fracas scene follow \S+ 1/);
  expect(scene.json("follow all --for-players")).toMatchObject({ actor: "Ada", due: [] });
});

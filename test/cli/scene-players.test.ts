import { expect, test } from "vitest";
import { sceneFolder } from "./scene-folder.ts";

function duel() {
  const scene = sceneFolder("--game sorcellerie --seed 1");
  scene.output("add A --kind character life=30 joueur=Léa notes=Doomed");
  scene.output("add B --kind character life=8371");
  return scene;
}

test("show and log give what everyone, or one player, may know", () => {
  const scene = duel();
  scene.output("do hit --actor A --target B --damage 4000 --note Doomed");
  expect(scene.json("show --as lea").entities).toMatchObject([{ name: "A", fields: { life: 30 } }, { name: "B" }]);
  expect(scene.json("show A --public").fields).toEqual({ player: "Léa" });
  const printed = ["show --as Léa", "log --public", "log --as Léa --format json"].map((line) => scene.output(line));
  for (const text of printed) expect(text).toContain("Life: about half");
  expect(printed.join()).not.toMatch(/Doomed|371/);
  expect(scene.fracas("show --as Lee")).toMatchObject({ status: 0, stderr: expect.stringContaining("“Lee”") });
});

test("-= and += are relative, =+ is not, and any other sign is refused", () => {
  const scene = duel();
  const lifeAfter = (pair) => scene.output(`set A ${pair}`) && scene.sheet("A").life;
  expect(["life-=4", "vie+=1", "life=+5"].map(lifeAfter)).toEqual([26, 27, 5]);
  const before = scene.text();
  for (const line of ["set A life*=2", "set A life+-=2", "set A +life=2", "add C --kind character life-=2"])
    expect(scene.fracas(line)).toMatchObject({ status: 2, stderr: expect.stringContaining("no field’s name") });
  expect(scene.text()).toBe(before);
});

test("note adds to the last entry, or to the one of a number", () => {
  const scene = duel();
  scene.output("note Last");
  scene.output("note First --entry 1");
  expect(scene.json("log").map(({ note }) => note)).toEqual(["First", "Last"]);
});

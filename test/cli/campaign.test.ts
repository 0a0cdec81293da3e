import { expect, test } from "vitest";
import { fracas, json, output } from "./fracas.ts";
import { sceneFolder } from "./scene-folder.ts";

function campaignFolder() {
  const scene = sceneFolder("--game sorcellerie --seed 1 --title Cellar");
  const run = (runner) => (command: string) =>
    runner(`campaign ${command.replace(/^\S+/, "$& scene.json")}`, { cwd: scene.cwd });
  scene.output("add Inès --kind character life=30 player=Léa notes=Doomed");
  const campaign = { output: run(output), json: run(json), fracas: run(fracas) };
  campaign.output("add Roof");
  return { scene, campaign };
}

test("a scene is prepared with --scene, and gone to with whoever is named", () => {
  const { scene, campaign } = campaignFolder();
  scene.output('add "Smith, Jr" --kind character');
  scene.output("add Crow --kind character life=20 --scene roof");
  scene.output("do hit --damage 5 --target Crow --scene Roof");
  expect(scene.json("show --scene Roof")).toMatchObject({
    scene: { title: "Roof" },
    entities: [{ fields: { life: 15 } }],
  });
  expect(scene.output("log --public")).not.toMatch(/Crow|Roof/);
  campaign.output('go Roof --bring "Smith, Jr"');
  expect(campaign.json("list").scenes).toMatchObject([
    { title: "Cellar", current: false, entities: [] },
    { title: "Roof", current: true, entities: ["Inès", "Smith, Jr", "Crow"] },
  ]);
  expect(scene.output("log --scene Roof")).toMatch(/^(?!.*New sheet: Inès).*4 · New sheet: Crow/s);
});

test("a refused journey or an unknown scene changes nothing, and a page keeps the notes out", () => {
  const { scene, campaign } = campaignFolder();
  scene.output("add INES --kind character --scene Roof");
  const before = scene.text();
  expect(campaign.fracas("go Roof")).toMatchObject({ status: 2, stderr: expect.stringContaining("Inès") });
  expect(scene.fracas("next --scene Rof")).toMatchObject({ status: 2, stderr: expect.stringContaining("“Roof”") });
  expect(scene.text()).toBe(before);
  expect(campaign.output("page Inès --format html")).toMatch(/^(?!.*Doomed).*<dd>30 of 30/s);
});

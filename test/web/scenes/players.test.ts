import { expect, test } from "vitest";
import { act, createScene } from "../../../src/scene/index.ts";
import { publicView } from "../../../src/web/scenes/players/public-view.ts";
import { expectAccessible, press, textOf, useApp } from "../browser.ts";
import { countOf, exampleFile, openFile, pick, resolve, SCENES, token } from "./table.ts";

const open = useApp();

const hide = (name: string) => ({ type: "set", name, fields: { hidden: true } });
const after = (example: string, ...actions) =>
  actions.reduce((scene, action) => act(scene, action).scene, createScene({ example, seed: 7 }));

test("the player view follows the table, without what is hidden, notes or controls", async () => {
  const page = await openFile(await open(SCENES), exampleFile("starship", ["set", "Frelon", "hidden=true"]));
  const [players] = await Promise.all([page.waitForEvent("popup"), page.getByText("Player view").click()]);
  await countOf(players.locator(".token")).toBe(6);

  await pick(page, "Aurore", "Vigie");
  await resolve(page, "attack");
  await textOf(players.locator(".public-results")).toContain("Attack — Aurore → Vigie");
  await pick(page, "Frelon", "Faucon");
  await resolve(page, "attack");
  await press(page, "Next phase");
  await textOf(players.locator("h1")).toBe("Round 1: movement");
  expect(await players.content()).not.toMatch(/Frelon|medicine/);
  await countOf(players.locator(":is(a, button, input, select):visible")).toBe(0);
  await expectAccessible(players);

  await pick(page, "Frelon");
  await press(page, "Reveal");
  await countOf(token(players, "Frelon")).toBe(1);
});

test("a hidden vehicle takes its path and its passengers' results with it", () => {
  const scene = after("avenir", hide("Mistral"), { type: "next" });
  expect(publicView(scene).marks.map(({ owner }) => owner)).toContain("Vigile");
  expect(JSON.stringify(publicView(scene).marks)).not.toContain("Mistral");
  const roll = { type: "do", rule: "dice.roll", actor: "Oscar", input: { expression: "d6" } };
  expect(publicView(act(scene, roll).scene).results).toEqual([]);
});

test("no mark points to a hidden obstacle", () => {
  const spots = (scene) =>
    publicView(scene).marks.filter(({ shape, owner }) => shape === "spot" && owner === "Mistral");
  expect(spots(after("avenir", { type: "next" }))).not.toEqual([]);
  expect(spots(after("avenir", hide("Kiosque"), { type: "next" }))).toEqual([]);
});

test.each([
  { type: "remove", name: "Frelon" },
  { type: "rename", name: "Frelon", to: "Guêpe" },
])("a hidden entity's result stays hidden after a $type", (change) => {
  const shot = { type: "do", rule: "attack", actor: "Frelon", target: "Faucon" };
  expect(publicView(after("starship", hide("Frelon"), shot, change)).results).toEqual([]);
});

test("a blast shows its rings and its victims, less those who are hidden", () => {
  const blast = { type: "do", rule: "explosion", input: { explosive: "offensive-grenade", x: 0, y: -3.5 } };
  const { marks, results } = publicView(after("sorcellerie", hide("Malik"), blast));
  expect(marks.filter(({ shape }) => shape === "circle")).toHaveLength(3);
  expect(results.map(({ title }) => title.en)).toContain("Explosion — Inès");
  expect(JSON.stringify([marks, results])).not.toContain("Malik");
});

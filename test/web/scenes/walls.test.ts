import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { act, createScene, openScene, saveScene, viewWalls } from "../../../src/scenes.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { eventually, expectAccessible, expectNoSidewaysScroll, PHONE, press, textOf, useApp } from "../browser.ts";
import {
  clickAt,
  countOf,
  drag,
  exampleFile,
  exported,
  field,
  latest,
  openFile,
  pick,
  pixelAt,
  preview,
  readScene,
  SCENES,
  sheets,
  showPanel,
  startEmpty,
  takeTool,
  token,
} from "./table.ts";

const open = useApp();

/** Each wall's points, as the page's export has them. */
async function lines(page: Page): Promise<Record<string, string>> {
  const walls = viewWalls(openScene(JSON.stringify(readScene(await exported(page)))));
  return Object.fromEntries(walls.map(({ name, points }) => [name, points.map(({ x, y }) => `${x} ${y}`).join("; ")]));
}

/** Léa's Ana stands in a room, and Brute outside its door. */
function guardedRoom(): string {
  const person = { life: 30, endurance: 30, strength: 5 };
  const scene = [
    {
      type: "draw",
      shape: "room",
      points: [
        { x: 0, y: 0 },
        { x: 6, y: 6 },
      ],
    },
    { type: "cut", shape: "door", at: { x: 6, y: 3 } },
    { type: "add", name: "Ana", kind: "character", fields: { ...person, x: 2, y: 3, player: "Léa" } },
    { type: "add", name: "Brute", kind: "character", fields: { ...person, x: 10, y: 3 } },
  ].reduce((before, action) => act(before, action).scene, createScene({ game: "sorcellerie", seed: 1 }));
  const file = join(scratchFolder(), "room.json");
  writeFileSync(file, saveScene(scene));
  return file;
}

test("on a phone, three rooms with two doors take under 20 gestures, and stay out of the roster", async () => {
  const page = await startEmpty(await open(SCENES, PHONE), "sorcellerie");
  await page.evaluate(() => {
    window.gestures = 0;
    addEventListener("pointerdown", () => window.gestures++, true);
  });
  const tap = async (...places: number[][]) => {
    for (const [x, y] of places) await pixelAt(page, x, y).then((at) => page.touchscreen.tap(at.x + 3, at.y - 2));
  };
  await showPanel(page, "Map");
  await takeTool(page, "Room");
  await tap([-3, 0], [0, 3], [0, 3], [3, 0], [-3, 0], [2, -2]);
  await takeTool(page, "Door");
  await tap([0, 1.5], [-1.5, 0]);
  await eventually(() => page.evaluate(() => window.gestures)).toBe(11);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const drawn = await lines(page);
  expect(Object.keys(drawn)).toEqual(["Room 1", "Room 2", "Room 3", "Door 1", "Door 2"]);
  expect(drawn["Room 2"]).toBe("0 3; 3 3; 3 0; 0 0; 0 3");
  expect(await page.locator(".member, .token").count()).toBe(0);

  await showPanel(page, "Map");
  await takeTool(page, "Erase");
  await tap([0, 1.5], [0, 1.5]);
  const { "Door 1": _, ...kept } = drawn;
  const opened = { "Room 1": "-3 0; 0 0", "Room 4": "0 3; -3 3; -3 0", "Room 2": "0 3; 3 3; 3 0; 0 0" };
  expect(await lines(page)).toEqual({ ...kept, ...opened });
  await showPanel(page, "Map");
  await takeTool(page, "Wall");
  await tap([1, 1]);
  await press(page, "Undo");
  await press(page, "Undo");
  expect(await lines(page)).toEqual(kept);
});

test("walls are drawn by mouse and by keyboard, then moved, split, erased and changed together", async () => {
  const page = await startEmpty(await open(SCENES), "sorcellerie");
  const stroke = async (from: number[], to: number[]) =>
    drag(page, await pixelAt(page, ...from), await pixelAt(page, ...to));
  await showPanel(page, "Map");
  await takeTool(page, "Wall");
  await stroke([-4.1, 2.1], [4.1, 1.9]);
  const keys = ["Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter", "Control+z", "Enter", "Escape"];
  for (const key of keys) await page.locator(".map").press(key);
  await takeTool(page, "Move");
  await stroke([4, 2], [6, 2]);
  await takeTool(page, "Split");
  await clickAt(page, -2, 2);
  await takeTool(page, "Ruler");
  await stroke([-3, 4], [-3, 1]);
  await textOf(page.locator(".measure")).toBe("3 m, through Wall 1");
  await takeTool(page, "Erase");
  await clickAt(page, -3, 2);
  await takeTool(page, "Choose");
  await press(page, "Choose all the walls");
  await field(page, "thickness").fill("30");
  await field(page, "thickness").press("Enter");

  expect(await lines(page)).toEqual({ "Wall 2": "0 0; 1 0", "Wall 3": "-2 2; 6 2" });
  expect(Object.values(await sheets(page)).map(({ thickness }) => thickness)).toEqual([30, 30]);
});

test("players see a room's outside once its door is open, and so does a game master who looks through their eyes", async () => {
  const page = await openFile(await open(SCENES), guardedRoom());
  await showPanel(page, "Map");
  await page.getByLabel("Sight", { exact: true }).click();
  await page.getByLabel("See the map as").selectOption("Léa");
  await countOf(token(page, "Brute")).toBe(0);
  const players = await page.context().newPage();
  await players.goto(page.url().replace(/\?.*/, "/players"));
  await players.locator(".dark").waitFor();
  expect(await players.locator(".token").allTextContents()).toEqual(["Ana"]);

  await showPanel(page, "Play");
  await clickAt(page, 6, 3);
  await press(page, "Lock");
  await press(page, "Open");
  await textOf(page.locator(".toast")).toMatch(/is locked/);
  await press(page, "Unlock");
  await press(page, "Open");
  await countOf(token(page, "Brute")).toBe(1);
  await countOf(token(players, "Brute")).toBe(1);
  await countOf(players.locator(".walls .door.open")).toBe(1);
});

test("a throw is three taps, with its rings and the walls' shadows; a wall is holed where it is tapped", async () => {
  const page = await openFile(await open(SCENES), guardedRoom());
  await token(page, "Ana").locator(".halo").click();
  await page.locator(".turn-handle .reach").click({ force: true });
  await countOf(page.locator(".pins.aim")).toBe(1);
  await clickAt(page, 8, 5);
  await countOf(page.locator(".mark[data-shape=circle]")).toBe(3);
  await countOf(page.locator(".mark[data-shape=area]")).toBeGreaterThan(0);
  await page.locator(".throws .call-main").first().click();
  await textOf(latest(page)).toMatch(/Throw a grenade — Ana.*Brute/);

  await token(page, "Ana").locator(".halo").click();
  await clickAt(page, 4, 6);
  await preview(page, "break");
  expect(Number(await field(page, "x").inputValue())).toBeCloseTo(4, 1);
  await clickAt(page, 0, 1);
  await eventually(() => field(page, "x").inputValue()).toBe("0");
  await clickAt(page, 3, 1.5);
  await page.getByText("More options").click();
  await field(page, "damage").fill("900");
  await press(page, "Roll");
  await countOf(page.locator(".walls .hole[cx='0']")).toBe(1);
});

test("what stands on the line of fire is offered as cover", async () => {
  const file = exampleFile("sorcellerie", ["move", "Corbeau", "2", "3"]);
  const page = await openFile(await open(SCENES), file);
  await pick(page, "Corbeau", "Sybille");
  await press(page.locator(".offered"), /^Attack · Behind Bureau/);
  await textOf(latest(page)).toContain("Attack — Corbeau → Sybille");
  expect(readScene(await exported(page)).log.at(-1).played.behind).toBe("Bureau");
});

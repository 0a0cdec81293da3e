import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, PHONE, press, textOf, useApp } from "../browser.ts";
import {
  centreOf,
  clickAt,
  countOf,
  drag,
  exampleFile,
  exported,
  field,
  latest,
  openFile,
  pick,
  preview,
  readScene,
  reload,
  resolve,
  SCENES,
  sheets,
  showPanel,
  token,
} from "./table.ts";

const open = useApp();
const start = async (game: string, options = {}) => openFile(await open(SCENES, options), exampleFile(game));

/** In pixels. Aurore and Implacable are nine squares apart, on one row. */
const square = async (page: Page) => ((await centreOf(page, "Implacable")).x - (await centreOf(page, "Aurore")).x) / 9;

async function touch(page: Page, ...frames: { x: number; y: number }[][]) {
  const device = await page.context().newCDPSession(page);
  for (const [index, fingers] of frames.entries()) {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    await device.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("an attack is three taps, and the distance is measured between them", async () => {
  const page = await start("sorcellerie", PHONE);
  for (const name of ["Corbeau", "Inès"]) {
    const { x, y } = await centreOf(page, name);
    await page.touchscreen.tap(x, y);
  }
  await eventually(() => page.locator(".ruler").textContent()).toMatch(/^3\sm$/);
  await resolve(page, "attack");
  const { played } = readScene(await exported(page)).log.at(-1);
  expect(played).toMatchObject({ actor: "Corbeau", target: "Inès", request: { input: { distance: 3 } } });
});

test("a ship is dragged by whole squares, and no farther than its move", async () => {
  const page = await openFile(await open(SCENES), exampleFile("starship", ["next", "--dice", "20,1"]));
  const [from, side] = [await centreOf(page, "Aurore"), await square(page)];
  await drag(page, from, { x: from.x + 3 * side, y: from.y });
  await textOf(page.getByRole("dialog")).toContain("Aurore moves 2 squares a turn at most");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await drag(page, from, { x: from.x + 2.2 * side, y: from.y - 0.8 * side });
  expect((await sheets(page)).Aurore).toMatchObject({ x: 3, y: 6 });
});

test("a token is turned by its handle", async () => {
  const page = await start("sorcellerie");
  await pick(page, "Sybille");
  const { x, y, width, height } = await page.locator(".turn-handle .reach").boundingBox();
  const centre = await centreOf(page, "Sybille");
  await drag(page, { x: x + width / 2, y: y + height / 2 }, { x: centre.x + 80, y: centre.y });
  expect((await sheets(page)).Sybille).toMatchObject({ heading: 90, x: 4, y: 6 });
});

test("fingers drag a token and pinch the map", async () => {
  const page = await start("starship", PHONE);
  const [from, side] = [await centreOf(page, "Faucon"), await square(page)];
  await touch(page, [from], [{ x: from.x + side, y: from.y }], [{ x: from.x + 2 * side, y: from.y }]);
  await eventually(async () => (await centreOf(page, "Faucon")).x).toBeCloseTo(from.x + 2 * side, 0);
  await textOf(latest(page)).toContain("Move: Faucon");
  const apart = (gap: number) => [-gap, gap].map((offset) => ({ x: 170 + offset, y: from.y + 4 * side }));
  await touch(page, apart(30), apart(45), apart(60));
  await eventually(() => square(page)).toBeCloseTo(2 * side, 0);
});

test("the keyboard alone pans, zooms, moves, turns and picks", async () => {
  const page = await start("starship");
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const [before, side] = [await centreOf(page, "Aurore"), await square(page)];
  await page.getByRole("application").focus();
  await keys("ArrowLeft");
  expect((await centreOf(page, "Aurore")).x).toBeCloseTo(before.x + side, 0);
  await keys("+");
  expect(await square(page)).toBeCloseTo(1.5 * side, 0);
  await keys("0", "Tab", "n", "ArrowUp", "Escape", "ArrowDown", "Enter", "Shift+ArrowRight", "Enter");
  await keys("Enter", "n", "Enter");
  await textOf(page.locator(".pair h2")).toBe("Aurore Faucon");
  // Placing it before play leaves it facing east, at 90°.
  expect((await sheets(page)).Aurore).toMatchObject({ x: 1, y: 4, heading: 105 });
});

test("a passenger is put on the map, and so leaves the vehicle", async () => {
  const page = await start("avenir");
  await countOf(token(page, "Oscar")).toBe(0);
  await pick(page, "Oscar");
  await press(page, "Place");
  await clickAt(page, 100, -40);
  await countOf(token(page, "Oscar")).toBe(1);
  const { Oscar } = await sheets(page);
  expect(Oscar.aboard).toBeUndefined();
  expect(Math.abs(Oscar.x - 100)).toBeLessThanOrEqual(2);
  expect(Oscar.y).toBeLessThan(0);
});

test("a tap on the ground aims a blast", async () => {
  const page = await start("sorcellerie");
  await preview(page, "explosion");
  const [sybille, desk] = [await centreOf(page, "Sybille"), await centreOf(page, "Bureau")];
  await page.mouse.click(sybille.x + 2 * (sybille.x - desk.x), sybille.y);
  await eventually(async () => Number(await field(page, "x").inputValue())).toBeCloseTo(6, 0);
  await textOf(page.locator(".marked")).toMatch(/General effect, 3 m Sybille/);
});

test("a reload returns to the same selection, panel and view", async () => {
  const page = await start("starship");
  await pick(page, "Aurore", "Vigie");
  const from = await centreOf(page, "Aurore");
  await page.mouse.move(from.x, from.y);
  await page.mouse.wheel(0, 350);
  await showPanel(page, "Log");
  await eventually(() => page.evaluate(() => history.state?.camera)).toBeDefined();
  const side = await square(page);
  await reload(page);
  await textOf(page.getByRole("tab", { selected: true })).toBe("Log");
  await countOf(page.locator(".token[aria-pressed=true]")).toBe(2);
  expect(await square(page)).toBeCloseTo(side, 0);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { saveScene } from "../../../src/scenes-api.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { table } from "../../scene/table.ts";
import { expectAccessible, expectNoSidewaysScroll, press, textOf, useApp } from "../browser.ts";
import {
  bar,
  centreOf,
  clickAt,
  countOf,
  drag,
  field,
  latest,
  pick,
  pixelAt,
  SCENES,
  sheets,
  showPanel,
  startEmpty,
  takeTool,
  turn,
} from "./table.ts";

const open = useApp();

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Four chasers 15 m apart before a bend at 300 m. They cover 60 m a round, and fail only on a 1 of the d20. */
function chase(cars: number) {
  const play = table({ game: "kindust" });
  play.act({ type: "road", name: "N7", route: "300, left 40, 1500", fields: { lanes: 3 } });
  ["Red", "Blue", "Green", "Gold"].forEach((name, place) => {
    play.add(`${name} driver`, "character", { skill: 40, perception: 40 });
    const fields = { lane: 1, along: 290 - 15 * place, speed: 72, manoeuvreSpeed: 80, structure: 60 };
    play.add(name, "vehicle", { ...fields, driver: `${name} driver` });
  });
  if (cars > 0) play.act({ type: "traffic", count: cars, lane: 3, along: 250, spacing: 20, seed: 1 });
  return play;
}

async function opened({ scene }, options = {}) {
  const [page, file] = [await open(SCENES, options), join(scratchFolder(), "chase.json")];
  writeFileSync(file, saveScene(scene));
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".table-screen").waitFor();
  return page;
}

const row = (page, name) => page.locator(`.table-chase [data-row="${name}"]`);

test("a round with a bend, four chasers and six cars of traffic takes five taps at most", async () => {
  const page = await opened(chase(6), SMALL_PHONE);
  await page.evaluate(() => {
    const counted = Object.assign(window, { taps: 0 });
    addEventListener("pointerdown", () => counted.taps++, true);
  });
  await press(bar(page), /^Next/);
  await textOf(turn(page)).toContain("Round 2");
  await press(bar(page), /^Resolve/);
  await countOf(page.locator(".due")).toBe(0);
  expect(await page.evaluate("taps")).toBeLessThanOrEqual(5);
  const after = await sheets(page);
  for (const name of ["Red", "Blue", "Green", "Gold"]) expect(after[name].along).toBeGreaterThan(300);
  expect(after["Car 6"].along).toBeGreaterThan(350);
});

test("twelve vehicles can be read on a phone, and a move is one tap with its odds beside it", async () => {
  const page = await opened(chase(8), SMALL_PHONE);
  const boxes = await page
    .locator(":is(.is-chaser, .is-traffic) .what > :first-child")
    .evaluateAll((names) =>
      names.map((name) => ({ top: name.getBoundingClientRect().top, isCut: name.scrollWidth > name.clientWidth })),
    );
  expect(boxes).toHaveLength(12);
  expect(boxes.filter(({ top, isCut }, index) => isCut || top < (boxes[index - 1]?.top ?? -Infinity) + 20)).toEqual([]);
  await textOf(row(page, "Gold")).toContain("4 Gold");
  await row(page, "Gold").locator(".chase-row").tap();
  await textOf(row(page, "Gold").getByRole("button", { name: /^Left lane/ })).toBe("Left lane 95%");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await press(row(page, "Gold"), /^Left lane/);
  await textOf(row(page, "Gold")).toContain("lane 2");
});

test("a meeting is one card, and off the road an arrow steers", async () => {
  const play = chase(0);
  play.set("Gold", { x: 100, y: -60, heading: 90 });
  play.add("Rock", "obstacle", { x: 130, y: -60 });
  play.next();
  const page = await opened(play);
  await textOf(page.locator(".choice-card h3")).toBe("Gold is about to hit Rock");
  await press(page.locator(".choice-card"), "Let pass");
  await countOf(page.locator(".choice-card")).toBe(0);
  await pick(page, "Gold");
  const [car, tip] = [await centreOf(page, "Gold"), await page.locator(".steering-arrow circle").boundingBox()];
  await drag(page, { x: tip.x + tip.width / 2, y: tip.y + tip.height / 2 }, { x: car.x + 87, y: car.y - 50 });
  await textOf(latest(page)).toContain("Manoeuvre");
  expect((await sheets(page)).Gold.heading).toBe(60);
});

test("a road is drawn, and a car put on it with nothing over the map", async () => {
  const page = await startEmpty(await open(SCENES, SMALL_PHONE), "kindust");
  await showPanel(page, "Map");
  await takeTool(page, "Road");
  for (const [x, y] of [
    [-200, 0],
    [0, 0],
    [0, 200],
    [0, 200],
  ])
    await clickAt(page, x, y);
  await showPanel(page, "Play");
  await press(page, "Add");
  await field(page, "name").fill("Red");
  await field(page, "name").press("Enter");
  await page.getByText("Tap where Red goes.").waitFor();
  const [prompt, map] = [await page.locator(".map-prompt p").boundingBox(), await page.locator(".map").boundingBox()];
  expect(prompt.y + prompt.height).toBeLessThanOrEqual(map.y + 1);
  const { x, y } = await pixelAt(page, -100, 0);
  await page.touchscreen.tap(x, y + 6);
  await press(page, "Chase");
  await textOf(page.locator(".table-chase")).toMatch(/Bend, 90° left .* 1 Red lane 1/);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { saveScene } from "../../../src/scenes-api.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { table } from "../../scene/table.ts";
import { expectAccessible, expectNoSidewaysScroll, PHONE, press, textOf, useApp } from "../browser.ts";
import { countGestures, slide, slideOnto } from "./fingers.ts";
import {
  centreOf,
  countOf,
  exported,
  field,
  latest,
  member,
  next,
  openFile,
  pick,
  pixelAt,
  readScene,
  SCENES,
  sheets,
  startEmpty,
  token,
  turn,
  undo,
} from "./table.ts";

const open = useApp();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const FLEET = ["cruiser", "frigate", "corvette", "fighter", "fighter", "fighter"];
const SIDES = { A: 0, B: 5 };

/** A0 to A5 face B0 to B5, five squares away. */
function sixAgainstSix(...actions) {
  const play = table({ game: "starship" });
  for (const [side, y] of Object.entries(SIDES))
    for (const [x, from] of FLEET.entries())
      play.act({ type: "add", name: side + x, from, fields: { side, x: 2 * x, y } });
  for (const action of actions) play.act(action);
  const file = join(scratchFolder(), "fleets.json");
  writeFileSync(file, saveScene(play.scene));
  return file;
}

const A_GOES_FIRST = { type: "next", dice: [20, 1] };
const namesOf = (page, state) =>
  page.locator(`.token.${state}`).evaluateAll((all) => all.map(({ dataset }) => dataset.name));

it("plays a Starship turn of six against six, ship by ship, in 32 gestures at most", async () => {
  const page = await openFile(await open(SCENES, SMALL_PHONE), sixAgainstSix());
  const gestures = await countGestures(page);
  const eachThatStandsOut = async (act) => {
    await countOf(page.locator(".token.acting")).toBe(6);
    for (;;) {
      const [name] = await namesOf(page, "acting");
      if (!name) return;
      await act(name);
      await page.locator(`.token[data-name="${name}"]:not(.acting)`).waitFor();
    }
  };
  await next(page);
  await eachThatStandsOut(async (name) =>
    slide(page, await centreOf(page, name), await pixelAt(page, 2 * name[1], name[0] === "A" ? 1 : 4)),
  );
  await next(page);
  await next(page);
  await eachThatStandsOut((name) => slideOnto(page, name, (name[0] === "A" ? "B" : "A") + (name[1] % 3)));
  await next(page);
  await next(page);
  await textOf(turn(page)).toContain("2");
  expect(await gestures()).toBeLessThanOrEqual(32);

  const { log } = readScene(await exported(page));
  const shots = log.flatMap(({ played }) => (played?.request.rule === "starship.attack" ? played : []));
  expect(log.filter(({ title }) => title.en.startsWith("Move"))).toHaveLength(12);
  expect(new Set(shots.map(({ actor }) => actor)).size).toBe(12);
  expect(shots.filter(({ outcome }) => !outcome.canFire)).toEqual([]);
  const tables = log.filter(({ played }) => played?.request.rule === "starship.damage");
  expect(tables).toHaveLength(shots.filter(({ outcome }) => outcome.hit).length);
});

it("moves a boxed squadron and fires with it, each as one step of undo", async () => {
  const page = await openFile(await open(SCENES, SMALL_PHONE), sixAgainstSix(A_GOES_FIRST));
  const gestures = await countGestures(page);
  await press(page, "Select several");
  await slide(page, await pixelAt(page, 5, 1), await pixelAt(page, 10.4, -0.4));
  await slide(page, await centreOf(page, "A3"), await pixelAt(page, 6, 2));
  await countOf(page.locator(".token.spent")).toBe(3);
  expect(await gestures()).toBe(3);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await undo(page);
  await countOf(page.locator(".token.spent")).toBe(0);

  await next(page);
  await next(page);
  await press(page, "Select several");
  await press(page, "All of A");
  await slideOnto(page, "A3", "B0", () => textOf(page.locator(".map-aim")).toContain("× 6 → B0"));
  await countOf(page.locator('.token.spent[data-name^="A"]')).toBeGreaterThanOrEqual(4);
  await undo(page);
  await countOf(page.locator(".token.spent")).toBe(0);
});

it("says why a ship can't fire before it is let go, and asks before it does", async () => {
  const jam = { type: "set", name: "A0", fields: { jammed: true } };
  const file = sixAgainstSix(A_GOES_FIRST, { type: "next" }, { type: "next" }, jam);
  const page = await openFile(await open(SCENES, SMALL_PHONE), file);
  expect(await namesOf(page, "spent")).toEqual(["A0"]);
  expect(await token(page, "A3").getAttribute("aria-label")).toContain("Class 4");
  await slideOnto(page, "A0", "B0", () => textOf(page.locator(".map-aim")).toContain("jammed"));
  await press(page.getByRole("dialog"), "Do it anyway");
  await textOf(latest(page)).toMatch(/A0’s shot (hits|misses) B0/);
});

it("puts four bandits on the map in three taps, and keeps one as a model", async () => {
  const page = await startEmpty(await open(SCENES, SMALL_PHONE), "deadlands");
  const gestures = await countGestures(page);
  await press(page, "Add");
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await press(page, "Bandit × 4");
  await page.locator(".map.placing").tap({ position: { x: 150, y: 60 } });
  await countOf(page.locator(".token")).toBe(4);
  expect(await gestures()).toBe(3);

  await field(page, "side").fill("Gang");
  await field(page, "side").press("Enter");
  await press(page, "Clear the selection");
  await pick(page, "Bandit 2");
  expect(await page.locator(".sheet .field:visible").count()).toBeLessThanOrEqual(11);
  expect(await field(page, "damageDice").isVisible()).toBe(true);
  await field(page, "money").fill("70");
  await press(page, "Keep as a model");
  await press(page, "Add");
  await press(page, "Bandit");
  await member(page, "Bandit").waitFor();
  expect(await sheets(page)).toMatchObject({ Bandit: { money: 70, side: "Gang" }, "Bandit 4": { money: 5 } });
});

it("gathers with Shift on a laptop, and fires from the list of targets", async () => {
  const file = sixAgainstSix(A_GOES_FIRST, { type: "next" }, { type: "next" });
  const page = await openFile(await open(SCENES), file);
  await token(page, "A3").click();
  await token(page, "A4").click({ modifiers: ["Shift"] });
  await member(page, "A5").click();
  await press(page, /^B2 3 of 3/);
  await countOf(page.locator(".token.spent")).toBe(3);
});

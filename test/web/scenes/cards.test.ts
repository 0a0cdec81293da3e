import { expect, test } from "vitest";
import { button, expectAccessible, PHONE, press, textOf, useApp } from "../browser.ts";
import { bar, countOf, exampleFile, field, latest, openFile, pick, preview, SCENES, showPanel, turn } from "./table.ts";

const open = useApp();
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

/** The second tap comes as soon as the page has answered the first, however slow the machine. */
async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const [pressed, meaning] = [await control.elementHandle(), await control.textContent()];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await expect
    .poll(
      async () => {
        await page.clock.runFor(5);
        return pressed.evaluate((one, text) => !one.isConnected || one.textContent !== text, meaning);
      },
      { timeout: 30_000, interval: 300 },
    )
    .toBe(true);
  await page.touchscreen.tap(x + width / 2 + 5, y + height / 2);
  await page.clock.resume();
  await page.locator(".tap-lid").waitFor({ state: "detached" });
}

test("a grenade is one card, whose working the search reads and opens", async () => {
  const grenade = ["do", "explosion", "--explosive", "Grenade offensive", "--x", "0", "--y", "-2"];
  const page = await openFile(await open(SCENES), exampleFile("sorcellerie", grenade));
  await countOf(latest(page).locator(".entry")).toBe(1);
  await textOf(latest(page)).toMatch(/Lucas — Life 36 → \d+ \(-\d+\)/);
  await textOf(latest(page)).not.toMatch(/Defence|the target/);

  await showPanel(page, "Log");
  const search = page.getByRole("searchbox");
  await search.fill("lucas life 36");
  await countOf(page.locator(".log .entry:not(:has([open]))")).toBe(1);
  await search.fill("multiplier");
  await textOf(page.locator(".log .entry-part")).toContain("multiplier");
  await expectAccessible(page);
  await search.fill("zeppelin");
  await countOf(page.locator(".log .entry")).toBe(0);
});

test("a double tap on Resolve starts no round", async () => {
  const page = await openFile(await open(SCENES, SMALL_PHONE), exampleFile("deadlands"));
  await doubleTap(page, button(bar(page), /^Resolve/));
  await textOf(turn(page)).toMatch(/^Round 1/);
});

test("a double tap sets one due line aside", async () => {
  const page = await openFile(await open(SCENES, SMALL_PHONE), exampleFile("sorcellerie"));
  const lines = button(page, /^Set aside:/);
  const before = await lines.count();
  await doubleTap(page, lines.first());
  await countOf(lines).toBe(before - 1);
});

test("on a small phone, a preview has room for several rows", async () => {
  const page = await openFile(await open(SCENES, SMALL_PHONE), exampleFile("sorcellerie"));
  await pick(page, "Corbeau", "Inès");
  await preview(page, "attack");
  const [form, foot] = [
    await page.locator("#composer").boundingBox(),
    await page.locator(".composer-foot").boundingBox(),
  ];
  const row = await page.locator("#composer .parts").boundingBox();
  expect((foot.y - form.y) / row.height).toBeGreaterThan(3);
});

test("a dialog keeps what was entered from a click outside, and Back closes it and stays in the scene", async () => {
  const page = await openFile(await open(SCENES), exampleFile("starship", ["next"]));
  await showPanel(page, "Log");
  await press(page, /^Note on entry/);
  await field(page, "note").fill("Ambush");
  await page.mouse.click(5, 400);
  expect(await field(page, "note").inputValue()).toBe("Ambush");

  await page.goBack();
  await countOf(page.getByRole("dialog")).toBe(0);
  await page.waitForFunction(() => history.state.isSpare);
  await countOf(page.locator(".log")).toBe(1);
  await page.goBack();
  await page.locator(".saved-scene").waitFor();
});

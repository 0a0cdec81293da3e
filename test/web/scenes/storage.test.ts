import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { press, textOf, useApp, visit } from "../browser.ts";
import { smallStorage } from "../quota.ts";
import {
  countOf,
  downloaded,
  exampleFile,
  exported,
  latest,
  next,
  openFile,
  readScene,
  reload,
  SCENES,
  saved,
  turn,
  undo,
} from "./table.ts";

const open = useApp();
const start = async () => openFile(await open(SCENES), exampleFile("kindust"));

async function secondTab(page: Page, prepare = () => {}): Promise<Page> {
  const other = await page.context().newPage();
  await other.addInitScript(prepare);
  await other.goto(page.url());
  await turn(other).waitFor();
  return other;
}

/** Counts the entries written. */
const watchStorage = (page: Page) =>
  page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.entriesWritten = 0;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "entries") window.entriesWritten++;
      return put.apply(this, args);
    };
  });

test("an action writes its own entries and no others, and undoing it drops them at the next", async () => {
  const page = await start();
  await next(page);
  await next(page);
  await saved(page);
  await watchStorage(page);
  await undo(page);
  await undo(page);
  await next(page);
  await saved(page);
  expect(await page.evaluate(() => window.entriesWritten)).toBe(1);
  await reload(page);
  expect(readScene(await exported(page)).log).toHaveLength(1);
});

test("a full storage is told, keeps the last good save, and leaves export working", async () => {
  const page = await open(SCENES);
  const storage = await smallStorage(page);
  await openFile(page, exampleFile("kindust"));
  await next(page);
  await saved(page);
  await storage.fill();
  await undo(page);
  await next(page);
  await next(page);
  await textOf(page.getByRole("alert")).toContain("Not saved");
  expect(readScene(await downloaded(page, "Export")).log).toHaveLength(2);

  const other = await secondTab(page);
  await textOf(turn(other)).toBe("Round 2");
  expect(readScene(await exported(other)).log).toHaveLength(1);

  await storage.makeRoom();
  await press(page, "Try again");
  await textOf(turn(other)).toBe("Round 3");
  await countOf(page.getByRole("alert")).toBe(0);
});

test("with no storage at all, a scene is still played and exported", async () => {
  const page = await open();
  await page.evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await visit(page, SCENES);
  await textOf(page.getByRole("alert")).toContain("scenes are not saved");
  await press(page, /^Play the example: Overtaking/);
  await next(page);
  await textOf(page.getByRole("alert")).toContain("Not saved");
  await visit(page, SCENES);
  await textOf(page.locator(".saved-scene")).toContain("round 2 · Not saved");
  expect(readScene(await downloaded(page, /^Export: /)).cursor).toBe(1);
});

test.each([true, false])("persistence is asked for, and only a refusal is told (granted: %s)", async (granted) => {
  const page = await open(SCENES);
  await page.evaluate((answer) => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true }) && answer;
  }, granted);
  await openFile(page, exampleFile("kindust"));
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await countOf(page.getByText("may be erased")).toBe(granted ? 0 : 1);
});

test("two tabs stay in step, undo included", async () => {
  const page = await start();
  const other = await secondTab(page);
  await next(page);
  await textOf(turn(other)).toBe("Round 2");
  await next(other);
  await textOf(turn(page)).toBe("Round 3");
  await undo(page);
  await textOf(turn(other)).toBe("Round 2");
  expect(readScene(await exported(other))).toEqual(readScene(await exported(page)));
});

test("a tab that missed a save doesn't overwrite it, and can keep its own version", async () => {
  const page = await start();
  const deaf = await secondTab(page, () => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await next(page);
  await next(page);
  await saved(page);
  await next(deaf);
  await textOf(deaf.getByRole("alert")).toContain("Another tab saved this scene first");
  await textOf(turn(deaf)).toBe("Round 3");
  await press(deaf, "Keep my version as a copy");
  await textOf(deaf.locator("h1")).toContain("(copy)");
  await textOf(turn(deaf)).toBe("Round 2");
  await reload(page);
  await textOf(turn(page)).toBe("Round 3");
});

test.each([
  ["cut short", (text: string) => text.slice(0, 900), /cut short/],
  ["of a newer format", (text: string) => text.replace('"format": 2', '"format": 3'), /format 3.*update Fracas/],
  ["with a damaged entry", (text: string) => text.replace('"steps":', '"stops":'), /damaged at entry 1/],
])("a file %s is refused with its cause", async (_, spoil, cause) => {
  const file = exampleFile("kindust", ["next"]);
  writeFileSync(file, spoil(readFileSync(file, "utf8")));
  const page = await open(SCENES);
  await page.locator("input[type=file]").setInputFiles(file);
  await textOf(page.getByRole("alert")).toMatch(cause);
  await countOf(page.locator(".saved-scene")).toBe(0);
});

test("deleting can be undone at once or later, until the scene is erased for good", async () => {
  const page = await start();
  const address = page.url();
  await next(page);
  await visit(page, SCENES);
  await press(page, /^Delete: /);
  await countOf(page.locator(".saved-scene")).toBe(0);
  await press(page, "Undo");
  await press(page, /^Delete: /);
  await countOf(page.locator(".saved-scene")).toBe(0);
  await page.reload();
  await page.getByText("Bin (1)").click();
  await press(page, "Restore");
  await page.locator(".saved-scene a").click();
  await textOf(latest(page)).toContain("Chacal covers 90 m");

  await visit(page, SCENES);
  await press(page, /^Delete: /);
  await page.getByText("Bin (1)").click();
  await press(page, "Erase for good");
  await press(page.getByRole("dialog"), "Erase for good");
  await countOf(page.getByText("Bin")).toBe(0);
  await page.goto(address);
  await textOf(page.getByRole("alert")).toContain("It is not in this browser");
});

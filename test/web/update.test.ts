import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { press, textOf, useApp, visit } from "./browser.ts";
import { smallStorage } from "./quota.ts";
import { exampleFile, exported, next, openFile, readScene, SCENES, turn, undo } from "./scenes/table.ts";
import { host, INSTALLING, installed } from "./static-host.ts";

const open = useApp();

/** As after a real build, every script has another name, and the host no longer has the old ones. */
function publishNextVersion(folder: string): void {
  const scripts = readdirSync(join(folder, "assets")).filter((name) => name.endsWith(".js"));
  const anyScript = new RegExp(scripts.join("|"), "g");
  for (const path of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, path), "utf8").replace(anyScript, "next-$&");
    writeFileSync(join(folder, path), text.replace(/(index\.html\W+revision\W+)/, "$1next"));
  }
  for (const name of scripts) renameSync(join(folder, "assets", name), join(folder, "assets", `next-${name}`));
}

const NEXT_VERSION = "script[src*=next-]";
const isNew = async (page: Page) => (await page.locator(NEXT_VERSION).count()) > 0;
const updated = (page: Page) => page.locator(NEXT_VERSION).waitFor({ state: "attached" });

/** A scene in its second round, and a new version that waits. */
async function playing() {
  const { address, folder } = await host();
  const page = await open(address + SCENES, INSTALLING);
  await installed(page);
  const storage = await smallStorage(page);
  await openFile(page, exampleFile("kindust"));
  await next(page);
  publishNextVersion(folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText("A new version of Fracas is ready.").waitFor();
  return { page, storage };
}

test("a new version waits for consent, then shows the same scene, whose undo still works", async () => {
  const { page } = await playing();
  await press(page, "Later");
  const before = readScene(await exported(page));
  await page.reload();
  await page.getByText("A new version of Fracas is ready.").waitFor();
  expect(await isNew(page)).toBe(false);
  await press(page, "Update");
  await updated(page);
  await textOf(turn(page)).toBe("Round 2");
  expect(readScene(await exported(page))).toEqual(before);
  await undo(page);
  await textOf(turn(page)).toBe("Round 1");
});

test("a tab left on the old version still loads its pages and its worker, and plays on", async () => {
  const { page: old } = await playing();
  const [scene, other] = [old.url(), await old.context().newPage()];
  await other.goto(scene);
  await press(other, "Update");
  await updated(other);
  await installed(other);

  await visit(old, "#/rule/dice.roll?expression=2d6&odds=total&oddsAt=7");
  await textOf(old.locator("main")).toContain("58.3");
  await visit(old, new URL(scene).hash);
  await next(old);
  await textOf(turn(other)).toBe("Round 3");
  expect(await isNew(old)).toBe(false);
  await press(old, "Update");
  await updated(old);
  await textOf(turn(old)).toBe("Round 3");
});

test("an update doesn't drop what a full storage refused, and saves it once there is room", async () => {
  const { page, storage } = await playing();
  await storage.fill();
  await next(page);
  await textOf(page.getByRole("alert")).toContain("Not saved");
  await press(page, "Update");
  await page.getByText("Updating would lose").waitFor();
  expect(await isNew(page)).toBe(false);
  await storage.makeRoom();
  await press(page, "Update");
  await updated(page);
  await textOf(turn(page)).toBe("Round 3");
});

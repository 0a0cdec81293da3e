import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { act, createScene, saveScene } from "../../../src/scenes-api.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { expectAccessible, PHONE, press, textOf, useApp, visit } from "../browser.ts";
import {
  countOf,
  downloaded,
  exported,
  member,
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

function campaignFile(...actions) {
  const start = [
    { type: "add", name: "Inès", kind: "character", fields: { player: "Léa", life: 30, x: 0, y: 0 } },
    { type: "add", name: "Thug", kind: "character", fields: { x: 2, y: 0 } },
    ...actions,
  ].reduce((scene, action) => act(scene, action).scene, createScene({ game: "sorcellerie", title: "Cellar" }));
  const file = join(scratchFolder(), "campaign.json");
  writeFileSync(file, saveScene(start));
  return file;
}

async function otherTab(page, address = page.url()) {
  const other = await page.context().newPage();
  await other.goto(address);
  return other;
}

test("a scene is prepared out of the players' sight, and is then two taps away", async () => {
  const page = await openFile(await open(SCENES, PHONE), campaignFile());
  const room = await otherTab(page, `${page.url()}/players`);
  await press(page, "Campaign");
  await page.getByRole("textbox").fill("Roof");
  await expectAccessible(page);
  await press(page, "Prepare");
  await next(page);
  await reload(page);
  await textOf(page.locator("h1")).toBe("Roof");
  await textOf(turn(page)).toContain("Round 2");
  await textOf(room.locator("body")).toMatch(/Round 1.*Thug/);

  await press(page, "Campaign");
  await press(page, "Go to Roof");
  await member(page, "Inès").waitFor();
  await textOf(room.locator("body")).toMatch(/^(?!.*(Thug|Roof)).*Round 2/);
  await undo(page);
  await textOf(page.locator("h1")).toBe("Cellar");
  await visit(page, `${new URL(page.url()).hash}/handout?of=Inès`);
  await textOf(page.locator(".handout")).toContain("30 of 30");
});

test("a long campaign reopens from its checkpoint, and is still whole", async () => {
  const rounds = Array.from({ length: 450 }, () => ({ type: "next" }));
  const file = campaignFile({ type: "add-scene", title: "Roof" }, { type: "go", to: "Roof" }, ...rounds);
  const page = await openFile(await open(SCENES), file);
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function (range) {
      window.firstRead ??= range?.lower[1];
      return getAll.call(this, range);
    };
  });
  await reload(page);
  await next(page);
  await undo(page);
  await undo(page);
  await textOf(turn(page)).toContain("Round 450");
  expect(await page.evaluate(() => window.firstRead)).toBeGreaterThan(0);
  expect(readScene(await exported(page)).log.slice(0, -1)).toEqual(readScene(file).log);
});

test("a tab says when its campaign is in the bin or erased, and brings it back only on request", async () => {
  const page = await openFile(await open(SCENES), campaignFile());
  const list = await otherTab(page, page.url().replace(/scenes\/.*/, "scenes"));
  await press(list, /^Delete: /);
  await textOf(page.getByRole("alert")).toContain("in the bin");
  await next(page);
  await list.getByText("Bin (1)").click();
  await textOf(list.locator(".binned")).toMatch(/Cellar Sorcellerie.* round 2 · \d/);

  await press(list, "Erase for good");
  await press(list.getByRole("dialog"), "Erase for good");
  await textOf(page.getByRole("alert")).toContain("erased in another tab");
  await next(page);
  await countOf(page.getByText("Saved, but")).toBe(0);
  await countOf(list.locator(".saved-scene")).toBe(0);
  await press(page, "Save it again");
  await saved(page);
  await textOf(list.locator(".saved-scene")).toContain("round 3");
});

test("campaigns are duplicated, and all exported in one file that opens again", async () => {
  const page = await openFile(await open(SCENES), campaignFile({ type: "add-scene", title: "Roof" }));
  await visit(page, SCENES);
  await press(page, /^Duplicate: /);
  await textOf(page.locator(".notice")).toMatch(/seven days.*2 campaigns have changed/);
  const file = await downloaded(page, "Export all");
  await countOf(page.locator(".notice")).toBe(0);

  const elsewhere = await open(SCENES);
  await elsewhere.locator("input[type=file]").setInputFiles(file);
  await countOf(elsewhere.locator(".saved-scene", { hasText: "2 scenes" })).toBe(2);
  await countOf(elsewhere.getByText("Cellar (copy)")).toBe(1);
});

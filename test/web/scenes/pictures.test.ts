import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, FRENCH_PHONE, press, textOf, useApp, visit } from "../browser.ts";
import { clickAt, countOf, exported, field, openFile, reload, SCENES, showPanel, startEmpty } from "./table.ts";

const open = useApp();

const icon = (size: number) => readFileSync(new URL(`../../../src/web/public/icon-${size}.png`, import.meta.url));

/** Every length and checksum is right, and the pixels are nonsense. */
function undecodable(): Buffer {
  const png = Buffer.from(icon(192));
  const start = png.indexOf("IDAT");
  const end = start + 4 + png.readUInt32BE(start - 4);
  png.fill(255, start + 4, end).writeUInt32BE(crc32(png.subarray(start, end)), end);
  return png;
}

const line = (...points: number[][]) => points.map(([x, y]) => ({ x, y }));
const tower = JSON.stringify({
  resolution: { map_origin: { x: 2, y: 12 }, map_size: { x: 4, y: 4 }, pixels_per_grid: 48 },
  line_of_sight: [line([2, 12], [6, 12], [6, 16])],
  objects_line_of_sight: [line([3, 13], [4, 13])],
  portals: [{ bounds: line([6, 13], [6, 14]), closed: true }],
  image: icon(192).toString("base64"),
});

const give = (page: Page, name: string, content: string | Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });

const storedPictures = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((onsuccess) => Object.assign(request, { onsuccess })).then(() => request.result);
    const database = await done(indexedDB.open("fracas-scenes"));
    return done(database.transaction("pictures").objectStore("pictures").count());
  });

const backdropWidth = (page: Page) =>
  eventually(async () => Number(await page.locator(".backdrop").getAttribute("width")));

test("a Universal VTT map comes in one step of undo, and bad files change nothing", async () => {
  const page = await startEmpty(await open(SCENES, FRENCH_PHONE), "sorcellerie");
  await showPanel(page, "Carte");
  for (const [name, content, cause] of [
    ["notes.txt", "Acheter du pain", /ni une carte Universal VTT/],
    ["plan.svg", "<svg></svg>", /SVG ne convient pas/],
    ["coupée.png", icon(192).subarray(0, 300), /endommagée ou tronquée/],
    ["bruit.png", undecodable(), /ne parvient pas à décoder/],
  ]) {
    await give(page, name, content);
    await textOf(page.getByRole("alert")).toMatch(cause);
  }
  expect(await page.getByRole("button", { name: "Annuler" }).isDisabled()).toBe(true);

  await give(page, "tour.dd2vtt", tower);
  await field(page, "square").fill("2");
  await field(page, "furniture").click();
  await press(page.getByRole("dialog"), "Importer");
  await backdropWidth(page).toBe(8);
  expect(await page.locator(".walls .wall").getAttribute("d")).toBe("M0 0L8 0L8 2M8 4L8 8M2 2L4 2");
  await press(page, "Annuler");
  await countOf(page.locator(".backdrop, .walls path")).toBe(0);
});

test("a picture is scaled from two points, and travels with a portrait in one file", async () => {
  const page = await startEmpty(await open(SCENES), "sorcellerie");
  await showPanel(page, "Map");
  await give(page, "cave.png", icon(512));
  await backdropWidth(page).toBe(7.68);
  await clickAt(page, 1, -1);
  await clickAt(page, 3, -1);
  await press(page, "Scale the picture");
  await field(page, "distance").fill("5");
  await press(page, "Apply");
  await backdropWidth(page).toBeCloseTo(19.2);
  await press(page, "Add");
  await field(page, "name").fill("Ana");
  await field(page, "name").press("Enter");
  await page.getByText("Tap where Ana goes.").waitFor();
  await clickAt(page, 5, -5);
  await give(page, "ana.png", icon(192));
  await countOf(page.locator(".token image")).toBe(1);
  const file = await exported(page);

  const elsewhere = await openFile(await open(SCENES), file);
  await reload(elsewhere);
  await backdropWidth(elsewhere).toBeCloseTo(19.2);
  await countOf(elsewhere.locator(".token image")).toBe(1);
  expect(await storedPictures(elsewhere)).toBe(2);

  await visit(elsewhere, SCENES);
  await press(elsewhere, /^Delete:/);
  await elsewhere.getByText("Bin (1)").click();
  await press(elsewhere, "Erase for good");
  await press(elsewhere.getByRole("dialog"), "Erase for good");
  await eventually(() => storedPictures(elsewhere)).toBe(0);
});

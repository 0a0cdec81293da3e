import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { json } from "../../cli/fracas.ts";
import { button, eventually, press, textOf, useApp } from "../browser.ts";
import {
  countOf,
  exampleFile,
  exported,
  field,
  member,
  openFile,
  pick,
  readScene,
  SCENES,
  sheets,
  showPanel,
  undo,
} from "./table.ts";

const open = useApp();
const start = async (game: string, ...commands: string[][]) =>
  openFile(await open(SCENES), exampleFile(game, ...commands));

async function type(page: Page, name: string, text: string) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

const importCsv = (page: Page, text: string) =>
  page.getByLabel("Import sheets").setInputFiles({ name: "cars.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("a sheet is edited in place, with a note, and a bad figure changes nothing", async () => {
  const page = await start("kindust");
  await pick(page, "Chacal");
  await type(page, "speed", "fast");
  await textOf(page.locator(".field-error")).toContain("fast");
  await type(page, "speed", "92,5");
  await type(page, "note", "A tail wind");
  await type(page, "structure", "45");
  await textOf(page.locator(".gauges")).toContain("45 / 60");
  await undo(page);
  await eventually(() => field(page, "structure").inputValue()).toBe("60");
  const { log } = readScene(await exported(page));
  expect(log[0]).toMatchObject({ note: "A tail wind", changes: [{ field: "speed", from: 108, to: 92.5 }] });
  expect(log).toHaveLength(2);
});

test("an entity is added, placed by keyboard, renamed, duplicated and removed, and its name stays text", async () => {
  const page = await start("starship");
  const name = "<b>Ærø</b> 竜";
  await press(page, "Add");
  await type(page, "name", "aurore");
  await textOf(page.locator(".field-error")).toContain("already in the scene");
  await type(page, "name", "Comète");
  await countOf(page.locator(".map.placing:focus")).toBe(1);
  await page.keyboard.press("Enter");
  await countOf(page.locator(".token")).toBe(8);
  await press(page, "Rename");
  await type(page, "name", name);
  await textOf(page.locator(".who h2")).toBe(name);
  await press(page, "Duplicate");
  await countOf(member(page, `${name} 2`)).toBe(1);
  await press(page, "Remove");
  expect(Object.keys(await sheets(page)).slice(-2)).toEqual(["Frelon", name]);
});

test("an import names each faulty row, and updates existing sheets only when asked", async () => {
  const page = await start("kindust");
  await showPanel(page, "Scene");
  await importCsv(page, "Nom;Type;Vitesse\nFennec;vehicle;92,5\nHyène;vehicle;vite\n");
  await textOf(page.getByRole("alert")).toMatch(/Row 3, column “Vitesse”.*not “vite”/);
  expect(await button(page, /^Import \d/).isDisabled()).toBe(true);
  await press(page, "Close");

  await importCsv(page, "Nom;Type;Vitesse\nFennec;vehicle;92,5\nchacal;vehicle;40\n");
  await textOf(page.getByRole("dialog")).toContain("Speed 92.5 km/h");
  expect(await button(page, "Import 2 rows").isDisabled()).toBe(true);
  await page.getByLabel(/^Update/).check();
  await press(page, "Import 2 rows");
  expect(await sheets(page)).toMatchObject({ Fennec: { speed: 92.5 }, Chacal: { speed: 40, structure: 60 } });
});

test("a ruling, a setting and the title travel in the file", async () => {
  const page = await start("kindust");
  await showPanel(page, "Scene");
  await type(page, "title", "Salt and rust");
  await type(page, "roundSeconds", "6");
  await page.getByText("Rulings", { exact: true }).click();
  await page.getByRole("radio").nth(1).check();
  const { title, settings, rulings } = json(["scene", "show", await exported(page)]);
  expect([title, settings.roundSeconds, Object.keys(rulings).length]).toEqual(["Salt and rust", 6, 1]);
});

test("a homebrew row is added, renamed, offered on a sheet, and kept while a sheet holds it", async () => {
  const page = await start("avenir");
  await showPanel(page, "Scene");
  await page.getByText("Homebrew rows").click();
  await press(page, "Add a row");
  for (const box of await page.getByRole("dialog").getByRole("textbox").all()) await box.fill("1");
  await type(page, "name", "Adobbe");
  await press(page, "Edit: Adobbe");
  await type(page, "name", "Adobe");
  await textOf(page.locator(".rows b")).toBe("Adobe");
  await pick(page, "Kiosque");
  await field(page, "material").click();
  await page.getByRole("dialog").getByText("Adobe").click();
  expect((await sheets(page)).Kiosque.material).toBe("Adobe");
  await showPanel(page, "Scene");
  await page.getByText("Homebrew rows").click();
  await press(page, "Remove: Adobe");
  await textOf(page.locator(".toast")).toContain("on the sheet of");
});

test("the log shows a page of entries with their working, is searched, and prints whole", async () => {
  const page = await start("starship", ["do", "attack", "--actor", "Aurore", "--target", "Vigie", "--dice", "15"]);
  for (let phase = 0; phase < 35; phase++) await press(page, /^Next/);
  const { log } = readScene(await exported(page));
  await showPanel(page, "Log");
  await countOf(page.locator(".log .entry")).toBe(30);
  await page.getByRole("searchbox").fill("aurore vigie");
  await countOf(page.locator(".log .entry")).toBe(1);
  await page.getByText("Working").click();
  await textOf(page.locator(".working")).toContain("19");

  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await countOf(page.locator(".entry:visible")).toBe(log.filter(({ joined }) => !joined).length);
  await textOf(page.locator(".entry:visible").first()).toMatch(/Aurore → Vigie.*19/);
  await countOf(page.locator("button:visible")).toBe(0);
});

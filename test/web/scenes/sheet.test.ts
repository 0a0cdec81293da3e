import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  eventually,
  expectAccessible,
  expectNoSidewaysScroll,
  FRENCH_PHONE,
  press,
  textOf,
  useApp,
  visit,
} from "../browser.ts";
import { exampleFile, field, member, openFile, reload, SCENES, saved, turn } from "./table.ts";

const open = useApp();

const start = async (game, ...commands) => openFile(await open(SCENES, FRENCH_PHONE), exampleFile(game, ...commands));
const tab = (page, name) => page.getByRole("tab", { name }).tap();
const gauges = (page) => textOf(page.locator(".gauges"));

test("a figure that is typed counts, whatever is touched next, and a wrong one is not dropped in silence", async () => {
  const page = await start("kindust");
  const name = await page.locator(".member").first().getAttribute("value");
  const ways = [
    () => page.locator(".map").tap({ position: { x: 8, y: 100 } }),
    () => tab(page, "Journal"),
    () => reload(page),
  ];
  for (const [rank, leave] of ways.entries()) {
    await member(page, name).tap();
    await field(page, "structure").fill(String(61 + rank));
    await leave();
    await tab(page, "Jeu");
    if ((await member(page, name).getAttribute("aria-pressed")) === "false") await member(page, name).tap();
    await gauges(page).toContain(`Structure ${61 + rank} /`);
    await member(page, name).tap();
  }
  await member(page, name).tap();
  await field(page, "structure").fill("beaucoup");
  await tab(page, "Journal");
  await textOf(page.locator(".toast")).toContain("« Structure » n’a pas changé");
});

test("a note goes on the change that was just made, or on any entry of the log", async () => {
  const page = await start("starship");
  await member(page, "Aurore").tap();
  await field(page, "attack").fill("6");
  await field(page, "attack").press("Enter");
  await field(page, "note").fill("Nouveaux canons");
  await field(page, "defence").fill("14");
  await tab(page, "Journal");
  const entries = page.locator(".log .entry");
  await textOf(entries.last()).toMatch(/4 → 6.*Nouveaux canons/);
  await textOf(entries.first()).toMatch(/12 → 14$/);

  await press(page, "Note sur l’entrée 2");
  await field(page, "note").fill("<b>Blindage</b>");
  await press(page, "Enregistrer");
  await reload(page);
  await textOf(entries.first()).toMatch(/12 → 14 <b>Blindage<\/b>$/);
});

test("a gauge loses or gains so much, and its maximum can be put right", async () => {
  const page = await start("kindust", ["add", "Camion", "--kind", "vehicle", "structure=3000"]);
  await member(page, "Camion").tap();
  await field(page, "structure").fill("300");
  await field(page, "structure").press("Enter");
  await gauges(page).toContain("Structure 300 / 300");
  await page.getByLabel(/Structure\s:\scombien/).fill("40");
  await press(page, "Perdre");
  await press(page, "Gagner");
  await gauges(page).toContain("Structure 261 / 300");
  await page.locator(".sheet summary").tap();
  await field(page, "maxStructure").fill("400");
  await field(page, "maxStructure").press("Enter");
  await gauges(page).toContain("Structure 261 / 400");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("a sheet says whether a figure follows or is overridden", async () => {
  const page = await start("starship");
  await member(page, "Faucon").tap();
  await page.locator(".sheet summary").tap();
  await page.getByLabel("Mouvement maximum (automatique)", { exact: true }).fill("6");
  await field(page, "move").press("Enter");
  await page.getByLabel("Mouvement maximum (valeur imposée)", { exact: true }).fill("");
  await field(page, "move").press("Enter");
  await eventually(() => page.getByLabel("Mouvement maximum (automatique)", { exact: true }).inputValue()).toBe("4");
});

test("a scene that the first release left in the browser opens whole, and an action then writes one entry", async () => {
  const file = JSON.parse(readFileSync(new URL("../../fixtures/format-1/starship.json", import.meta.url), "utf8"));
  const page = await open("#/", FRENCH_PHONE);
  await page.evaluate(async ({ log, ...head }) => {
    const request = indexedDB.open("fracas-scenes", 1);
    request.onupgradeneeded = () => {
      const heads = request.result.createObjectStore("heads", { keyPath: "id" });
      const entries = request.result.createObjectStore("entries");
      heads.put({ id: "old", file: head, round: 2, revision: 9, kept: 0, savedAt: 0 });
      for (const [index, entry] of log.entries()) entries.put(entry, ["old", index]);
    };
    await new Promise((resolve) => Object.assign(request, { onsuccess: resolve }));
    request.result.close();
    const { put } = IDBObjectStore.prototype;
    window.written = 0;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "entries") window.written++;
      return put.apply(this, args);
    };
  }, file);
  await visit(page, "#/scenes/old?panel=log");
  const actions = file.log.slice(0, file.cursor).filter(({ joined }) => !joined).length;
  await eventually(() => page.locator(".log .entry").count()).toBe(actions);
  await press(page, "Phase suivante");
  await saved(page);
  expect(await page.evaluate(() => window.written)).toBe(1);
  await reload(page);
  await tab(page, "Journal");
  await eventually(() => page.locator(".log .entry").count()).toBe(actions + 1);
  await textOf(turn(page).locator("[aria-current]")).toBe("Attaque");
});

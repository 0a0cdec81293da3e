import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { eventually, expectNoSidewaysScroll, PHONE, press, textOf, useApp, visit } from "./browser.ts";
import { headline } from "./rule-page.ts";

const open = useApp();

test("a rule is two taps away, and comes first afterwards", async () => {
  const page = await open("#/", PHONE);
  await page.getByRole("link", { name: "Starship Battles" }).tap();
  await page.getByRole("link", { name: /^Collision Two ships/ }).tap();
  await textOf(page.locator("h1")).toBe("Collision");
  await page.getByRole("link", { name: "Rules", exact: true }).tap();
  await textOf(page.locator(".recent a").first()).toBe("Collision Starship Battles");
  await page.getByRole("searchbox").fill("collision");
  await textOf(page.locator("main a").first()).toMatch(/^Collision Starship Battles Two ships/);
});

test.each(["perte de controle", "LOSS control"])("the search finds “%s” in either language", async (search) => {
  const page = await open();
  await page.getByRole("searchbox").fill(search);
  await page.keyboard.press("Enter");
  await textOf(page.locator("h1")).toBe("Loss of control");
});

test("the language follows the browser, and a switch rewords the result and is remembered", async () => {
  const page = await open("#/rule/dice.roll?expression=1d6&dice=4", { locale: "fr-CA" });
  await textOf(headline(page)).toBe("Total : 4.");
  await press(page, "English");
  await textOf(headline(page)).toBe("Total: 4.");
  await page.reload();
  await textOf(page.locator("h1")).toBe("Roll dice");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");
});

test("the theme follows the device, and a switch is remembered", async () => {
  const page = await open("#/", { colorScheme: "dark" });
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await paper();
  await press(page, "Light theme");
  await page.reload();
  await page.getByRole("button", { name: "Dark theme" }).waitFor();
  expect(await paper()).not.toBe(dark);
});

test("a search looks through every table", async () => {
  const page = await open("#/tables");
  await page.getByRole("searchbox").fill("katana");
  await textOf(page.locator("tbody th")).toBe("Katana");
});

test("every table shows all its rows on a phone", async () => {
  const page = await open("#/", { ...PHONE, locale: "fr-FR" });
  for (const game of GAMES) {
    for (const table of game.tables) {
      await visit(page, `#/tables/${game.id}/${table.name}`);
      expect(await page.locator("tbody tr").count(), table.name).toBe(table.rows.length);
      await expectNoSidewaysScroll(page);
    }
  }
});

test("clearing the results can be undone", async () => {
  const page = await open("#/rule/dice.roll?expression=1d6&dice=4");
  await headline(page).waitFor();
  await visit(page, "#/results");
  await press(page, "Clear the list");
  await eventually(() => page.locator(".earlier li").count()).toBe(0);
  await press(page, "Undo");
  await textOf(page.locator(".earlier li")).toContain("Total: 4.");
});

test("damaged or full storage doesn't stop a roll", async () => {
  const page = await open();
  await page.evaluate(() => {
    const damaged = { results: '[{"rule":"dice.roll"},null]', recent: "{", inputs: '{"dice.roll":7}', rulings: "[3]" };
    for (const [name, text] of Object.entries(damaged)) localStorage.setItem(`fracas.${name}`, text);
  });
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.reload();
  await visit(page, "#/rule/dice.roll");
  await press(page, "Roll");
  await textOf(headline(page)).toMatch(/^Total: \d+/);
});

import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, LAPTOP, PHONE, press, useApp, visit } from "../browser.ts";
import { exampleFile, openFile, pick, preview, SCENES } from "./table.ts";

const open = useApp();

async function check(page: Page): Promise<void> {
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll(".panel-body, .round-bar, .table-head, .dialog-body")]
      .filter((part) => part.scrollWidth > part.clientWidth)
      .map((part) => part.className),
  );
  expect(overflowing).toEqual([]);
}

test.each([
  ["deadlands", "Bertha", "Tortoise", "canister", { ...PHONE, locale: "fr-FR", colorScheme: "dark" }],
  ["sorcellerie", "Corbeau", "Inès", "attack", { ...PHONE, colorScheme: "light" }],
  ["starship", "Aurore", "Vigie", "attack", { ...LAPTOP, locale: "fr-FR", colorScheme: "light" }],
  ["kindust", "Chacal", "Mammouth", "manoeuvre", { ...LAPTOP, colorScheme: "dark" }],
])(
  "every panel of %s passes axe, and fits its screen",
  async (game, actor, target, rule, options) => {
    const page = await openFile(await open(SCENES, options), exampleFile(game, ["next"]));
    await check(page);
    await pick(page, actor);
    await check(page);
    await pick(page, target);
    await preview(page, rule);
    await page.locator(".readout").waitFor();
    await check(page);
    await press(page, /^(My dice|Mes dés)$/);
    await page.getByRole("dialog").waitFor();
    await check(page);
    await page.keyboard.press("Escape");
    for (const tab of (await page.getByRole("tab").all()).slice(1)) {
      await tab.click();
      for (const fold of await page.locator(".panel-body summary").all()) await fold.click();
      await check(page);
    }
    await visit(page, SCENES);
    await page.locator(".saved-scene").waitFor();
    await check(page);
  },
  300_000,
);

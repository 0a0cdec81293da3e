import { test } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, LAPTOP, PHONE, textOf, useApp, visit } from "./browser.ts";
import { figure, input } from "./rule-page.ts";

const open = useApp();

const ROUTES = [
  "#/rule/avenir.collision?speedA=90&speedB=50&angle=45&spacesA=60&spacesB=40",
  "#/rule/deadlands.blueprint?trait=1d12&needed=pair&lab=none&dice=8&cards=KH",
  "#/rule/kindust.failure?speed=fast",
  "#/rule/dice.roll?expression=2d20&dice=3",
  "#/game/starship",
  "#/tables",
  "#/tables/starship/damage",
  "#/results",
  "#/nowhere",
  "#/",
];

test.each([
  ["a phone, in the dark, in French", { ...PHONE, colorScheme: "dark", locale: "fr-FR" }],
  ["a laptop, in the light, in English", { ...LAPTOP, colorScheme: "light" }],
])(
  "no screen breaks an accessibility rule or scrolls sideways on %s",
  async (_, options) => {
    const page = await open("#/", options);
    const check = async () => {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    };
    for (const route of ROUTES) {
      await visit(page, route);
      await check();
    }

    await visit(page, "#/rule/sorcellerie.hit");
    await page.locator(".ways button").last().click();
    await page.locator(".readout").waitFor();
    for (const fold of await page
      .locator("summary")
      .all()
      .then((folds) => folds.reverse()))
      await fold.click();
    await page.locator(".curve").waitFor({ state: "attached" });
    await check();
    await input(page, "weapon").click();
    await page.getByRole("dialog").getByRole("option").first().waitFor();
    await check();
  },
  600_000,
);

test("a rule is found, filled in and resolved with physical dice by keyboard alone", async () => {
  const page = await open();
  const tabTo = async (target) => {
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
  };
  await tabTo(page.getByRole("searchbox"));
  await page.keyboard.type("damage of a hit\n");
  await tabTo(input(page, "weapon"));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("searchbox"));
  await page.keyboard.type("pistolet .45");
  await page.locator("[role=option][data-focused]").waitFor();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await tabTo(page.getByRole("button", { name: "My dice" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: "8", exact: true }));
  await page.keyboard.press("Enter");
  await textOf(figure(page, "wound")).toBe("40");
});

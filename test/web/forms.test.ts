import { expect, test } from "vitest";
import { rulesOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/index.ts";
import { run } from "../../src/index.ts";
import { eventually, expectNoSidewaysScroll, PHONE, press, textOf, useApp, visit } from "./browser.ts";
import { figure, headline, input } from "./rule-page.ts";

const open = useApp();

test.each(GAMES.map((game) => [game.id, game]))(
  "every form of %s submits its example on a phone, and answers as the library does",
  async (_, game) => {
    const page = await open("#/", { ...PHONE, locale: "fr-FR" });
    for (const { id, example } of rulesOf(game)) {
      await visit(page, `#/rule/${id}`);
      await press(page, /^(Lancer|Résoudre)$/);
      await page.waitForURL(/\?/);
      const seed = Number(/[?&]seed=(\d+)/.exec(page.url())?.[1] ?? 0);
      expect(await headline(page).textContent(), id).toBe(run({ rule: id, input: example, seed, lang: "fr" }).headline);
      await page.locator("details").evaluateAll((folds) => {
        for (const fold of folds) fold.open = true;
      });
      await page.locator(".all-figures").waitFor();
      await expectNoSidewaysScroll(page);
    }
  },
  600_000,
);

test("a fault stands beside its field, which takes the focus, and a decimal comma is read", async () => {
  const page = await open("#/rule/avenir.collision");
  const errorOf = (name) => page.locator(".field", { has: page.locator(`[name=${name}]`) }).locator(".field-error");
  await input(page, "speedA").fill("1,200");
  await input(page, "speedB").fill("");
  await press(page, "Roll");
  await textOf(errorOf("speedA")).toContain("could mean 1200 or 1.2");
  await textOf(errorOf("speedB")).toContain("This is required");
  await eventually(() => page.locator(":focus").getAttribute("name")).toBe("speedA");
  await input(page, "speedA").fill("92,5 km/h");
  await input(page, "speedB").fill("0");
  await page.keyboard.press("Enter");
  await textOf(figure(page, "impactSpeed")).toBe("92.5 km/h");
});

test("a rule's own refusal opens the fold that hides its field", async () => {
  const page = await open("#/rule/starship.drift?x=1&y=1&move=3");
  await press(page, "Roll");
  await textOf(page.locator(".field-error")).toMatch(/planet/i);
  expect(await input(page, "planetX").getAttribute("aria-invalid")).toBe("true");
});

test("the dial sets an angle by pointer and by keyboard", async () => {
  const page = await open("#/rule/avenir.collision");
  const dial = page.getByRole("slider");
  const { width, height } = await dial.boundingBox();
  await dial.click({ position: { x: width - 10, y: height / 2 } });
  expect(await input(page, "angle").inputValue()).toBe("90");
  await dial.press("ArrowRight");
  expect(await input(page, "angle").inputValue()).toBe("95");
});

test("a catalogue is searched without accents, and shows each item's figures", async () => {
  const page = await open("#/rule/sorcellerie.hit", { ...PHONE, locale: "fr-FR" });
  await input(page, "weapon").click();
  await page.getByRole("searchbox").fill("epee longue");
  const found = page.getByRole("dialog").getByRole("option").first();
  await textOf(found).toMatch(/^[ÉE]pée longue Dégâts D\d/);
  await found.click();
  await textOf(input(page, "weapon")).toMatch(/^[ÉE]pée longue/);
});

test("a rule opens as it was last used, and its example comes back on request", async () => {
  const page = await open("#/rule/dice.roll");
  await input(page, "expression").fill("4d6kh3");
  await press(page, "Roll");
  await visit(page, "#/");
  await visit(page, "#/rule/dice.roll");
  expect(await input(page, "expression").inputValue()).toBe("4d6kh3");
  await press(page, "Example");
  expect(await input(page, "expression").inputValue()).toBe("3d6+2");
});

import { expect, test } from "vitest";
import { press, textOf, useApp, visit } from "./browser.ts";
import { drawPrompt, figure, headline, input } from "./rule-page.ts";

const open = useApp();

const COLLISION = "#/rule/avenir.collision?speedA=90&speedB=50&spacesA=60&spacesB=40";

test.each([
  ["dice.roll?expression=2+d6&dice=3", "total", "5"],
  ["dice.roll?expression=1d6+%2B+2&dice=3", "total", "5"],
  ["dice.roll?expression=1d6&dice=3&ruling=avenir.angle:table", "total", "3"],
  ["sorcellerie.hit?weapon=pistolet+.45&barrier=12&dice=8", "wound", "40"],
  // 8 × (3 + 1 for both hands), doubled for a blade.
  ["sorcellerie.hit?weapon=Épée bâtarde&strength=3&twoHands&dice=8", "wound", "64"],
  [
    "avenir.collision?speedA=92,5&speedB=50&spacesA=60&spacesB=40&angle=176&ruling=angle:table",
    "impactSpeed",
    "142.5 km/h",
  ],
])("the link to %s is read as it was meant", async (link, name, value) => {
  await textOf(figure(await open(`#/rule/${link}`), name)).toBe(value);
});

test("a page follows its address, and Back gives the earlier result without listing it again", async () => {
  const page = await open("#/rule/dice.roll?expression=1d6&dice=4");
  await textOf(headline(page)).toBe("Total: 4.");
  await visit(page, "#/rule/dice.roll?expression=1d8&dice=7");
  await textOf(headline(page)).toBe("Total: 7.");
  await page.goBack();
  await textOf(headline(page)).toBe("Total: 4.");
  expect(await input(page, "expression").inputValue()).toBe("1d6");
  await textOf(page.locator(".earlier li")).toMatch(/^Roll dice · \S+ 1d8 · Total: 7\.$/);
});

test("cards that a link takes out of the deck are named", async () => {
  const page = await open("#/rule/deadlands.blueprint?trait=1d12&needed=pair&cardsOut=AS,KH");
  await textOf(page.locator("form .notice")).toBe("Out of the deck: ace of spades, king of hearts.");
});

test("a follow-up may lead to another game's rule", async () => {
  const page = await open("#/rule/deadlands.canister?trait=1d12&distance=5&damageDice=2d6&dice=11");
  await press(page.locator(".follow-ups"), /^Roll/);
  await textOf(drawPrompt(page)).toBe("Roll 2d6");
});

test("a saved ruling that no longer exists gives way to the default", async () => {
  const page = await open();
  await page.evaluate(() => localStorage.setItem("fracas.rulings", '{"avenir.angle":"gone"}'));
  await page.reload();
  await visit(page, `${COLLISION}&angle=176`);
  await textOf(figure(page, "impactSpeed")).toBe("139.88 km/h");
});

test.each([
  ["#/rule/avenir.colision", "the nearest is avenir.collision"],
  [`${COLLISION}&angel=90`, "the nearest name is “angle”"],
  [`${COLLISION}&angle=90&seed=<b>1</b>`, "“<b>1</b>” is not a seed"],
  [`${COLLISION}&angle=90&ruling=angle=guess`, "cosine or table"],
  ["#/rule/dice.roll?expression=1d6&dice=7", "A d6 has no face 7"],
  ["#/rule/dice.roll?expression=1d6&dice=1,2", "One die too many"],
  ["#/rule/dice.roll?expression=1d6&ruling=a=b", "this game has none"],
  ["#/rule/nowhere.collision", "There is no rule"],
  ["#/tables/%E0%A4/weapons", "There is no game"],
])("the link %s says what is wrong with it", async (route, cause) => {
  await textOf((await open(route)).getByRole("alert")).toContain(cause);
});

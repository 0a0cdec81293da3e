import { describe, expect, test } from "vitest";
import { run } from "../../src/index.ts";
import { button, eventually, PHONE, press, textOf, useApp, visit } from "./browser.ts";
import { drawPrompt, figure, headline, input, tapKeys } from "./rule-page.ts";

const open = useApp();

const COLLISION = "#/rule/avenir.collision?speedA=90&speedB=50&spacesA=60&spacesB=40";
const ROLLOVERS = "#/rule/avenir.loss-of-control?speed=120&spaces=60&groundReflectivity=50&width=1,5";

describe("rolling", () => {
  test("a roll draws its dice, and its address gives the same result after a reload", async () => {
    const page = await open("#/rule/dice.roll");
    await input(page, "expression").fill("5d20+3");
    await page.keyboard.press("Enter");
    await page.waitForURL(/seed=/);
    const seed = Number(/seed=(\d+)/.exec(page.url())?.[1]);
    const expected = run({ rule: "dice.roll", input: { expression: "5d20+3" }, seed });
    await page.reload();
    await textOf(figure(page, "total")).toBe(String(expected.outcome.total));
    const drawn = await page.locator(".working [role=img]").evaluateAll((dice) => dice.map((die) => die.ariaLabel));
    expect(drawn).toEqual(expected.dice.map((face) => `d20: ${face}`));
    await visit(page, "#/results");
    expect(await page.locator(".earlier li").count()).toBe(1);
  });

  test("the free roller's dice build an expression", async () => {
    const page = await open("#/rule/dice.roll", PHONE);
    for (const sides of [8, 8, 20]) await press(page, `Add a d${sides}`);
    expect(await input(page, "expression").inputValue()).toBe("2d8+1d20");
  });
});

describe("my dice", () => {
  test("each handful is asked for, and a slip is corrected without losing the others", async () => {
    const page = await open("#/rule/dice.roll", PHONE);
    await input(page, "expression").fill("2d6+1d100");
    await press(page, "My dice");
    await textOf(drawPrompt(page)).toBe("Roll 2d6");
    await tapKeys(page, 3, 5);
    await textOf(drawPrompt(page)).toBe("Roll 1d100");
    await tapKeys(page, 0, 0, "Enter this face");
    await textOf(figure(page, "total")).toBe("108");
    await press(page, "d6: 3");
    await tapKeys(page, 1);
    await textOf(figure(page, "total")).toBe("106");
    await visit(page, "#/results");
    await textOf(page.locator(".earlier li")).toMatch(/^Roll dice · \S+ 2d6 \+ 1d100 · Total: 106\.$/);
  });

  test("correcting an ace drops the die that was rolled again", async () => {
    const page = await open("#/rule/dice.roll?expression=1d6!%2B1d6&dice=6,2,4");
    await textOf(figure(page, "total")).toBe("12");
    await press(page, "d6: 6");
    await tapKeys(page, 5);
    await textOf(figure(page, "total")).toBe("9");
  });

  test("faces can be typed, taken back, and left to the app", async () => {
    const page = await open("#/rule/dice.roll?expression=3d6&dice=");
    const typed = page.getByLabel("Type the faces");
    await typed.fill("7");
    await typed.press("Enter");
    await textOf(page.getByRole("alert")).toContain("A d6 has no face 7");
    await typed.fill("2 4");
    await typed.press("Enter");
    await press(page, "Take back");
    await textOf(drawPrompt(page)).toBe("Roll 2d6");
    await press(page, "Roll the rest");
    await headline(page).waitFor();
    expect(page.url()).toMatch(/dice=2&seed=\d+/);
  });

  test("cards are picked from what is left of the deck", async () => {
    const page = await open("#/rule/deadlands.blueprint?trait=1d12&needed=pair&dice=8&cardsOut=AS", PHONE);
    await textOf(drawPrompt(page)).toBe("Draw 5 cards");
    const picker = page.locator(".card-picker");
    expect(await button(picker, "ace of spades").isDisabled()).toBe(true);
    for (const card of ["king of hearts", "king of clubs", "2 of spades", "7 of diamonds", "9 of clubs"]) {
      await press(picker, card);
    }
    await textOf(figure(page, "achieved")).toBe("Yes");
    expect(await page.locator(".working .playing-card").count()).toBe(5);
  });
});

describe("a result", () => {
  test("the working comes before the follow-ups on a phone", async () => {
    const page = await open(`${ROLLOVERS}&ruling=rollover-sides=four&dice=2,4,1`, PHONE);
    const top = async (selector) => (await page.locator(selector).first().boundingBox()).y;
    expect(await top(".working")).toBeLessThan(await top(".follow-ups"));
  });

  test("a ruling is switched at its step, and remembered", async () => {
    const page = await open(`${COLLISION}&angle=176`);
    // 90 − 50 × cos 176°, where the table takes 180°.
    await textOf(figure(page, "impactSpeed")).toBe("139.88 km/h");
    await press(page, "Change the ruling");
    await page.getByRole("dialog").getByLabel("The table, at the nearest").check();
    await press(page, "Close");
    await textOf(figure(page, "impactSpeed")).toBe("140 km/h");
    await page.reload();
    await visit(page, `${COLLISION}&angle=177`);
    await textOf(figure(page, "impactSpeed")).toBe("140 km/h");
    await visit(page, `${COLLISION}&angle=176&ruling=avenir.angle=cosine`);
    await textOf(figure(page, "impactSpeed")).toBe("139.88 km/h");
  });

  test("it copies as text and as a link, and leads to its row of the table", async () => {
    const route = "#/rule/sorcellerie.hit?weapon=pistolet .45&barrier=12&dice=8";
    const page = await open(route, { permissions: ["clipboard-read", "clipboard-write"] });
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await press(page, "Copy as text");
    await eventually(clipboard).toContain(await headline(page).innerText());
    await press(page, "Copy the link");
    await eventually(clipboard).toMatch(/^http/);
    await textOf(figure(await open(await clipboard()), "wound")).toBe("40");
    await page
      .getByText(/^Table:/)
      .first()
      .click();
    await page.getByRole("link", { name: "See the whole table" }).click();
    await page.getByRole("searchbox").waitFor();
    await textOf(page.locator("tr[aria-current]")).toContain(".45");
  });
});

import { describe, expect, test } from "vitest";
import { generatorFor } from "../../src/chance/generator.ts";
import {
  button,
  eventually,
  expectAccessible,
  expectNoSidewaysScroll,
  FRENCH_PHONE,
  PHONE,
  press,
  textOf,
  useApp,
  visit,
} from "./browser.ts";
import { drawPrompt, figure, headline, input, tapKeys, typeDraws } from "./rule-page.ts";

const open = useApp();

const DICE = "#/rule/dice.roll";

const names = (page) => textOf(page.locator(".favourites li b"));

async function keep(page, expression, name) {
  await input(page, "expression").fill(expression);
  await page.locator(".new-favourite input").fill(name);
  await page.keyboard.press("Enter");
}

describe("dice with other faces", () => {
  test("are tapped and typed in by value, in French on a phone", async () => {
    const page = await open(DICE, FRENCH_PHONE);
    await input(page, "expression").fill("4dF + 2d{1,1,2,5} [feu]");
    await press(page, "Mes dés");
    await textOf(drawPrompt(page)).toBe("Lancez 4dF");
    await textOf(page.locator(".draw-panel .keypad")).toBe("−1 0 +1");
    await tapKeys(page, -1, 0);
    await typeDraws(page, "−1 -1");
    await textOf(page.locator(".draw-panel .keypad")).toBe("1 2 5");
    await typeDraws(page, "3");
    await textOf(page.locator(".draw-panel [role=alert]")).toContain("1, 2 ou 5");
    await tapKeys(page, 5, 2);
    await textOf(figure(page, "total")).toBe("4");
    await page.reload();
    await textOf(figure(page, "total")).toBe("4");
    await expectNoSidewaysScroll(page);
  });

  test("are added by the tray, ahead of a comment", async () => {
    const page = await open(DICE, PHONE);
    await input(page, "expression").fill("2 [#1] # luck");
    for (const die of ["dF", "dF"]) await press(page, `Add a ${die}`);
    expect(await input(page, "expression").inputValue()).toBe("2 [#1]+2dF # luck");
  });
});

describe("the dice page", () => {
  async function throwOwn(page, expression) {
    await input(page, "expression").fill(expression);
    await press(page, "My dice");
  }
  const earlier = (page) => textOf(page.locator(".earlier li"));

  test("never answers with the dice of an older roll, and lists every roll", async () => {
    const page = await open(DICE);
    await throwOwn(page, "d20+5");
    await typeDraws(page, "17");
    await throwOwn(page, "2d6");
    await typeDraws(page, "3 4");
    await throwOwn(page, "d20+2");
    await textOf(drawPrompt(page)).toBe("Roll 1d20");
    await typeDraws(page, "4");
    await textOf(figure(page, "total")).toBe("6");
    await earlier(page).toMatch(/2d6 · Total: 7\..*d20 \+ 5 · Total: 22\./);

    await input(page, "expression").fill("d8");
    await press(page, "Roll");
    await throwOwn(page, "d20+3");
    await textOf(drawPrompt(page)).toBe("Roll 1d20");
  });

  test("lists every result of random play, and asks for any die that isn't on show", async () => {
    const page = await open(DICE);
    const random = generatorFor(18);
    const results = [];
    let onShow: { sides: number; face: number } | undefined;
    // No two bonuses are alike, so each turn has another expression and another total.
    for (let bonus = 100; bonus <= 2000; bonus += 100) {
      const sides = [6, 8, 20][random.die(3) - 1];
      await input(page, "expression").fill(`d${sides}+${bonus}`);
      const way = ["Roll", "My dice", "My dice", "unfinished"][random.die(4) - 1];
      await press(page, way === "Roll" ? way : "My dice");
      if (way === "Roll" || onShow?.sides !== sides) onShow = undefined;
      if (way !== "Roll" && !onShow) {
        await textOf(drawPrompt(page)).toBe(`Roll 1d${sides}`);
        if (way === "unfinished") continue;
        onShow = { sides, face: random.die(sides) };
        await typeDraws(page, String(onShow.face));
      }
      const total = async () => Number((await figure(page, "total").innerText()).replace(",", ""));
      if (onShow) await eventually(total).toBe(bonus + onShow.face);
      else await eventually(total).toBeGreaterThan(bonus);
      results.unshift(await headline(page).innerText());
    }
    await visit(page, "#/results");
    await eventually(async () => (await page.locator("main").innerText()).match(/Total: [\d,]+\./g)).toEqual(results);
  });

  test("keeps the dice on show for a corrected expression, and the first result too", async () => {
    const page = await open(DICE);
    await throwOwn(page, "d20+5");
    await typeDraws(page, "17");
    await throwOwn(page, "d20+2");
    await textOf(figure(page, "total")).toBe("19");
    await earlier(page).toMatch(/d20 \+ 5 · Total: 22\.$/);
  });

  test("says how a form is read before it is rolled", async () => {
    const page = await open(DICE);
    await input(page, "expression").fill("2d6>=7");
    await textOf(page.locator(".dice-field .field-notes")).toContain("compares each die, not the total");
    await expectAccessible(page);
  });

  test("adds a die after any sign that an expression takes", async () => {
    const page = await open(DICE);
    for (const sign of "–x×÷") {
      await input(page, "expression").fill(`2d6 ${sign}`);
      await press(page, "Add a d4");
      expect(await input(page, "expression").inputValue()).toBe(`2d6 ${sign}1d4`);
    }
  });

  test("gives each level of a chart of tiny chances its own label, in full", async () => {
    // Each face has one chance in 25,000, which is 0.004 %.
    const page = await open(`${DICE}?expression=d25000&odds=total`, PHONE);
    const levels = page.locator(".plot g text");
    await eventually(() => levels.allTextContents()).toEqual(["0%", "0.001%", "0.002%", "0.003%", "0.004%"]);
    const { x } = await page.locator(".plot").boundingBox();
    expect((await levels.last().boundingBox()).x).toBeGreaterThanOrEqual(x);
  });
});

test("a return to dice that were set aside erases no result", async () => {
  const page = await open("#/rule/deadlands.test?trait=1d6&tn=5&dice=5");
  await textOf(figure(page, "success")).toMatch(/^yes$/i);
  await input(page, "trait").fill("1d8");
  await press(page, "My dice");
  await typeDraws(page, "2");
  await textOf(figure(page, "success")).toMatch(/^no$/i);
  const failure = await headline(page).innerText();
  await input(page, "trait").fill("1d6");
  await press(page, "My dice");
  await textOf(figure(page, "success")).toMatch(/^yes$/i);
  await textOf(page.locator(".earlier li")).toContain(failure);
});

describe("favourites", () => {
  test("are kept by name, as text, and roll at a tap after a reload", async () => {
    const page = await open(DICE, FRENCH_PHONE);
    await keep(page, "10d1+3", "<b>Épée</b> de Lucas, celle qui a un nom à rallonge");
    await keep(page, "6d6ro1dl1>=4 # morsure", "");
    expect(page.url()).not.toContain("seed");
    await page.reload();
    await names(page).toBe("<b>Épée</b> de Lucas, celle qui a un nom à rallonge morsure");
    await page.locator(".favourite").first().tap();
    await textOf(figure(page, "total")).toBe("13");
    await page.locator(".favourite").last().tap();
    await textOf(page.locator(".working")).toContain("Commentaire : morsure");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("each ask for their own dice, and each has its line among the results", async () => {
    const page = await open(DICE);
    await keep(page, "d20+5", "Attack");
    await keep(page, "d20+1", "Parry");
    await press(page, "My dice");
    await typeDraws(page, "17");
    await textOf(figure(page, "total")).toBe("18");
    await page.locator(".favourite").first().click();
    await textOf(drawPrompt(page)).toBe("Roll 1d20");
    await typeDraws(page, "2");
    await textOf(figure(page, "total")).toBe("7");
    await input(page, "expression").fill("2d6");
    await press(page, "My dice");
    await typeDraws(page, "3 6");
    await textOf(figure(page, "total")).toBe("9");
    await textOf(page.locator(".earlier li")).toMatch(/d20 \+ 5 · Total: 7\..*d20 \+ 1 · Total: 18\./);
  });

  test("can be replaced and removed, and each is undone", async () => {
    const page = await open(DICE);
    await keep(page, "d4", "Dagger");
    await keep(page, "d8", "Sword");
    await keep(page, "d4+1", "Dagger");
    await textOf(page.locator(".favourites ul")).toBe("Dagger d4+1 Sword d8");
    await press(page, "Undo");
    await press(page, "Remove Dagger");
    await names(page).toBe("Sword");
    await press(page, "Undo");
    await textOf(page.locator(".favourites ul")).toBe("Dagger d4 Sword d8");
  });

  test("refuse what can't be rolled, survive a spoilt store, and say when they aren't saved", async () => {
    const page = await open(DICE);
    await page.evaluate(() =>
      localStorage.setItem("fracas.favourites", '[1,{"name":"Old","expression":"d6"},{"name":2}]'),
    );
    await page.reload();
    await keep(page, "2d6r1", "Wrong");
    await textOf(page.locator(".favourites [role=alert]")).toContain("valid expression");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await input(page, "expression").fill("2d6ro1");
    await button(page, "Keep").click();
    await textOf(page.locator(".toast")).toContain("refused to save");
    await names(page).toBe("Old Wrong");
  });
});

import { describe, expect, test } from "vitest";
import { button, eventually, expectNoSidewaysScroll, FRENCH_PHONE, press, textOf, useApp, visit } from "./browser.ts";
import { drawPrompt, figure, headline, input, tapKeys, typeDraws } from "./rule-page.ts";

const open = useApp();

const TEAM = "#/rule/deadlands.blueprint?trait=1d12&needed=pair&assistants=1d8,1d6";
const TEAM_DRAWS = "dice=6,2,3,5&cards=2S,3H,7D,9C,KS,RJ";

describe("finding", () => {
  test("one search takes plurals, accents and everyday words", async () => {
    const page = await open("#/", FRENCH_PHONE);
    const results = page.locator(".search-results");
    for (const [search, found] of [
      ["grenades", /Grenade offensive.*Explosion|Explosion.*Grenade offensive/],
      ["déraper", /Perte de contrôle/],
      ["perdre le contrôle", /^\S+ \S+ Règles Perte de contrôle/i],
      ["poursuite", /Poursuite sur le boulevard/],
      ["katana", /Katana/],
      ["épées", /Épée longue/],
      ["gilet", /Armure de classe IIIa/],
      ["mur de brique", /Mur en brique/],
      ["star wars", /Starship Battles/],
      ["straight", /Main de poker/],
      ["colision", /Collision entre véhicules/],
      ["calibre 12", /Fusil de chasse \(calibre 12\) Chevrotine/],
      ["xylophone", /^Aucun résultat/i],
    ]) {
      await page.getByRole("searchbox").fill(search);
      await textOf(results).toMatch(found);
      await expectNoSidewaysScroll(page);
    }
  });

  test("a row leads to its rules, filled in, and Back keeps the search and the scroll", async () => {
    const page = await open("#/", FRENCH_PHONE);
    await page.getByRole("searchbox").fill("épées");
    await press(page, "Règles qui utilisent\u00a0: Épée longue");
    const link = page.locator(".row-links").getByRole("link", { name: "Dégâts d’un coup" });
    await link.evaluate((element) => element.scrollIntoView({ block: "start" }));
    const scroll = await page.evaluate(() => scrollY);
    expect(scroll).toBeGreaterThan(100);
    await link.tap();
    await textOf(input(page, "weapon")).toMatch(/^Épée longue/);
    expect(await headline(page).count()).toBe(0);
    await page.goBack();
    await link.waitFor();
    expect(await page.getByRole("searchbox").inputValue()).toBe("épées");
    await eventually(() => page.evaluate(() => scrollY)).toBe(scroll);
  });

  test("the home page starts with three things to try, and no form starts with an error", async () => {
    const page = await open("#/", FRENCH_PHONE);
    expect(await page.locator("main section").first().getByRole("link").count()).toBe(3);
    for (const [place, reached] of [".verdict", ".readout", ".map"].entries()) {
      await page.locator(".to-try a").nth(place).tap();
      await page.locator(reached).first().waitFor();
      await page.goBack();
    }
    await visit(page, "#/rule/avenir.vehicle-damage?level=24");
    await textOf(page.locator("form .notice")).toBe("Reste à indiquer : Structure.");
    expect(await page.locator(".field-error").count()).toBe(0);
    await press(page, "Lancer");
    await textOf(page.locator(".field-error")).toMatch(/^Cette donnée est nécessaire/);
  });
});

describe("physical draws", () => {
  test("stay with their roller through a correction, Enter, My dice, Roll, a reload and a clearing", async () => {
    const page = await open(`${TEAM}&${TEAM_DRAWS}`, FRENCH_PHONE);
    const joker = page.locator(".working li", { hasText: "a tiré un joker" });
    await press(page.locator(".tray"), "d8\u00a0: 2");
    await tapKeys(page, 7);
    await textOf(drawPrompt(page)).toBe("Tirez une carte");
    await page.reload();
    await typeDraws(page, "R♥");
    await textOf(joker).toMatch(/^L’assistant 2 a tiré/);
    const address = page.url();
    expect(address).toContain("dice=6,7,5&cards=2S,3H,7D,9C,KS,KH,RJ");

    await input(page, "trait").press("Enter");
    await press(page, "Lancer");
    await page.waitForURL(/seed=/);
    await press(page, "Mes dés");
    await page.waitForURL(address);
    await press(page, "Nouveau tirage");
    await textOf(drawPrompt(page)).toBe("Lancez 1d12");
    await press(page.locator(".draw-panel"), "Annuler");
    await page.waitForURL(address);

    await input(page, "assistants").fill("1d6");
    await input(page, "assistants").press("Enter");
    await textOf(joker).toMatch(/^L’assistant 1 a tiré/);
    expect(page.url()).toContain("dice=6,5&cards=2S,3H,7D,9C,KS,RJ");
  });

  test("the die that is selected is taken back", async () => {
    const page = await open("#/rule/dice.roll?expression=3d6&dice=1,2,3", FRENCH_PHONE);
    await press(page.locator(".tray"), "d6\u00a0: 1");
    await press(page, "Reprendre");
    await textOf(drawPrompt(page)).toBe("Lancez 1d6");
    await tapKeys(page, 6);
    await page.waitForURL(/dice=6,2,3/);
  });

  test("are entered by keyboard alone, in large text", async () => {
    const page = await open(`${TEAM}&dice=`, FRENCH_PHONE);
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const expectFocusInSight = async () => {
      await expectNoSidewaysScroll(page);
      await eventually(() =>
        page.evaluate(() => {
          const { left, top, width, height } = document.activeElement.getBoundingClientRect();
          return document.activeElement.contains(
            document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 20)),
          );
        }),
      ).toBe(true);
    };
    await page.getByLabel("Tapez les faces").focus();
    for (const typed of ["6", "2S 3H 7D 9C KS", "2", "3"]) {
      await page.keyboard.type(`${typed}\n`);
      await expectFocusInSight();
    }
    for (let face = 1; face <= 5; face++) await page.keyboard.press("Tab");
    await expectFocusInSight();
    await page.keyboard.press("Enter");
    await textOf(drawPrompt(page)).toBe("Tirez une carte");
    await expectFocusInSight();
    await page.keyboard.press("Tab");
    await page.keyboard.type("joker rouge\n");
    await textOf(figure(page, "achieved")).toBe("Oui");
    await expectNoSidewaysScroll(page);
  });
});

test("cards, a d% and numbers are typed and shown as in French", async () => {
  const page = await open(`${TEAM}&dice=6`, FRENCH_PHONE);
  await page.getByLabel("Tapez les cartes").fill("10C V de pique D♦");
  await textOf(page.locator(".typed-echo")).toBe("10 de trèfle, valet de pique, dame de carreau");

  await visit(page, "#/rule/avenir.driving-test?skill=60&dice=");
  await typeDraws(page, "70,4");
  await textOf(page.locator(".working")).toContain("Le d100 donne 74");

  await visit(page, "#/rule/avenir.vehicle-damage?level=160.35961404077&armour=1.125&structure=2.5&dice=1");
  await textOf(figure(page, "damage")).toBe("161");
  const shown = await Promise.all(["level", "armour", "structure"].map((name) => input(page, name).inputValue()));
  expect(shown).toEqual(["160,36", "1,1250", "2,5"]);
  await input(page, "structure").fill("1.200");
  await textOf(page.locator(".field-error")).toBe("« 1.200 » peut valoir 1200 ou 1,2 ; tapez l’un des deux.");
});

describe("odds", () => {
  test("have a link, which keeps the question and a sweep whose range follows the input", async () => {
    const attack = "#/rule/starship.attack?attack=3&defence=12&weaponDamage=2&class=3&targetClass=2";
    const page = await open(`${attack}&draft`, FRENCH_PHONE);
    await press(page, "Chances");
    await page.getByLabel("Chances de").selectOption("damage");
    await page.getByText("Faire varier une donnée").click();
    await page.getByLabel("En fonction de").selectOption("defence");
    await page.waitForURL(/odds=damage&sweep=defence/);
    await page.reload();
    // A d20 + 3 reaches 12 on 9 or more.
    await textOf(page.locator(".sweep-reading")).toBe("12 → 60 %");
    const top = () =>
      page
        .locator(".plot")
        .last()
        .evaluate((plot) => plot.getBoundingClientRect().top + scrollY);
    const before = await top();
    await input(page, "defence").fill("");
    expect(await top()).toBe(before);
    await input(page, "defence").fill("80");
    await textOf(page.locator(".sweep-reading")).toBe("80 → 0 %");
  });

  test("read “at least” for hands, and 100 % only for a certainty", async () => {
    const page = await open(
      "#/rule/deadlands.blueprint?trait=1d12&needed=pair&dice=6&odds=hand&oddsAt=nothing",
      FRENCH_PHONE,
    );
    await textOf(page.locator(".readout")).toMatch(/^100 % Main : au moins rien/);
    // With two jokers, 84 of the 3,162,510 hands of five cards are royal flushes.
    await textOf(button(page, /^Quinte flush royale/)).toContain("< 0,01 %");
    await textOf(page.locator(".bar-list")).toMatch(/^au moins Rien 100 %/i);
    await visit(page, "#/rule/dice.roll?expression=30d6&odds=total&oddsAt=31");
    await textOf(page.locator(".readout")).toMatch(/^> 99,99 % Total : au moins 31/);
  });
});

test("a ruling changed in another tab is taken up, and what is not printed says so", async () => {
  const page = await open("#/rule/avenir.collision?speedA=90&speedB=50&spacesA=60&spacesB=40&angle=176", FRENCH_PHONE);
  await textOf(figure(page, "impactSpeed")).toBe("139,88 km/h");
  const other = await page.context().newPage();
  await other.goto(new URL("#/game/avenir", page.url()).href);
  await other.getByLabel("Le tableau, à 15° près").check();
  await other.close();
  await textOf(figure(page, "impactSpeed")).toBe("140 km/h");

  await visit(page, "#/rule/deadlands.transport?miles=450&threshold=Q");
  await textOf(page.locator(".working li", { hasText: "tranche entamée" }).locator(".basis")).toMatch(
    /^interprétation$/i,
  );
});

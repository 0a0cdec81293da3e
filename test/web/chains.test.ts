import { expect, test } from "vitest";
import { expectAccessible, expectNoSidewaysScroll, FRENCH_PHONE, press, textOf, useApp } from "./browser.ts";
import { headline, input, tapKeys } from "./rule-page.ts";

const open = useApp();

const stepOf = (page) => page.locator(".chain-step > div").first();
const carried = (page, name) => page.locator(`.carried [data-field=${name}] dd`);
const party = (page, label) => page.locator(".party").getByLabel(label, { exact: true });

test("rollovers wear one car down, through Back and a reload, to a summary and a scene", async () => {
  // Two rollovers on the top, of levels 216 and 54.
  const page = await open("#/rule/avenir.loss-of-control?speed=120&spaces=60&dice=5,5,1", FRENCH_PHONE);
  await press(page, /tonneau 1/);
  await textOf(stepOf(page)).toMatch(/^Étape 1 sur 2 · Véhicule A .*tonneau 1/i);
  expect(await page.locator(".field-error").count()).toBe(0);
  await party(page, "Blindage").fill("100");
  await party(page, "Structure").fill("300");
  await expectAccessible(page);
  await page.getByText("Plus d’options").click();
  await input(page, "damage").fill("259");
  await press(page, "Continuer");

  await page.goBack();
  await press(page, /tonneau 2/);
  await page.reload();
  await textOf(stepOf(page)).toMatch(/^Étape 2 sur 2/i);
  await textOf(carried(page, "armour")).toBe("0");
  await textOf(carried(page, "structure")).toBe("141");
  expect(await page.locator(".party").count()).toBe(0);
  await tapKeys(page, 6);
  await press(page, "Continuer");
  await textOf(page.locator(".chain-summary")).toMatch(/^Bilan Véhicule A .*Structure 300 → 81/);

  await press(page, "Annuler la dernière étape");
  await press(page.locator(".tray"), "d6\u00a0: 6");
  await tapKeys(page, 1);
  await press(page, "Continuer");
  await textOf(page.locator(".chain-summary")).toContain("Structure 300 → 86");
  await expectNoSidewaysScroll(page);
  await press(page, "Continuer en scène");
  await page.waitForURL(/#\/scenes\//);
  await textOf(page.locator("main")).toMatch(/Véhicule A.*86/);
});

test("a chain keeps its figures through a change of order, and its steps through a corrected first result", async () => {
  const page = await open("#/rule/avenir.loss-of-control?speed=120&spaces=60&dice=5,5,1", FRENCH_PHONE);
  await press(page, /tonneau 2/);
  await party(page, "Structure").fill("900");
  await press(page, /tonneau 1/);
  await textOf(stepOf(page)).toMatch(/tonneau 1/);
  expect(await party(page, "Structure").inputValue()).toBe("900");
  await press(page, "Lancer");
  await textOf(stepOf(page)).toMatch(/^Étape 2 sur 2/i);
  const structure = await carried(page, "structure").innerText();

  await page.goBack();
  await page.locator(".tray button").nth(1).click();
  await tapKeys(page, 1);
  await press(page, /tonneau 2, à l’avant/);
  await textOf(stepOf(page)).toMatch(/^Étape 2 sur 2.*à l’avant/i);
  await textOf(carried(page, "structure")).toBe(structure);
});

test("a passenger who is remembered late takes the crash too", async () => {
  const page = await open("#/rule/deadlands.crash?pace=50&seed=1", FRENCH_PHONE);
  await press(page, /Chaque occupant/);
  await press(page, "Lancer");
  await press(page, /ajouter un passager/);
  await page.reload();
  await press(page, /Passager 1 de A/);
  await expectAccessible(page);
  await press(page, "Lancer");
  await textOf(page.locator(".chain-summary")).toMatch(/Conducteur A .*Passager 1 de A/);
});

test("the table's own dice are there again when their dialog has been closed", async () => {
  const page = await open("#/example/fleet-battle", FRENCH_PHONE);
  await page.getByLabel("Mes dés").check();
  await press(page, /initiative/i);
  await tapKeys(page, 7);
  await press(page, "Fermer");
  await press(page, /initiative/i);
  await press(page, "Nouveau tirage");
  await press(page.getByRole("dialog"), "Annuler");
  expect(await page.locator(".tray button [role=img]").getAttribute("aria-label")).toBe("d20\u00a0: 7");
});

test("the second vehicle is asked for its own figures, and no Kindust follow-up resolves at once", async () => {
  const crash = "kindust.collision?kind=head-on&speed=70&otherSpeed=45&armour=4&structure=60&seed=1";
  const page = await open(`#/rule/${crash}`, FRENCH_PHONE);
  await press(page, /pour l’autre véhicule/);
  await textOf(page.locator(".party legend b")).toBe("Véhicule B");
  expect(await party(page, "Structure").inputValue()).toBe("");
  await party(page, "Blindage").fill("100");
  await press(page, "Lancer");
  await textOf(page.locator(".chain-latest")).toContain("son blindage arrête tout");

  await page.goto(new URL("#/rule/kindust.speed?speed=130&wanted=10&manoeuvreSpeed=80", page.url()).href);
  await press(page, /freinage intensif/);
  await input(page, "skill").waitFor();
  expect(await headline(page).count()).toBe(0);
});

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { saveScene } from "../../../src/scenes-api.ts";
import { scratchFolder } from "../../cli/fracas.ts";
import { table } from "../../scene/table.ts";
import { button, eventually, expectAccessible, press, textOf, useApp } from "../browser.ts";
import { bar, countOf, member, offer, openFile, pick, SCENES, turn, typeDice } from "./table.ts";

const open = useApp();
const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "fr-FR" };

async function opened({ scene }, options = {}) {
  const file = join(scratchFolder(), "scene.json");
  writeFileSync(file, saveScene(scene));
  return openFile(await open(SCENES, options), file);
}

const placesOf = (page) =>
  bar(page)
    .getByRole("button")
    .evaluateAll((buttons) => buttons.map((one) => Math.round(one.getBoundingClientRect().x)));

const cutOff = (page) =>
  bar(page)
    .locator(".turn > b, .turn [aria-current], .button, .button > span")
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent));

it("at 360 × 640 the round bar is read whole and keeps still, so a double tap on Resolve only resolves", async () => {
  const play = table({ example: "deadlands" });
  for (let round = 1; round < 12; round++) play.next();
  const page = await opened(play, SMALL_PHONE);
  const before = await placesOf(page);
  expect(await cutOff(page)).toEqual([]);
  const { x, y } = await button(bar(page), /^Résoudre/).boundingBox();
  for (const _ of ["first", "second"]) await page.touchscreen.tap(x + 20, y + 20);
  await countOf(page.locator('.member[data-turn="now"]')).toBe(1);
  await textOf(turn(page)).toBe("Round 12");
  expect([await placesOf(page), await cutOff(page)]).toEqual([before, []]);
});

it("a double click sets one due line aside", async () => {
  const page = await opened(table({ example: "sorcellerie" }));
  await button(page, /^Set aside/)
    .first()
    .dblclick({ delay: 40 });
  await eventually(() => button(bar(page), "Undo").isEnabled()).toBe(true);
  await countOf(page.locator(".due .call > [aria-label^='Set aside']")).toBe(2);
});

it("a Sorcellerie round: a player's initiative and dodge on her own dice, a greyed knife, and one tap a turn", async () => {
  const play = table({ game: "sorcellerie" });
  play.add("Inès", "character", { life: 30, dodge: 4, weapon: "knife", base: 5, player: "Léa", x: 0, y: 0 });
  play.add("Corbeau", "character", { life: 30, dexterity: 20, weapon: "pistol-45", base: 6, x: 44, y: 0 });
  const page = await opened(play);
  await press(page, "The players’ dice");
  await page.getByLabel("Léa").click();
  await page.keyboard.press("Escape");

  await press(page.locator(".whose-turn"), "Initiative");
  await textOf(page.locator(".whose-turn.theirs")).toContain("Waiting for Léa to roll.");
  await press(page, "Roll for them");
  await textOf(page.getByRole("dialog")).toContain("(Inès), by Léa");
  await typeDice(page, "5");
  await press(page, "Apply");
  await textOf(page.locator(".whose-turn p")).toBe("To act: Corbeau. Next: Inès.");

  await pick(page, "Inès", "Corbeau");
  await textOf(offer(page, "attack")).toContain("Corbeau is 44 m away, out of reach (Knife). It is Corbeau’s turn");
  expect(await offer(page, "attack").locator(".call-main").isDisabled()).toBe(true);
  await expectAccessible(page);
  await press(page, "Do it anyway: Attack");
  await typeDice(page, "2");
  await press(page, "Apply");
  await textOf(page.locator(".latest")).toContain("Inès");

  await pick(page, "Corbeau", "Inès");
  await press(page, /^Attack · Inès dodges/);
  await textOf(page.getByRole("dialog")).toContain("(Inès), by Léa");
  await typeDice(page, "9");
  await press(page, "Apply");
  await press(bar(page), "End turn: Corbeau");
  await eventually(() => member(page, "Corbeau").getAttribute("data-turn")).toBe("acted");
});

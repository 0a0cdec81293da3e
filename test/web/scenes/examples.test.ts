import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PLAYS } from "../../../src/games/plays.ts";
import { json, output } from "../../cli/fracas.ts";
import { eventually, LAPTOP, PHONE, press, textOf, useApp, visit } from "../browser.ts";
import {
  countOf,
  exampleFile,
  exported,
  field,
  latest,
  member,
  next,
  offer,
  openFile,
  pick,
  preview,
  readScene,
  redo,
  reload,
  resolve,
  resolveDue,
  SCENES,
  sheets,
  showPanel,
  token,
  turn,
  typeDice,
  undo,
} from "./table.ts";

const open = useApp();

async function moveByKeys(page: Page, name: string, ...keys: string[]) {
  await token(page, name).focus();
  for (const key of [...keys, "Enter"]) await page.keyboard.press(key);
}

async function playCard(page: Page) {
  await page.locator(".member:has(.playing-card)").first().click();
  await resolve(page, "play-card");
}

/** Each evening begins online, and goes on with no network. Both halves end with nothing picked. */
const EVENINGS = {
  sorcellerie: {
    async online(page: Page) {
      await pick(page, "Corbeau", "Inès");
      await textOf(offer(page, "attack")).toContain("Distance: 3 m");
      await resolve(page, "attack");
      await textOf(latest(page)).toContain("Attack — Corbeau → Inès");
      expect((await sheets(page)).Corbeau.rounds).toBe(1);
      await preview(page, "explosion");
      await countOf(page.locator(".mark[data-shape=circle]")).toBe(3);
      await textOf(page.locator(".marked")).toMatch(/General effect, 3 m Inès, Malik/);
      await press(page, "Roll");
      await textOf(latest(page)).toMatch(/Explosion.*Inès.*Malik|Explosion.*Malik.*Inès/);
      await next(page);
    },
    async offline(page: Page) {
      await pick(page, "Malik", "Corbeau");
      await preview(page, "attack");
      await textOf(page.locator(".readout")).toContain("%");
      await press(page, "Roll");
      await next(page);
      expect((await sheets(page)).Malik.rounds).toBe(4);
    },
  },
  avenir: {
    async online(page: Page) {
      await next(page);
      // 72 and 90 km/h for ten seconds, from 60 m and from 0.
      expect(await sheets(page)).toMatchObject({ Mistral: { x: 260 }, Vigile: { x: 250 } });
      await textOf(page.locator(".facts")).toContain("Mistral – Vigile 10 m");
      await pick(page, "Mistral");
      await resolve(page, "accident-path");
      await page.locator(".field input[aria-invalid=true]").fill("0");
      await press(page, "Roll");
      await textOf(latest(page)).toContain("45°");
      await countOf(page.locator(".token.touched[data-name=Platane]")).toBe(1);
    },
    async offline(page: Page) {
      await next(page);
      await pick(page, "Vigile", "Mistral");
      await resolve(page, "collision");
      await resolveDue(page);
      await textOf(latest(page)).toContain("Damage to a vehicle");
      await next(page);
    },
  },
  kindust: {
    async online(page: Page) {
      await next(page);
      // 108 and 72 km/h for three seconds, from 0 and from 50 m.
      expect(await sheets(page)).toMatchObject({ Chacal: { x: 90 }, Mammouth: { x: 110 } });
      await pick(page, "Chacal", "Mammouth");
      await textOf(offer(page, "collision")).toMatch(/same direction.*Side hit: front/);
      await page.getByLabel("My dice").check();
      await resolve(page, "manoeuvre");
      await typeDice(page, "1");
      await press(page, "Apply");
      await page.getByLabel("My dice").uncheck();
      await resolveDue(page);
      // A critical failure hits a third vehicle, but the pick-up is out of reach.
      await textOf(latest(page)).toContain("Mammouth");
      expect((await sheets(page)).Mammouth.structure).toBeLessThan(150);
    },
    async offline(page: Page) {
      await next(page);
      await next(page);
      // At 72 km/h, 60 m a round.
      expect((await sheets(page)).Mammouth.x).toBe(230);
    },
  },
  deadlands: {
    async online(page: Page) {
      await resolveDue(page);
      await countOf(page.locator(".member .playing-card")).toBeGreaterThan(1);
      await playCard(page);
      await pick(page, "Bertha", "Tortoise");
      await preview(page, "canister");
      await countOf(page.locator(".mark[data-shape=area]")).toBeGreaterThan(0);
      await press(page, "Close the preview");
      await press(page, "Clear the selection");
      await next(page);
    },
    async offline(page: Page) {
      await resolveDue(page);
      await playCard(page);
      await next(page);
      await pick(page, "Ada", "Fulgurator");
      await resolve(page, "build");
      await showPanel(page, "Workshop");
      await textOf(page.locator(".ledger")).toContain("Ada");
      const { clock } = json(["scene", "show", await exported(page)]);
      await showPanel(page, "Workshop");
      await press(page, "+ 1 day");
      expect(json(["scene", "show", await exported(page)]).clock).toBe(clock + 24 * 60);
    },
  },
  starship: {
    async online(page: Page) {
      await resolveDue(page);
      await next(page);
      await moveByKeys(page, "Aurore", "ArrowRight", "ArrowRight");
      await next(page);
      await next(page);
      await textOf(turn(page).locator("[aria-current]")).toBe("Attack");
      await pick(page, "Aurore", "Vigie");
      await preview(page, "attack");
      await press(page, "My dice");
      await typeDice(page, "15");
      await press(page, "Apply");
      await next(page);
      // 15 + 4 beats a defence of 12, and a weapon of 3 leaves 2 of a hull of 5.
      expect(await sheets(page)).toMatchObject({ Aurore: { x: 3, y: 5 }, Vigie: { hull: 2 } });
      await next(page);
    },
    async offline(page: Page) {
      await pick(page, "Aurore");
      await page.locator(".sheet summary").click();
      await field(page, "drift").check();
      await textOf(member(page, "Aurore")).toContain("Adrift");
      await countOf(page.locator(".mark[data-shape=spot]")).toBeGreaterThan(0);
      await next(page);
      await next(page);
      await resolveDue(page);
      expect((await sheets(page)).Aurore.x).toBeGreaterThan(3);
      for (let phase = 0; phase < 3; phase++) await next(page);
    },
  },
};

const SIZES = { laptop: LAPTOP, phone: PHONE };
const evenings = Object.keys(EVENINGS).flatMap((game) => Object.keys(SIZES).map((size) => [game, size]));

test.each(evenings)(
  "%s is played on a %s, with undo, a reload, no network and the command line",
  async (game, size) => {
    const page = await open(SCENES, { ...SIZES[size], serviceWorkers: "allow" });
    await openFile(page, exampleFile(game));
    await EVENINGS[game].online(page);

    const before = readScene(await exported(page));
    await undo(page);
    await reload(page);
    expect(readScene(await exported(page)).cursor).toBeLessThan(before.cursor);
    await redo(page);
    expect(readScene(await exported(page))).toEqual(before);

    await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await page.context().setOffline(true);
    await reload(page);
    await EVENINGS[game].offline(page);

    const file = await exported(page);
    const { round } = json(["scene", "show", file]);
    expect(round).toBeGreaterThanOrEqual(3);
    await textOf(turn(page)).toContain(`Round ${round}`);
    output(["scene", "verify", file]);
    output(["scene", "do", file, "roll", "--expression", "2d6", "--dice", "3,5"]);
    await visit(page, SCENES);
    await openFile(page, file);
    await textOf(latest(page)).toContain("8");
    expect(readFileSync(await exported(page), "utf8")).toBe(readFileSync(file, "utf8"));
  },
  300_000,
);

test("the list offers an example and an empty scene of each game", async () => {
  const page = await open(SCENES, { locale: "fr-FR" });
  await countOf(page.locator(".example")).toBe(PLAYS.length);
  await press(page, /^Jouer l’exemple.*Orsane/);
  await countOf(page.locator(".token")).toBe(7);
  await visit(page, SCENES);
  await press(page, /^Scène vide.*Kindust/);
  await textOf(latest(page)).toContain("a encore personne");
  await visit(page, SCENES);
  await textOf(page.locator(".saved-scene b")).toBe("Kindust Le blocus d’Orsane");
});

test("a rule that only scenes have has its odds too", async () => {
  const page = await openFile(await open(SCENES), exampleFile("sorcellerie"));
  await pick(page, "Inès");
  await preview(page, "dodge");
  await textOf(page.locator(".readout")).toContain("Exact odds");
});

// Takes the pictures of docs/images from the built app, on seeded examples: run `npm run build` first.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { source } from "../bench/lib/app.js";

const MAIN = join(import.meta.dirname, "../dist/cli/main.js");
const IMAGES = join(import.meta.dirname, "../docs/images");
const LAPTOP = { viewport: { width: 1366, height: 800 } };
const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, deviceScaleFactor: 1.5 };

const { findBrowser } = await source("test/web/find-browser.ts");
const browser = await chromium.launch({ executablePath: await findBrowser() });
const folder = mkdtempSync(join(tmpdir(), "fracas-screenshots-"));
const hosts = [];

/** Hosts a game's example after some `fracas scene` commands, and gives its links. */
async function host(game, lang, ...commands) {
  const file = join(folder, `${game}-${lang}.json`);
  for (const [command, ...words] of [["new", "--example", game, "--seed", "7"], ...commands]) {
    execFileSync(process.execPath, [MAIN, "scene", command, file, ...words, "--lang", lang]);
  }
  const child = spawn(process.execPath, [MAIN, "host", file, "--host", "127.0.0.1", "--port", "0", "--json"]);
  hosts.push(child);
  const { url, tables } = JSON.parse(await once(child.stdout, "data"));
  return { url, ...tables[0] };
}

async function open(address, device, locale) {
  const page = await browser.newPage({ ...device, locale, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(address);
  await page.locator("h1").waitFor();
  return page;
}

async function shoot(page, name) {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  // For the odds, which a worker counts, and for the map to frame the action.
  await page.waitForTimeout(1500);
  const picture = await page.screenshot(name && { path: join(IMAGES, name) });
  await page.close();
  return picture;
}

async function sideBySide(pictures, name) {
  const page = await browser.newPage({ deviceScaleFactor: PHONE.deviceScaleFactor });
  const style = `width: ${PHONE.viewport.width}px; border: 6px solid #221c18; border-radius: 22px`;
  const images = pictures.map((one) => `<img style="${style}" src="data:image/png;base64,${one.toString("base64")}">`);
  await page.setContent(`<main style="display: inline-flex; gap: 24px">${images.join("")}</main>`);
  await page.locator("main").screenshot({ path: join(IMAGES, name), omitBackground: true });
  await page.close();
}

async function takeAll(lang) {
  const grenade = ["follow", "2", "--chain", "--x", "0.5", "--y", "-2.5"];
  const raid = await host("sorcellerie", lang, grenade);
  await shoot(await open(raid.master, LAPTOP, lang), `table-${lang}.png`);

  const toAttackPhase = [["follow", "all"], ["next"], ["move", "Aurore", "3", "5"], ["next"], ["next"]];
  const battle = await host("starship", lang, ...toAttackPhase, ["done"], ["set", "Aurore", "player=Léa"]);
  const player = await open(battle.seats.Léa, PHONE, lang);
  await player.locator('.token[data-name="Vigie"] .halo').tap();

  const chase = await host("kindust", lang);
  const road = await open(chase.master, PHONE, lang);
  await road.getByRole("button", { name: /^(Chase|Poursuite)$/ }).tap();
  await road.locator('[data-row="Chacal"] .chase-row').tap();

  const rule = await open(`${raid.url}#/rule/avenir.loss-of-control?speed=130&spaces=60&seed=1`, PHONE, lang);
  await sideBySide([await shoot(rule), await shoot(road), await shoot(player)], `phones-${lang}.png`);
}

try {
  for (const lang of ["en", "fr"]) await takeAll(lang);
} finally {
  await browser.close();
  await Promise.all(hosts.map((child) => child.kill() && once(child, "exit")));
  rmSync(folder, { recursive: true });
}

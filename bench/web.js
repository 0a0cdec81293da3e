import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { runnerImport } from "vite";
import { act, createScene, saveScene } from "../dist/lib/scene/index.js";
import { figure, median, ms, printSection } from "./lib/report.js";

const [TOKENS, ENTRIES, TRIES, DRAG_STEPS] = [100, 5000, 15, 120];
const [ACTION_TARGET, FRAME_TARGET] = [100, 1000 / 60];
const root = join(import.meta.dirname, "..");

function largeBattle() {
  const figures = { class: 4, hull: 9000, attack: 2, defence: 13, weaponDamage: 1 };
  const entities = Array.from({ length: TOKENS }, (_, index) => ({
    name: `Ship ${index}`,
    kind: "ship",
    fields: { ...figures, side: `Side ${index % 2}`, x: 2 * (index % 10), y: 2 * Math.floor(index / 10) },
  }));
  let { scene } = act(createScene({ game: "starship", seed: 1 }), { type: "import", entities });
  for (let shot = 0; scene.file.cursor < ENTRIES; shot++) {
    const [actor, target] = [shot, shot + 1].map((index) => `Ship ${2 + (index % (TOKENS - 2))}`);
    scene = act(scene, { type: "do", rule: "attack", actor, target }).scene;
    if (scene.state.due.size > 0) scene = act(scene, { type: "dismiss", which: "all" }).scene;
  }
  return saveScene(scene);
}

/** From the release of the mouse to the end of the next frame's painting, which must show a change. */
async function timedClick(page, locator) {
  await locator.hover();
  await page.mouse.down();
  await page.evaluate(() => {
    const shown = () => document.querySelector(".panel-body").textContent;
    const before = shown();
    window.timing = new Promise((resolve) => {
      const onRelease = ({ timeStamp }) => {
        const look = () =>
          shown() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - timeStamp));
        requestAnimationFrame(look);
      };
      addEventListener("pointerup", onRelease, { once: true, capture: true });
    });
  });
  await page.mouse.up();
  return page.evaluate(() => window.timing);
}

/** The main thread's work for each move of a drag: script, style, layout and painting. */
async function timedDrag(page, from) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 * (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const times = [];
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const before = await busy();
    await page.mouse.move(from.x + 8 + 2 * step, from.y - step);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    times.push((await busy()) - before);
  }
  await page.mouse.up();
  return times;
}

async function measure(page, address, file) {
  await page.goto(`${address}#/scenes`);
  await page.locator("input[type=file]").setInputFiles({ name: "battle.json", mimeType: "", buffer: file });
  await page.locator("[data-state=saved]").waitFor({ state: "attached" });
  const start = performance.now();
  await page.reload();
  await page.locator(".token").first().waitFor();
  const opening = performance.now() - start;
  assert.equal(await page.locator(".token").count(), TOKENS);

  const token = (index) => page.locator(`.token[data-name="Ship ${index}"] .halo`);
  const inBar = (name) => page.locator(".round-bar").getByRole("button", { name });
  const times = { pick: [], attack: [], undo: [] };
  for (let round = 0; round < TRIES; round++) {
    times.pick.push(await timedClick(page, token(20 + round)));
    await token(1).click();
    times.attack.push(await timedClick(page, page.locator(".offered [data-rule$=attack] .call-main")));
    times.undo.push(await timedClick(page, inBar("Undo")));
  }
  const { x, y, width, height } = await token(0).boundingBox();
  const dragging = await timedDrag(page, { x: x + width / 2, y: y + height / 2 });
  const frame = await page.locator(".map").boundingBox();
  const panning = await timedDrag(page, { x: frame.x + 10, y: frame.y + frame.height / 2 });
  return { opening, ...times, dragging, panning };
}

const file = Buffer.from(largeBattle());
const { findBrowser } = (await runnerImport(join(root, "test/web/find-browser.ts"), { configFile: false })).module;
const browser = await chromium.launch({ executablePath: await findBrowser() });
const server = spawn(process.execPath, [join(root, "dist/cli/main.js"), "serve", "--port", "0"]);
try {
  let printed = "";
  while (!/http\S+\n/.test(printed)) printed += await once(server.stdout, "data");
  const page = await browser.newPage({ viewport: { width: 1366, height: 820 }, locale: "en", serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  const found = await measure(page, /http\S+/.exec(printed)[0], file);
  const row = (name, times, target) => [
    name,
    ms(median(times)),
    ms(Math.max(...times)),
    `${ms(target)}${median(times) <= target ? "" : " (missed)"}`,
  ];
  printSection(
    "The table",
    `The built app in headless Chromium, with ${TOKENS} tokens and ${figure(ENTRIES)} log entries (${figure(file.length / 1e6)} MB), ` +
      `which a reload opens in ${ms(found.opening)}. A click is timed from its release to the painted result, ${TRIES} times; ` +
      `a drag by the main thread's work for each of ${DRAG_STEPS} moves, against one frame at 60 Hz.`,
    ["Work", "Median", "Slowest", "Target"],
    [
      row("Pick a token", found.pick, ACTION_TARGET),
      row("Resolve an attack", found.attack, ACTION_TARGET),
      row("Undo", found.undo, ACTION_TARGET),
      row("Drag a token, each move", found.dragging, FRAME_TARGET),
      row("Pan the map, each move", found.panning, FRAME_TARGET),
    ],
  );
} finally {
  server.kill();
  await browser.close();
}

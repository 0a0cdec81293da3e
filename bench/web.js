import assert from "node:assert/strict";
import { act, createScene, saveScene } from "../dist/lib/scene/index.js";
import { openFile, timedClick, withApp } from "./lib/app.js";
import { figure, median, ms, printSection } from "./lib/report.js";

const [TOKENS, ENTRIES, PIECES, TRIES, DRAG_STEPS] = [100, 5000, 5000, 15, 120];
const [ACTION_TARGET, FRAME_TARGET] = [100, 1000 / 60];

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

/** A town of square rooms, each a wall of its own, with people in the streets. */
function walledTown() {
  const across = Math.ceil(Math.sqrt(PIECES / 4));
  const walls = Array.from({ length: PIECES / 4 }, (_, index) => {
    const [x, y] = [3 * (index % across), 3 * Math.floor(index / across)];
    return [0, 1, 2, 3, 0].map((corner) => ({ x: x + (corner % 3 ? 2 : 0), y: y + (corner > 1 ? 2 : 0) }));
  });
  const entities = Array.from({ length: TOKENS }, (_, index) => ({
    name: `Person ${index}`,
    kind: "character",
    fields: { life: 30, x: 11.5 + 9 * (index % 10), y: 11.5 + 9 * Math.floor(index / 10) },
  }));
  const { scene } = act(createScene({ game: "sorcellerie", seed: 1 }), { type: "map", walls });
  return saveScene(act(scene, { type: "import", entities }).scene);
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

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

async function timedPan(page) {
  const frame = await page.locator(".map").boundingBox();
  return timedDrag(page, { x: frame.x + 10, y: frame.y + frame.height / 2 });
}

async function measureTown(page, address) {
  await openFile(page, address, Buffer.from(walledTown()));
  const token = (index) => page.locator(`.token[data-name="Person ${index}"] .halo`);
  const pick = [];
  for (let round = 0; round < TRIES; round++) pick.push(await timedClick(page, token(20 + round)));
  // With a target, each move also looks for the walls on the line between the two.
  await page.keyboard.press("Escape");
  await token(0).click();
  await token(TOKENS - 3).click();
  const dragging = await timedDrag(page, middleOf(await token(0).boundingBox()));
  const panning = await timedPan(page);
  await page.getByRole("tab", { name: "Map" }).click();
  await page.getByRole("radio", { name: "Wall" }).click();
  const drawing = await timedDrag(page, middleOf(await page.locator(".map").boundingBox()));
  return { pick, dragging, panning, drawing };
}

async function measure(page, address, file) {
  await openFile(page, address, file);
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
    // The battle is not in its attack phase.
    const attack = page.locator(".offered [data-rule$=attack]").getByRole("button", { name: "Anyway" });
    times.attack.push(await timedClick(page, attack));
    times.undo.push(await timedClick(page, inBar("Undo")));
  }
  const dragging = await timedDrag(page, middleOf(await token(0).boundingBox()));
  const panning = await timedPan(page);
  return { opening, ...times, dragging, panning };
}

const file = Buffer.from(largeBattle());
await withApp(async (page, address) => {
  const found = await measure(page, address, file);
  const town = await measureTown(page, address);
  const walled = `Among ${figure(PIECES)} pieces of wall:`;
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
      row(`${walled} pick a token`, town.pick, ACTION_TARGET),
      row(`${walled} drag a token, each move`, town.dragging, FRAME_TARGET),
      row(`${walled} pan, each move`, town.panning, FRAME_TARGET),
      row(`${walled} draw a wall, each move`, town.drawing, FRAME_TARGET),
    ],
  );
});

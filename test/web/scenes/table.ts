import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { json, output, scratchFolder } from "../../cli/fracas.ts";
import { eventually, press } from "../browser.ts";

export const SCENES = "#/scenes";

/** A game's example as the command line writes it, with a fixed seed, after any further commands. */
export function exampleFile(game: string, ...commands: string[][]): string {
  const file = join(scratchFolder(), "scene.json");
  output(["scene", "new", file, "--game", game, "--example", game, "--seed", "7"]);
  for (const [command, ...words] of commands) output(["scene", command, file, ...words]);
  return file;
}

export const saved = (page: Page) => page.locator(".save-notices[data-state=saved]").waitFor({ state: "attached" });

/** From the list of scenes. */
export async function openFile(page: Page, file: string): Promise<Page> {
  await page.locator("input[type=file]").setInputFiles(file);
  await page.locator(".table-screen .map").waitFor();
  await saved(page);
  return page;
}

export const token = (page: Page, name: string): Locator => page.locator(`.token[data-name="${name}"]`);
export const member = (page: Page, name: string): Locator => page.locator(`.member[value="${name}"]`);
export const offer = (page: Page, rule: string): Locator => page.locator(`.call[data-rule$=".${rule}"]`).first();
export const field = (page: Page, name: string): Locator => page.locator(`.field [name="${name}"]`);
export const latest = (page: Page): Locator => page.locator(".latest");
export const turn = (page: Page): Locator => page.locator(".turn");
export const bar = (page: Page): Locator => page.locator(".round-bar");

export const showPanel = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const resolve = (page: Page, rule: string) => offer(page, rule).locator(".call-main").click();
export const preview = (page: Page, rule: string) => press(offer(page, rule), /^(Preview|Aperçu)/);
export const next = (page: Page) => press(bar(page), /^Next/);
export const undo = (page: Page) => press(bar(page), "Undo");
export const redo = (page: Page) => press(bar(page), "Redo");
export const resolveDue = (page: Page) => press(bar(page), /^Resolve/);

export async function pick(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await member(page, name).click();
}

export async function centreOf(page: Page, name: string) {
  const { x, y, width, height } = await token(page, name).locator(".halo").boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page: Page, from, to): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** Presses a button that saves a file, and gives its path. */
export async function downloaded(page: Page, name: string | RegExp): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  const file = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

export async function exported(page: Page): Promise<string> {
  await showPanel(page, "Scene");
  const file = await downloaded(page, /^Export the /);
  await showPanel(page, "Play");
  return file;
}

export const readScene = (file: string) => JSON.parse(readFileSync(file, "utf8"));

/** Each entity's fields, as the command line reads them in the page's export. */
export async function sheets(page: Page) {
  const { entities } = json(["scene", "show", await exported(page)]);
  return Object.fromEntries(entities.map(({ name, fields }) => [name, fields]));
}

export async function reload(page: Page): Promise<void> {
  await saved(page);
  await page.reload();
  await page.locator(".table-screen").waitFor();
}

export const countOf = (locator: Locator) => eventually(() => locator.count());

/** Types one handful of physical dice. */
export async function typeDice(page: Page, faces: string): Promise<void> {
  const box = page.getByRole("dialog").getByRole("textbox");
  await box.fill(faces);
  await box.press("Enter");
}

/** Where a place of the map is on the screen. */
export const pixelAt = (page: Page, x: number, y: number) =>
  page
    .locator(".map .in-metres")
    .first()
    .evaluate(
      (ground: SVGGElement, place) => {
        const { x, y } = new DOMPoint(place.x, -place.y).matrixTransform(ground.getScreenCTM());
        return { x, y };
      },
      { x, y },
    );

export async function clickAt(page: Page, x: number, y: number): Promise<void> {
  const pixel = await pixelAt(page, x, y);
  await page.mouse.click(pixel.x, pixel.y);
}

export const takeTool = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).click();

export async function startEmpty(page: Page, game: string): Promise<Page> {
  await press(page.locator(`.example[data-game=${game}]`), /^(Empty scene|Scène vide)/);
  await page.locator(".table-screen .map").waitFor();
  return page;
}

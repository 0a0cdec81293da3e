import type { Page } from "playwright-core";
import { press } from "./browser.ts";

export const input = (page: Page, name: string) => page.locator(`form [name="${name}"]`);

export const headline = (page: Page) => page.locator(".verdict h2");

export const figure = (page: Page, name: string) => page.locator(`.key-figures [data-field="${name}"] dd`);

export const drawPrompt = (page: Page) => page.locator(".draw-panel h2");

export async function tapKeys(page: Page, ...keys: (number | string)[]): Promise<void> {
  for (const key of keys) await press(page.locator(".draw-panel .keypad"), String(key));
}

export async function typeDraws(page: Page, typed: string): Promise<void> {
  await page.locator(".draw-panel input").fill(typed);
  await page.keyboard.press("Enter");
}

import type { Page } from "playwright-core";
import { centreOf, drag } from "./table.ts";

/** Counts the taps and drags that the page gets from now on. */
export async function countGestures(page: Page): Promise<() => Promise<number>> {
  const counter = await page.evaluateHandle(() => {
    const counted = { gestures: 0 };
    addEventListener("pointerdown", () => counted.gestures++, true);
    return counted;
  });
  return () => counter.evaluate(({ gestures }) => gestures);
}

/** With a finger where the screen takes one, and else with the mouse. */
export async function slide(page: Page, from, to, whileHeld?: () => Promise<unknown>): Promise<void> {
  if (!(await page.evaluate(() => navigator.maxTouchPoints))) return drag(page, from, to);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await touch("touchMove", to);
  await whileHeld?.();
  await touch("touchEnd");
  await device.detach();
}

export const slideOnto = async (page: Page, actor: string, target: string, whileHeld?) =>
  slide(page, await centreOf(page, actor), await centreOf(page, target), whileHeld);

import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { environment } from "../../cli/fracas.ts";

// Playwright drives only its own builds of these browsers. Debian has no geckodriver, so Firefox speaks WebDriver BiDi
// and WebKit classic WebDriver: each engine gives the same few commands, which is all that a short run needs.

export interface Driver {
  go(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Gives the expression's value, which must be a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input, as the standard's "actions". */
  perform(actions: object[]): Promise<unknown>;
}

export interface Engine {
  readonly name: string;
  /** The Debian package of each program that it needs. */
  readonly packages: Readonly<Record<string, string>>;
  /** `home` is an empty folder. The browser ends with the test. */
  start(home: string): Promise<Driver>;
}

export const patiently = <T>(attempt: () => T | Promise<T>) => vi.waitFor(attempt, { timeout: 60_000, interval: 100 });

export function launch(program: string, args: string[], env: Record<string, string>) {
  const child = spawn(program, args, { env: environment(env), stdio: ["ignore", "pipe", "ignore"] });
  const exit = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exit;
  });
  return child;
}

/** Finds elements by a selector and a part of their text, and waits for them. */
export function pageOf(driver: Driver) {
  const run = async (script, ...args) =>
    JSON.parse(await driver.evaluate(`JSON.stringify((${script})(...${JSON.stringify(args)}))`));

  function locate(selector: string, text: string) {
    const shown = [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0);
    const element = shown.find((one) => `${one.ariaLabel} ${one.textContent}`.includes(text));
    if (!element) throw new Error(`No ${selector} with “${text}” in: ${document.body.textContent}`);
    element.scrollIntoView({ block: "center", behavior: "instant" });
    const box = element.getBoundingClientRect();
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }

  const find = (selector: string, text = "") => patiently(() => run(locate, selector, text));

  async function click(selector: string, text = "") {
    await find(selector, text);
    // The app takes no second tap for half a second, on a spot that has just changed.
    await new Promise((resume) => setTimeout(resume, 600));
    await find("body:not(:has(.tap-lid))");
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [{ type: "pointerMove", ...(await find(selector, text)) }, ...presses];
    await driver.perform([{ type: "pointer", id: "mouse", actions }]);
  }

  function type(text: string) {
    const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return driver.perform([{ type: "key", id: "keyboard", actions }]);
  }

  return { ...driver, run, find, click, type };
}

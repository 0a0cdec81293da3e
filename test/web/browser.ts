import { spawn } from "node:child_process";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { environment, MAIN } from "../cli/fracas.ts";
import { findBrowser } from "./find-browser.ts";

/** Generous, so that a loaded machine never fails a test. */
const PATIENCE = 60_000;
const TIME_TO_INSTALL = 900_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const FRENCH_PHONE = { ...PHONE, locale: "fr-FR" };
export const LAPTOP = { viewport: { width: 1366, height: 820 } };

/** Starts the built `fracas serve`, which `npm run build` refreshes along with the app. */
function serve(): Promise<{ address: string; stop(): void }> {
  const child = spawn(process.execPath, [MAIN, "serve", "--port", "0"], { env: environment() });
  let printed = "";
  return new Promise((resolve, reject) => {
    const listen = (text: Buffer) => {
      printed += text;
      const address = /(http\S+)\n/.exec(printed)?.[1];
      if (address) resolve({ address, stop: () => child.kill() });
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    child.on("close", () => reject(new Error(`fracas serve ended: ${printed}`)));
  });
}

/**
 * Gives a test file the built app and a browser. `open` takes a route or a whole address, and gives a page with a
 * storage of its own. An error in that page, a breach of its policy or a request to another host fails the test.
 * `args` are the browser's.
 */
export function useApp(args: string[] = []) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;

  beforeAll(async () => {
    server = await serve();
    browser = await chromium.launch({ executablePath: await findBrowser(), args });
  }, TIME_TO_INSTALL);

  afterAll(async () => {
    server?.stop();
    await browser?.close();
  });

  return async function open(route = "#/", options: BrowserContextOptions = {}): Promise<Page> {
    const address = new URL(route, server.address);
    const context = await browser.newContext({
      ...LAPTOP,
      locale: "en-GB",
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(PATIENCE);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on("request", (request) => new URL(request.url()).origin !== address.origin && faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(address.href);
    await page.locator("h1").waitFor();
    return page;
  };
}

/** Goes to a route as a link would, and waits for the page there. */
export async function visit(page: Page, route: string): Promise<void> {
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise(requestAnimationFrame);
  }, route);
  await page.locator("h1:visible").waitFor();
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const press = (within: Page | Locator, name: string | RegExp): Promise<void> =>
  button(within, name).first().click();

export const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: PATIENCE });

/** Retries until the text passes, as in `await textOf(heading).toBe("…")`. Every kind of space reads as a plain one. */
export const textOf = (locator: Locator) =>
  eventually(async () => (await locator.allInnerTexts()).join(" ").replace(/\s+/g, " ").trim());

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, page.url()).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  expect(excess, page.url()).toBe(0);
}

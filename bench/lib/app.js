import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { runnerImport } from "vite";

const root = join(import.meta.dirname, "../..");

/** A TypeScript module of the repository. */
export const source = async (path) => (await runnerImport(join(root, path), { configFile: false })).module;

/** Serves the built app, and gives `work` a page of headless Chromium and the app's address. */
export async function withApp(work) {
  const { findBrowser } = await source("test/web/find-browser.ts");
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const server = spawn(process.execPath, [join(root, "dist/cli/main.js"), "serve", "--port", "0"]);
  try {
    let printed = "";
    while (!/http\S+\n/.test(printed)) printed += await once(server.stdout, "data");
    const page = await browser.newPage({
      viewport: { width: 1366, height: 820 },
      locale: "en",
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(600_000);
    await work(page, /http\S+/.exec(printed)[0]);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** From the release of the mouse to the end of the next frame's painting, which must show a change. */
export async function timedClick(page, locator) {
  await locator.hover();
  await page.mouse.down();
  await page.evaluate(() => {
    const shown = () => document.querySelector(".panel-body").textContent;
    const before = shown();
    window.timing = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("The click changed nothing in the panel.")), 10_000);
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

/** `file` is its content, or its path. */
export async function openFile(page, address, file) {
  await page.goto(`${address}#/scenes`);
  const chosen = typeof file === "string" ? file : { name: "battle.json", mimeType: "", buffer: file };
  await page.locator("input[type=file]").setInputFiles(chosen);
  await page.locator("[data-state=saved]").waitFor({ state: "attached" });
}

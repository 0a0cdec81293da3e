import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import lockfile from "proper-lockfile";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
const PLAYWRIGHT = fileURLToPath(new URL("../../node_modules/playwright-core", import.meta.url));

function installed(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

function install(): void {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  } else {
    run(process.execPath, join(PLAYWRIGHT, "cli.js"), "install", "chromium");
  }
}

/** The path of a Chromium, installed if need be. Without one the tests fail: they are never skipped. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.FRACAS_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`FRACAS_BROWSER names ${chosen}, which doesn't exist.`);
  if (chosen) return chosen;

  // Test files run side by side: one installs, and the others must not start a half-installed browser.
  const waiting = { retries: 900, minTimeout: 200, maxTimeout: 1000 };
  const release = await lockfile.lock(PLAYWRIGHT, { stale: 900_000, retries: waiting });
  try {
    if (!installed()) install();
    const path = installed();
    if (!path) throw new Error("The installation left no browser.");
    return path;
  } catch (cause) {
    throw new Error("No Chromium was found or could be installed; set FRACAS_BROWSER to the path of one.", { cause });
  } finally {
    await release();
  }
}

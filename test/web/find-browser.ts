import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import lockfile from "proper-lockfile";

const OS_RELEASE = "/etc/os-release";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

export interface Machine {
  readonly isDebianRoot: boolean;
  /** The folder of Playwright's command line. */
  readonly playwright: string;
  /** Where a browser may be, besides the PATH. */
  readonly places: readonly string[];
}

const THIS_MACHINE: Machine = {
  // Ubuntu has /etc/debian_version too, but its package only points to a snap.
  isDebianRoot:
    process.getuid?.() === 0 && existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, "utf8")),
  playwright: fileURLToPath(new URL("../../node_modules/playwright-core", import.meta.url)),
  places: [...USUAL_PLACES, chromium.executablePath()],
};

function installed({ places }: Machine): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...places].find((path) => existsSync(path));
}

function install({ isDebianRoot, playwright }: Machine): void {
  const run = (command: string, ...args: string[]) =>
    execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (isDebianRoot) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium");
  } else {
    run(process.execPath, join(playwright, "cli.js"), "install", "chromium");
  }
}

/** The path of a Chromium, installed if need be. Without one the tests fail: they are never skipped. */
export async function findBrowser(machine = THIS_MACHINE): Promise<string> {
  const chosen = process.env.FRACAS_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`FRACAS_BROWSER names ${chosen}, which doesn't exist.`);
  if (chosen) return chosen;

  // Test files run side by side: one installs, and the others must not start a half-installed browser.
  const waiting = { retries: 900, minTimeout: 200, maxTimeout: 1000 };
  const release = await lockfile.lock(machine.playwright, { stale: 900_000, retries: waiting });
  try {
    if (!installed(machine)) install(machine);
    const path = installed(machine);
    if (!path) throw new Error("The installation left no browser.");
    return path;
  } catch (cause) {
    throw new Error("No Chromium was found or could be installed; set FRACAS_BROWSER to the path of one.", { cause });
  } finally {
    await release();
  }
}

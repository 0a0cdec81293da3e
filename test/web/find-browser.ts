import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { alone, aptInstall, IS_DEBIAN_ROOT, onPath, PLAYWRIGHT, runInstaller } from "../machine.ts";

/** It takes half the processor time of a whole Chromium. */
const SHELL = "chromium-headless-shell";
const NAMES = [SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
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
  isDebianRoot: IS_DEBIAN_ROOT,
  playwright: PLAYWRIGHT,
  places: [...USUAL_PLACES, chromium.executablePath()],
};

const installed = ({ places }: Machine) => [...NAMES.flatMap(onPath), ...places].find((path) => existsSync(path));

function install({ isDebianRoot, playwright }: Machine): void {
  if (isDebianRoot) aptInstall(SHELL);
  else runInstaller(process.execPath, join(playwright, "cli.js"), "install", "chromium");
}

/** The path of a Chromium, installed if need be. Without one the tests fail: they are never skipped. */
export async function findBrowser(machine = THIS_MACHINE): Promise<string> {
  const chosen = process.env.FRACAS_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`FRACAS_BROWSER names ${chosen}, which doesn't exist.`);
  if (chosen) return chosen;

  try {
    const path = await alone(() => {
      if (machine.isDebianRoot ? onPath(SHELL).length === 0 : !installed(machine)) install(machine);
      return installed(machine);
    }, machine.playwright);
    if (!path) throw new Error("The installation left no browser.");
    return path;
  } catch (cause) {
    throw new Error("No Chromium was found or could be installed; set FRACAS_BROWSER to the path of one.", { cause });
  }
}

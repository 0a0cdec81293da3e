import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../cli/fracas.ts";
import { findBrowser, type Machine } from "./find-browser.ts";

afterEach(() => vi.unstubAllEnvs());

/** A machine with no browser, whose only programs are stand-ins for the two installers. */
function bareMachine({
  isDebianRoot = true,
  installer = 'fs.writeFileSync(process.env.PATH + "/chromium-headless-shell", "")',
} = {}) {
  const folder = scratchFolder();
  const log = join(folder, "log");
  const aptGet = `#!${process.execPath}
    const [fs, words] = [require("node:fs"), process.argv.slice(2)];
    fs.appendFileSync(${JSON.stringify(log)}, words.join(" ") + "\\n");
    if (words[0] !== "update") ${installer};`;
  writeFileSync(join(folder, "apt-get"), aptGet);
  chmodSync(join(folder, "apt-get"), 0o755);
  const downloaded = join(folder, "downloaded");
  const download = `import("node:fs").then((fs) => fs.writeFileSync(${JSON.stringify(downloaded)}, process.argv.slice(2).join(" ")))`;
  writeFileSync(join(folder, "cli.js"), download);
  vi.stubEnv("PATH", folder);
  vi.stubEnv("FRACAS_BROWSER", "");
  const machine: Machine = { isDebianRoot, playwright: folder, places: [downloaded] };
  return { machine, folder, downloaded, aptCalls: () => (existsSync(log) ? readFileSync(log, "utf8") : "") };
}

// Windows doesn't read a script's first line, and has no apt-get.
const withApt = test.skipIf(process.platform === "win32");

withApt("as root on Debian, the package is installed, once for all the test files that ask", async () => {
  const { machine, folder, aptCalls } = bareMachine();
  const browser = join(folder, "chromium-headless-shell");
  expect(await Promise.all([findBrowser(machine), findBrowser(machine)])).toEqual([browser, browser]);
  expect(aptCalls()).toMatch(/^update.*\ninstall -y .* chromium-headless-shell\n$/);
});

test("anywhere else, Playwright downloads its own", async () => {
  const { machine, downloaded, aptCalls } = bareMachine({ isDebianRoot: false });
  expect(await findBrowser(machine)).toBe(downloaded);
  expect(readFileSync(downloaded, "utf8")).toBe("install chromium");
  expect(aptCalls()).toBe("");
});

withApt.each(["process.exit(100)", "process.exit(0)"])(
  "an installer that does “%s” fails the tests, with the way out",
  async (installer) => {
    await expect(findBrowser(bareMachine({ installer }).machine)).rejects.toThrow("set FRACAS_BROWSER");
  },
);

test("a browser that is named but absent is not replaced by another", async () => {
  const { machine, folder } = bareMachine();
  vi.stubEnv("FRACAS_BROWSER", join(folder, "absent"));
  await expect(findBrowser(machine)).rejects.toThrow("which doesn't exist");
});

import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { rulesOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/index.ts";
import { scratchFolder } from "../cli/fracas.ts";
import { eventually, press, textOf, useApp, visit } from "./browser.ts";
import { figure, input } from "./rule-page.ts";

const open = useApp();

const BUILT = new URL("../../dist/web/", import.meta.url);
const INSTALLING = { serviceWorkers: "allow" } as const;

/** A plain static host, with a copy of the app under a path. */
async function host() {
  const root = scratchFolder();
  const folder = join(root, "some/where");
  cpSync(BUILT, folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${server.address().port}/some/where/`, folder, stop };
}

const installed = (page) =>
  eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

test("after one visit under any path, rules never opened and their odds work without the host", async () => {
  const { address, stop } = await host();
  const page = await open(address, INSTALLING);
  await installed(page);
  stop();
  await page.context().setOffline(true);
  await page.reload();
  await visit(page, "#/rule/sorcellerie.hit?weapon=pistolet .45&barrier=12&dice=8");
  await textOf(figure(page, "wound")).toBe("40");
  await press(page, "Odds");
  await textOf(page.locator(".readout")).toContain("Exact odds");
  await input(page, "weapon").click();
  await page
    .getByRole("dialog")
    .getByRole("option", { name: /^Katana/ })
    .waitFor();
  await page.goto(`${address}?from=elsewhere#/tables/sorcellerie/weapons?row=katana`);
  await textOf(page.locator("tr[aria-current]")).toContain("slashing, one or two hands");
  const fonts = await page.evaluate(async () => [...(await document.fonts.ready)].map(({ status }) => status));
  expect(fonts).toEqual(["loaded", "loaded"]);
});

test("a new version waits for the user's consent", async () => {
  const { address, folder } = await host();
  const page = await open(address, INSTALLING);
  await installed(page);

  appendFileSync(join(folder, "index.html"), '<meta name="next-version">');
  const worker = join(folder, "sw.js");
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/(index\.html\W+revision\W+)/, "$1next"));
  const isNew = () => page.locator("meta[name=next-version]").count();

  await page.reload();
  await press(page, "Later");
  await page.reload();
  await page.getByText("A new version of Fracas is ready.").waitFor();
  expect(await isNew()).toBe(0);
  await press(page, "Update");
  await page.locator("meta[name=next-version]").waitFor({ state: "attached" });
});

test("the app installs from fracas serve, with a manifest whose icons exist", async () => {
  const page = await open("#/", INSTALLING);
  await installed(page);
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
  );
  expect(manifest).toMatchObject({ name: "Fracas", display: "standalone", start_url: "./" });
  for (const { src, sizes } of manifest.icons) {
    const png = readFileSync(new URL(src, BUILT));
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

const FIRST_VISITS = ["#/", ...GAMES.map((game) => `#/rule/${rulesOf(game)[0].id}?seed=1`)];

test.each(FIRST_VISITS)("a first visit to %s loads at most 200 kB of gzipped script", async (route) => {
  const page = await open(route);
  await page.waitForLoadState("networkidle");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = loaded.filter((url) => url.endsWith(".js")).map((url) => new URL(`.${new URL(url).pathname}`, BUILT));
  expect(scripts).not.toEqual([]);
  expect(scripts.reduce((bytes, file) => bytes + gzipSync(readFileSync(file)).length, 0)).toBeLessThanOrEqual(200_000);
});

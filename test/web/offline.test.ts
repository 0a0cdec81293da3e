import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { rulesOf } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/index.ts";
import { press, textOf, useApp, visit } from "./browser.ts";
import { figure, input } from "./rule-page.ts";
import { BUILT, host, INSTALLING, installed } from "./static-host.ts";

const open = useApp();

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

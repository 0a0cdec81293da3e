import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, textOf, useApp } from "./browser.ts";
import { BUILT } from "./static-host.ts";

const open = useApp();

const LACKS = {
  lookbehind: () => {
    window.RegExp = new Proxy(RegExp, {
      apply: (real, _, [source, flags]) => real(String(source).replace("(?<=", "(?"), flags),
    });
  },
  ":has()": () => {
    CSS.supports = (...words) => !words.join().includes(":has");
  },
  "CSS.supports": () => {
    CSS.supports = undefined;
  },
};

test.each(Object.keys(LACKS))("a browser without %s is told what it needs, in both languages", async (lack) => {
  const page = await open("#/", PHONE);
  expect(await page.content()).not.toContain("too old");
  await page.addInitScript(LACKS[lack]);
  // The oldest can't even parse the app.
  if (lack === "lookbehind") await page.route("**/assets/*.js", (route) => route.abort());
  await page.reload();
  await textOf(page.locator("body")).toMatch(/^Ce navigateur est trop ancien.*iOS 16\.4.*too old.*Firefox 121\.$/);
});

test("the check itself is written in the JavaScript of 2009", () => {
  const code = readFileSync(new URL("too-old.js", BUILT), "utf8").replace(/\/\/.*/g, "");
  expect(code).not.toMatch(/\/\(\?<|=>|`|\?\.|\?\?|catch \{|\b(const|let|class)\b/);
});

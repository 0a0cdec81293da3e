import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { REFERENCE_PAGES } from "./reference-pages.ts";

it.each(Object.entries(REFERENCE_PAGES))("docs/reference/%s is up to date: if not, `npm run docs`", (name, page) =>
  expect(page).toMatchFileSnapshot(`../../docs/reference/${name}`),
);

it("keeps no page that the declarations don't make", () => {
  expect(readdirSync("docs/reference").filter((name) => !(name in REFERENCE_PAGES))).toEqual([]);
});

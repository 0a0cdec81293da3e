import { expect, it } from "vitest";
import * as scenes from "../../src/scenes-api.ts";
import { refusalOf } from "./table.ts";

const scene = scenes.createScene({ game: "avenir" });

it.each([
  ["createScene", [{ game: "avenir", title: 3 }], /title/],
  ["createScene", [{ example: 3 }], /example/],
  ["createScene", [{ game: "avenir", seed: -1 }], /seed/],
  ["createScene", [], /needs a game/],
  ["openScene", [null], /content/],
  ["importSheet", [scene, {}], /content/],
  ["exportSheets", [scene, "xml"], /csv or json/],
  ["formatLog", [scene, "pdf"], /md, html or json/],
  ["viewScene", [scene, "de"], /en or fr/],
  ["sceneOdds", [scene, { type: "next", odds: ["total"] }], /do or follow/],
  ["sceneOdds", [scene, { type: "do", rule: "roll", input: { expression: "d6" } }], /odds/],
])("%s names a wrong argument (case %#)", (name, args, cause) => {
  expect(refusalOf(() => ({ ...scenes })[name](...args)).message).toMatch(cause);
});

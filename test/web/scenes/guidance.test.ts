import { expect, test } from "vitest";
import { previewAction } from "../../../src/scene/views/preview.ts";
import { act, createScene } from "../../../src/scenes-api.ts";
import { render } from "../../../src/text/phrase.ts";
import { eventually, expectAccessible, press, textOf, useApp } from "../browser.ts";
import {
  countOf,
  exampleFile,
  field,
  latest,
  next,
  openFile,
  pick,
  preview,
  reload,
  resolveDue,
  SCENES,
  undo,
} from "./table.ts";

const open = useApp();

/** Two losses of control are due: one that the sheets can fill in, and one of a car whose spaces nobody has given. */
const pileUp = () =>
  exampleFile(
    "avenir",
    ["set", "Mistral", "spaces="],
    ...["Vigile", "Mistral"].map((actor) => ["do", "driving-test", "--actor", actor, "--dice", "90"]),
  );

test("a chain that lacks an input says which, and leads to its form", async () => {
  const page = await openFile(await open(SCENES), pileUp());
  const notice = page.locator(".side-panel .notice").filter({ hasText: "Still due" });
  await resolveDue(page);
  await textOf(latest(page)).toContain("Vigile");
  await textOf(notice).toMatch(/Mistral Spaces — this is required/);
  await expectAccessible(page);
  await undo(page);
  await countOf(notice).toBe(0);

  await resolveDue(page);
  await press(notice, "Open its form");
  await textOf(page.locator(".field-error")).toContain("This is required");
  await field(page, "spaces").fill("50");
  await press(page, "Roll");
  await textOf(latest(page).locator("h3")).toMatch(/^Loss of control — Mistral/);
  await countOf(notice).toBe(0);
});

test("an idle table says what to tap, however far the scene has gone", async () => {
  const page = await openFile(await open(SCENES), exampleFile("sorcellerie"));
  await next(page);
  await textOf(page.locator(".side-panel")).toContain("Tap who acts, then a target, then a rule.");
  await pick(page, "Corbeau", "Inès");
  await preview(page, "attack");
  await textOf(page.locator(".marked")).toMatch(/Attack: .* range/);
});

test.each([
  ["attack", "Inès", 50, "Attaque : longue portée"],
  ["attack", "Inès", 5000, "Attaque : hors de portée"],
  ["attack-object", "Bureau", 50, "Attaque : longue portée"],
])("the preview of %s on %s at %i m names the range band", (rule, name, metres, label) => {
  const { scene } = act(createScene({ example: "sorcellerie" }), { type: "move", name, x: metres, y: 1.5 });
  const { marks } = previewAction(scene, { type: "do", rule, actor: "Corbeau", target: name });
  expect(render(marks[0].label, "fr").replace(/\s/g, " ")).toBe(label);
});

test("a reload keeps an open form and what was typed in it, but not one that was closed", async () => {
  const page = await openFile(await open(SCENES), pileUp());
  await resolveDue(page);
  await press(page, "Open its form");
  await field(page, "spaces").fill("50");
  await eventually(() => page.evaluate(() => history.state?.form?.call.input.spaces)).toBe(50);
  await reload(page);
  await press(page, "Roll");
  await textOf(latest(page).locator("h3")).toMatch(/^Loss of control — Mistral/);
  await reload(page);
  await countOf(latest(page)).toBe(1);
  await countOf(field(page, "spaces")).toBe(0);
});

test.each([
  ["12", "1.5"],
  ["0", "14"],
])("the distance doesn't cover the range band of a target at %s, %s", async (x, y) => {
  const page = await openFile(await open(SCENES), exampleFile("sorcellerie", ["move", "Inès", x, y]));
  await pick(page, "Corbeau", "Inès");
  await preview(page, "attack");
  const band = await page.locator(".mark-label", { hasText: "range" }).boundingBox();
  const ruler = await page.locator(".ruler rect").boundingBox();
  const apart = (start, size) => band[start] >= ruler[start] + ruler[size] || ruler[start] >= band[start] + band[size];
  expect(apart("x", "width") || apart("y", "height")).toBe(true);
});

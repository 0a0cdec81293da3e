import { expect, test } from "vitest";
import { expectAccessible, press, textOf, useApp } from "../browser.ts";
import { countOf, exampleFile, openFile, pick, resolve, SCENES, token } from "./table.ts";

const open = useApp();

test("the player view follows the table, without what is hidden, notes or controls", async () => {
  const toAttack = [["next"], ["next"], ["next"]];
  const page = await openFile(
    await open(SCENES),
    exampleFile("starship", ["set", "Frelon", "hidden=true"], ...toAttack),
  );
  const [players] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Player view" }).click(),
  ]);
  await countOf(players.locator(".token")).toBe(6);

  await pick(page, "Frelon", "Faucon");
  await resolve(page, "attack");
  await press(page, /^End turn/);
  await pick(page, "Aurore", "Vigie");
  await resolve(page, "attack");
  await textOf(players.locator(".public-results")).toContain("Attack — Aurore → Vigie");
  await press(page, "Next phase");
  await textOf(players.locator("h1")).toBe("Round 1: damage");
  expect(await players.content()).not.toMatch(/Frelon|medicine/);
  await countOf(players.locator(":is(a, button, input, select):visible")).toBe(0);
  await expectAccessible(players);

  await pick(page, "Frelon");
  await press(page, "Reveal");
  await countOf(token(players, "Frelon")).toBe(1);
});

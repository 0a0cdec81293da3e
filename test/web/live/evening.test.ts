import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { openScene } from "../../../src/scenes-api.ts";
import { after, brawl, fileOf, hostCommand, relayTo } from "../../live/hosting.ts";
import { button, eventually, expectAccessible, expectNoSidewaysScroll, press, textOf, useApp } from "../browser.ts";
import { pixelAt, token, typeDice } from "../scenes/table.ts";
import { countingTaps, LOCAL_NAME, onLocalName, SMALL_PHONE, tab } from "./phones.ts";

const open = useApp([LOCAL_NAME]);

/** They share one processor on a small machine. */
const FIVE_PAGES = { timeout: 600_000 };

const ARMED = { weapon: "Pied", base: 9, strength: 4 };
const set = (name, fields) => ({ type: "set", name, fields });
const fight = () =>
  after(
    brawl(),
    set("Ana", { ...ARMED, player: null, turnOrder: 1 }),
    set("Bob", { ...ARMED, x: 2, turnOrder: 2 }),
    { type: "add", name: "Cleo", kind: "character", fields: { x: -4, y: 3, life: 25, player: "Zoé", turnOrder: 3 } },
    { type: "draw", shape: "door", name: "Gate", points: [-5, -3].map((x) => ({ x, y: 4 })) },
    set("Thug", { ...ARMED, turnOrder: 4 }),
  );

const call = (page) => textOf(page.locator(".turn-bar p"));
const attack = (page) => page.locator('.call[data-rule="sorcellerie.attack"]');

it("plays an evening over plain HTTP, through a dropped connection and a killed host", FIVE_PAGES, async () => {
  const file = fileOf(fight());
  const host = await hostCommand(file);
  const wifi = await relayTo(Number(host.port));
  const master = await open(onLocalName(host.master));
  const screen = await open(onLocalName(host.screen));
  const tom = await open(onLocalName(wifi.through(host.seats.Tom)), SMALL_PHONE);
  const zoe = await open(onLocalName(host.seats.Zoé), SMALL_PHONE);
  const lea = await open(onLocalName(host.invite), SMALL_PHONE);
  expect(await lea.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);

  // Léa asks for a seat. The game master admits her and gives her Ana, in one tap each.
  await lea.getByLabel("Your name").fill("Léa");
  await press(lea, "Ask for a seat");
  const players = master.getByRole("dialog");
  const seating = await countingTaps(master, async () => {
    await press(master, "Admit");
    await press(players.getByRole("region", { name: "Léa" }), "Ana");
  });
  expect(seating).toBe(2);
  await textOf(players.locator(".presence")).toBe("connected connected connected connected");
  await players.getByRole("region", { name: "Tom" }).getByLabel("Physical dice").click();
  await expectAccessible(master);
  await press(players, "Close");
  await call(lea).toBe("Your turn");
  await lea.goto(onLocalName(host.invite));
  await call(lea).toBe("Your turn");

  // Tom must wait, and is told why. Nobody sees who lurks.
  await press(tom.locator(".present"), "Thug");
  await textOf(attack(tom)).toContain("It is Ana’s turn, not Bob’s.");
  for (const page of [lea, tom, screen]) expect(await page.content()).not.toMatch(/Lurker|777 |mayor/);

  // An attack is two taps, with its odds in between.
  const attacking = await countingTaps(lea, async () => {
    await token(lea, "Thug").tap();
    await textOf(attack(lea)).toMatch(/\d+ ?% a guess/);
    await expectAccessible(lea);
    await expectNoSidewaysScroll(lea);
    await attack(lea).locator(".call-main").tap();
  });
  expect(attacking).toBe(2);
  for (const page of [lea, master]) await textOf(page.locator(".latest")).toContain("Ana → Thug");
  await textOf(screen.locator(".public-results")).toContain("Ana → Thug");

  // Tom's phone is cut off while Léa ends her turn. It says so, then catches up, and he types his dice.
  wifi.isDown = true;
  wifi.cut();
  await tom.getByText("Offline").waitFor();
  await press(lea, "End turn");
  await call(zoe).toBe("Bob to act");
  wifi.isDown = false;
  await call(tom).toBe("Your turn");
  await attack(tom).locator(".call-main").tap();
  for (const face of ["5", "2"]) {
    await typeDice(tom, face);
    await press(tom, "Send");
  }
  await textOf(master.locator(".latest")).toMatch(/Bob → Thug.*by Tom.*own dice/);

  // The host is killed. What Tom does meanwhile happens once it is back.
  await host.stop("SIGKILL");
  for (const page of [master, screen, zoe]) await page.getByText("Offline").waitFor();
  await press(tom, "End turn");
  const again = await hostCommand(file, { port: host.port });
  await call(zoe).toBe("Your turn");

  // Zoé opens the gate, walks through it and points.
  await press(zoe, "Open: Gate");
  await button(zoe, "Close: Gate").waitFor();
  const spot = await pixelAt(zoe, -2.5, 1.5);
  await zoe.touchscreen.tap(spot.x, spot.y);
  await press(zoe, "Go there");
  await press(zoe, "Point at a place");
  const seen = [master, screen, lea].map((page) => page.locator(".pointed", { hasText: "Zoé" }).waitFor());
  await token(zoe, "Thug").tap();
  await Promise.all(seen);

  // The game master rolls in secret, then pauses the table.
  await master.locator('.member[value="Thug"]').click();
  await master.getByLabel("In secret").click();
  await master.locator('.call[data-rule="sorcellerie.test"] .call-main').click();
  await textOf(master.locator(".latest")).toContain("in secret");
  await tab(lea, "Dice");
  await press(lea, "Add a d20");
  await press(lea, "Roll");
  await textOf(master.locator(".latest")).toContain("by Léa");
  await tab(lea, "Log");
  await textOf(lea.locator(".phone-body")).toContain("Bob → Thug");
  expect(await lea.locator('[data-rule="sorcellerie.test"]').count()).toBe(0);
  await tab(lea, "Dice");
  expect(await lea.getByRole("textbox").inputValue()).toBe("1d20");
  await press(master, /^Players/);
  await players.getByLabel("Pause the players").click();
  await zoe.getByText("The table is paused.").waitFor();
  await eventually(() => button(zoe, "End turn").isDisabled()).toBe(true);

  // A roll that is undone stays in sight, under the name of whoever made it.
  await players.getByLabel("Pause the players").click();
  await press(players, "Close");
  await master.locator(".round-bar").getByRole("button", { name: "Undo" }).click();
  await press(lea, "Roll");
  await textOf(master.locator(".latest")).toMatch(/Undone: Roll dice by Léa 1?d20 · Total: \d+/);
  await press(master, /^Players/);

  // A revoked link says why it has ended.
  const seat = players.getByRole("region", { name: "Léa" });
  await seat.getByText("Link", { exact: true }).click();
  await press(seat, "Revoke");
  await press(seat, "Revoke for good");
  await textOf(lea.getByRole("alert")).toContain("This link opens no seat here any more.");
  await press(lea, "Ask for a seat again");
  await lea.getByLabel("Your name").waitFor();

  await again.stop("SIGTERM");
  const { log } = openScene(readFileSync(file)).file;
  const done = (player) => log.filter(({ by, joined }) => by?.player === player && !joined).length;
  expect(["Léa", "Tom", "Zoé"].map(done)).toEqual([3, 2, 2]);
});

import { expect, it } from "vitest";
import { brawl, fileOf, hostCommand, seatAt } from "../../live/hosting.ts";
import { eventually, press, textOf, useApp } from "../browser.ts";

const open = useApp();

/** In place of Discord, which has forgotten every webhook. */
const NO_DISCORD = "--import=data:text/javascript,globalThis.fetch=async()=>new(Response)(null,{status:404})";

it("the game master copies a result for a chat, pastes a webhook, and is told when it stops", async () => {
  const host = await hostCommand(fileOf(brawl()), { env: { NODE_OPTIONS: NO_DISCORD } });
  const [page, master] = [
    await open(host.master, { permissions: ["clipboard-read", "clipboard-write"] }),
    await seatAt(host.master),
  ];
  await master.send({ type: "rename", name: "Thug", to: "@everyone" });
  await master.send({ type: "do", rule: "hit", target: "@everyone", input: { damage: 7, damageType: "blunt" } });
  await page.locator('.entry[data-rule="sorcellerie.hit"] > .fold > summary').first().click();
  await press(page, "Copy for a chat");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await eventually(clipboard).toContain("@\u200beveryone");
  expect(await clipboard()).not.toMatch(/@everyone|777/);

  await press(page, /^Players/);
  const channel = page.getByRole("region", { name: "Discord channel" });
  for (const [url, said] of [
    ["https://example.org/hook", "not the address of a Discord webhook"],
    ["https://discord.com/api/webhooks/1/not-a-real-token", "A channel follows the game"],
  ]) {
    await channel.getByRole("textbox").fill(url);
    await press(page, "Post there");
    await textOf(channel).toContain(said);
  }
  await master.send({ type: "next" });
  await textOf(channel).toContain("no longer knows this webhook");
});

import { beforeAll, expect, test } from "vitest";
import { scratchFolder } from "../../cli/fracas.ts";
import { after, brawl, fileOf, hostCommand, seatAt } from "../../live/hosting.ts";
import { alone, aptInstall, IS_DEBIAN_ROOT, onPath } from "../../machine.ts";
import { type Engine, pageOf } from "./driver.ts";
import { FIREFOX } from "./firefox.ts";
import { WEBKIT } from "./webkit.ts";

const ENGINES = [FIREFOX, WEBKIT];
const TIME_TO_INSTALL = 900_000;

const lacking = ({ packages }: Engine) =>
  Object.entries(packages).flatMap(([program, name]) => (onPath(program).length > 0 ? [] : name));

beforeAll(async () => {
  const wanted = ENGINES.flatMap(lacking);
  if (IS_DEBIAN_ROOT && wanted.length > 0) await alone(() => aptInstall(...wanted));
}, TIME_TO_INSTALL);

const fight = () =>
  after(brawl(), { type: "set", name: "Ana", fields: { weapon: "Pied", base: 9, strength: 4, turnOrder: 1 } });

test.for(ENGINES)("$name resolves a rule, keeps a scene and seats a player", async (engine, { skip }) => {
  if (lacking(engine).length > 0) {
    const lack = `${engine.name} needs Debian's ${lacking(engine).join(" and ")}.`;
    if (process.env.FRACAS_SKIP_NOTHING) throw new Error(lack);
    console.warn(`\n${lack} Its run is SKIPPED.\n`);
    skip(lack);
  }
  const host = await hostCommand(fileOf(fight()));
  const page = pageOf(await engine.start(scratchFolder()));
  const address = (route: string) => new URL(route, host.url).href;

  await page.go(address("#/rule/sorcellerie.hit?weapon=pistolet .45&barrier=12&dice=8"));
  await page.find('.key-figures [data-field="wound"] dd', "40");
  // Odds are counted in a worker. Two dice make 7 or more in 21 throws of 36.
  await page.go(address("#/rule/dice.roll?expression=2d6&odds=total&oddsAt=7"));
  await page.find(".readout", "58.3");

  await page.go(address("#/scenes"));
  await page.click("button", "Play the example: Overtaking");
  await page.click(".round-bar button", "Next");
  await page.find(".turn", "Round 2");
  await page.find("body:has(.save-notices[data-state=saved])");
  await page.reload();
  await page.find(".turn", "Round 2");

  const master = await seatAt(host.master);
  await page.go(host.seats.Léa);
  await page.find(".turn-bar", "Your turn");
  await page.click(".present button", "Thug");
  await page.click('.call[data-rule="sorcellerie.attack"] .call-main');
  await page.find(".latest", "Ana → Thug");
  await master.send({ type: "rename", name: "Thug", to: "Brute" });
  await page.find(".present", "Brute");
  expect(await page.run(() => document.body.textContent)).not.toContain("Lurker");
});

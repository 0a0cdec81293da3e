import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../cli/fracas.ts";
import { button, expectAccessible, expectNoSidewaysScroll, PHONE, press, textOf, useApp } from "../browser.ts";
import { exampleFile, field, openFile, pick, resolve, SCENES, sheets, showPanel } from "./table.ts";

const open = useApp();

const upload = (page, label, text) =>
  page
    .getByLabel(label)
    .setInputFiles({ name: "sheet.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });

test("buying is an item, a place and Buy, with the total in sight, and the ledger has it", async () => {
  const catalogue = join(scratchFolder(), "catalogue.csv");
  writeFileSync(catalogue, "name,makes,price,tn,reliability\nWagon,vehicle,900,9,17\n");
  const settings = ["setting", "factoryMiles=100", "carrierCruise=25"];
  const file = exampleFile("deadlands", ["import", catalogue, "--table", "gizmos"], settings);
  const page = await openFile(await open(SCENES, PHONE), file);
  await showPanel(page, "Workshop");
  await press(page, "Buy");
  await page.locator("#composer .picker").click();
  await page.getByRole("dialog").getByText("Wagon").click();
  await field(page, "place").selectOption("mail");
  await field(page, "carrier").selectOption("autocopter");
  await textOf(page.locator(".bill")).toMatch(/Price \$900 Carriage: Autocopter \$300 Total \$1,200/);
  await expectNoSidewaysScroll(page);
  await press(page, "Buy");
  await page.locator(".bill").waitFor({ state: "detached" });
  await showPanel(page, "Workshop");
  await page.getByLabel("Purse").selectOption({ label: "Ada" });
  await textOf(page.getByRole("region", { name: "Ledger" })).toContain("$1,500 at the start, $300 now.");
  await expectAccessible(page);
});

test("an import asks for the kind and leaves a column out, and its doses are drunk from their owner's sheet", async () => {
  const page = await openFile(await open(SCENES), exampleFile("deadlands"));
  await showPanel(page, "Scene");
  await upload(page, "Import sheets", "name;owner;doses;reliability;Remarks\n\x83lixir dor\x8e;Ada;2;19;Bitter\n");
  await page.getByLabel(/^What are the rows/).selectOption("doses");
  expect(await button(page, /^Import \d/).isDisabled()).toBe(true);
  await page.getByLabel(/^Leave out the column/).check();
  await press(page, "Import 1 row");
  await pick(page, "Ada");
  await resolve(page, "drink");
  expect((await sheets(page))["Élixir doré"].doses).toBe(1);
});

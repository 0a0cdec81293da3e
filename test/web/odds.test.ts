import { describe, test } from "vitest";
import { press, textOf, useApp } from "./browser.ts";
import { figure, input, tapKeys } from "./rule-page.ts";

const open = useApp();

describe("odds", () => {
  test("they are exact, follow the inputs, and have a table behind the chart", async () => {
    const page = await open("#/rule/dice.roll");
    await press(page, "Odds");
    await page.locator(".readout").waitFor();
    await input(page, "expression").fill("2d6+3");
    await textOf(page.locator(".readout")).toBe("58.33% Total: at least 10 Exact odds · mean 10");
    await page.getByRole("slider", { name: "Threshold" }).press("End");
    await textOf(page.locator(".readout")).toContain("2.78% Total: at least 15");
    await page.getByText("The table behind the chart").click();
    await textOf(page.locator(".odds tbody tr").nth(1)).toBe("6 5.56% 97.22%");
  });

  test("a sweep plots a chance against one input", async () => {
    const page = await open("#/rule/starship.attack?attack=3&defence=12&weaponDamage=2&class=3&targetClass=2");
    await press(page, "Odds");
    await page.getByText("Sweep an input").click();
    await page.getByLabel("Against").selectOption("defence");
    await page.getByLabel("From", { exact: true }).fill("22");
    await page.getByLabel("To", { exact: true }).fill("24");
    await page.getByText("The figures behind the curve").click();
    await textOf(page.locator(".odds tbody")).toBe("22 10% 23 5% 24 0%");
  });

  test("they count the dice already entered, unless told not to, and the dice then go on", async () => {
    const page = await open("#/rule/dice.roll?expression=2d6&dice=6");
    await press(page, "Odds");
    await textOf(page.locator(".readout")).toContain("mean 9.5");
    await page.getByLabel("Count what is already on the table").uncheck();
    await textOf(page.locator(".readout")).toContain("mean 7");
    await press(page, "My dice");
    await tapKeys(page, 2);
    await textOf(figure(page, "total")).toBe("8");
  });

  test("a count can be cancelled, and started again", async () => {
    const page = await open("#/rule/dice.roll");
    // A worker that never arrives stands for a long count, whatever the machine's speed.
    await page.context().route(/odds-worker/, () => {});
    await press(page, "Odds");
    await press(page, "Cancel");
    await page.getByText("The count was cancelled.").waitFor();
    await page.context().unroute(/odds-worker/);
    await press(page, "Start again");
    await textOf(page.locator(".readout")).toContain("mean 12.5");
  });

  test("odds too long to count are estimated on request, and say so", async () => {
    const page = await open("#/rule/dice.roll");
    await input(page, "expression").fill("100d1000*100d1000");
    await press(page, "Odds");
    await press(page, "Estimate them");
    await textOf(page.locator(".readout")).toMatch(/^≈ .*Estimate from [\d,]+ runs/);
  });
});

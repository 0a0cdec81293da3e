import { expect, it } from "vitest";
import { button, eventually, expectAccessible, press, textOf, useApp, visit } from "./browser.ts";
import { SMALL_PHONE } from "./live/phones.ts";
import { member, SCENES, startEmpty } from "./scenes/table.ts";

const open = useApp();

it("guides a newcomer offline, follows its links, and leaves the table as it was", async () => {
  const page = await open("#/", { ...SMALL_PHONE, locale: "fr-FR", serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  const help = page.getByRole("dialog", { name: "Aide" });
  const title = help.getByRole("heading", { level: 3 });
  const saving = help.getByRole("heading", { name: "Sauvegarder une campagne" });
  const isInSight = async () => (await saving.boundingBox()).y < SMALL_PHONE.viewport.height;

  await press(page, /^Vous débutez/);
  await textOf(title).toBe("Une première soirée");
  await expectAccessible(page);
  await press(help, "exportez-la");
  await textOf(title).toBe("La table");
  await eventually(isInSight).toBe(true);
  await press(help, "Fermer");

  await visit(page, SCENES);
  await startEmpty(page, "sorcellerie");
  await press(page, "Ajouter");
  await press(page, "Bandit");
  await member(page, "Bandit").waitFor();
  await press(page, "Aide");
  await textOf(title).toBe("La table");
  expect(await isInSight(), "it opens where it was left").toBe(true);
  await page.goBack();
  await help.waitFor({ state: "detached" });
  await button(page, "Désélectionner").waitFor();
});

import type { Page } from "playwright-core";

/**
 * Gives a page a real, small quota. Call it before the first save: Chromium remembers the room that it last found, and
 * looks again only for a write that is larger.
 */
export async function smallStorage(page: Page) {
  const [browser, { origin }] = [await page.context().newCDPSession(page), new URL(page.url())];
  const limit = (quotaSize?: number) => browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  const { usage } = await browser.send("Storage.getUsageAndQuota", { origin });
  const room = 3 * usage + 1_000_000;
  await limit(room);

  async function fill() {
    await limit(1);
    await page.evaluate(async (length) => {
      const opening = indexedDB.open("ballast");
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("ballast").put(new Blob([new Uint8Array(length)]), 0);
      await new Promise((refused) => opening.addEventListener("error", refused));
    }, room);
  }

  return { fill, makeRoom: () => limit() };
}

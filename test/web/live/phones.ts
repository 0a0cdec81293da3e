import type { Page } from "playwright-core";

export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** A browser trusts 127.0.0.1 as it does HTTPS. Under a name, a page gets as little as on a home network. */
export const LOCAL_NAME = "--host-resolver-rules=MAP table.local 127.0.0.1";
export const onLocalName = (link: string) => link.replace("127.0.0.1", "table.local");

export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).tap();

/** As the page itself felt them. */
export async function countingTaps(page: Page, play: () => Promise<void>): Promise<number> {
  const count = await page.evaluateHandle(() => {
    const felt = { taps: 0 };
    addEventListener("pointerdown", () => felt.taps++, true);
    return felt;
  });
  await play();
  return count.evaluate(({ taps }) => taps);
}

import { Store } from "../../app/store.ts";

/** True once the browser has declined to promise that it will keep the scenes. */
export const mayBeErased = new Store(false);

/** Safari erases a site's storage after seven days of use without a visit, whatever it has promised. */
export const isSafariTab = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

async function record(ask: () => Promise<boolean>): Promise<void> {
  // Over plain HTTP, as on a home network, a page has no `navigator.storage`.
  const promised = "storage" in navigator && (await ask().catch(() => false));
  mayBeErased.set(!promised || isSafariTab);
}

/** Some browsers put the question to the user, so it is asked only when there is a scene to keep. */
export const askToPersist = (): Promise<void> => record(() => navigator.storage.persist());

record(() => navigator.storage.persisted());

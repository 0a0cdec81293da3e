import { Workbox } from "workbox-window";
import { keepThisVersion } from "./previous-version.ts";
import { Store } from "./store.ts";

const HOUR = 3_600_000;

/** Set when a new version is ready: calling it switches to that version. */
export const pendingUpdate = new Store<(() => void) | undefined>(undefined);

export function startOffline(): void {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const workbox = new Workbox("./sw.js");
  const reload = () => location.reload();
  // Offline, or where service workers or storage are refused, the app runs as it is.
  const carryOn = () => {};

  workbox.addEventListener("waiting", () => {
    // Once another tab has agreed, this one still runs the old version, and still waits to be told.
    workbox.addEventListener("controlling", () => pendingUpdate.set(reload));
    pendingUpdate.set(async () => {
      workbox.addEventListener("controlling", reload);
      await keepThisVersion().catch(carryOn);
      workbox.messageSkipWaiting();
    });
  });

  workbox.register().then(() => setInterval(() => workbox.update().catch(carryOn), HOUR), carryOn);
}

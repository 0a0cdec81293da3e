import { Workbox } from "workbox-window";
import { Store } from "./store.ts";

const HOUR = 3_600_000;

/** Set when a new version is ready: calling it switches to that version. */
export const pendingUpdate = new Store<(() => void) | undefined>(undefined);

export function startOffline(): void {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const workbox = new Workbox("./sw.js");
  const reload = () => location.reload();

  workbox.addEventListener("waiting", () => {
    // Once another tab has agreed, this one still runs the old version, and still waits to be told.
    workbox.addEventListener("controlling", () => pendingUpdate.set(reload));
    pendingUpdate.set(() => {
      workbox.addEventListener("controlling", reload);
      workbox.messageSkipWaiting();
    });
  });

  // Offline, or where service workers are refused, the app runs as it is.
  const carryOn = () => {};
  workbox.register().then(() => setInterval(() => workbox.update().catch(carryOn), HOUR), carryOn);
}

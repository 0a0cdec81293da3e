const PREVIOUS = "fracas-previous-version";

/**
 * A new service worker drops the files of the old version, and so has the host, while other tabs may still ask for
 * them. It falls back on this copy (see vite.config.ts), which each update replaces.
 */
export async function keepThisVersion(): Promise<void> {
  const { scope } = await navigator.serviceWorker.ready;
  const name = (await caches.keys()).find((one) => one.includes("precache") && one.endsWith(scope));
  if (!name) return;
  await caches.delete(PREVIOUS);
  const [current, copy] = [await caches.open(name), await caches.open(PREVIOUS)];
  const keep = (request: Request) => current.match(request).then((file) => file && copy.put(request, file));
  await Promise.all((await current.keys()).filter(({ url }) => url.includes("/assets/")).map(keep));
}

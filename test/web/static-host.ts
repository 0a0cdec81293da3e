import { once } from "node:events";
import { cpSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../cli/fracas.ts";
import { eventually } from "./browser.ts";

export const BUILT = new URL("../../dist/web/", import.meta.url);
export const INSTALLING = { serviceWorkers: "allow" } as const;

/** A plain static host, with a copy of the app under a path. */
export async function host() {
  const root = scratchFolder();
  const folder = join(root, "some/where");
  cpSync(BUILT, folder, { recursive: true });
  const server = createServer(sirv(root, { dev: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${server.address().port}/some/where/`, folder, stop };
}

export const installed = (page) =>
  eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

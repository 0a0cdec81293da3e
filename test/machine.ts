import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import lockfile from "proper-lockfile";

// Finding and installing the programs that tests need.

const OS_RELEASE = "/etc/os-release";

/** Ubuntu has /etc/debian_version too, but some of its packages only point to a snap. */
export const IS_DEBIAN_ROOT =
  process.getuid?.() === 0 && existsSync(OS_RELEASE) && /^ID=debian$/m.test(readFileSync(OS_RELEASE, "utf8"));

export const PLAYWRIGHT = fileURLToPath(new URL("../node_modules/playwright-core", import.meta.url));

export const onPath = (name: string): string[] =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .filter(existsSync);

export const runInstaller = (command: string, ...args: string[]) =>
  execFileSync(command, args, { stdio: ["inherit", 2, 2], env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });

export function aptInstall(...packages: string[]): void {
  runInstaller("apt-get", "update", "-qq");
  runInstaller("apt-get", "install", "-y", "-qq", "--no-install-recommends", ...packages);
}

/** Test files run side by side: one installs, and the others must not start a half-installed program. */
export async function alone<T>(work: () => T, lock = PLAYWRIGHT): Promise<T> {
  const release = await lockfile.lock(lock, {
    stale: 900_000,
    retries: { retries: 900, minTimeout: 200, maxTimeout: 1000 },
  });
  try {
    return work();
  } finally {
    await release();
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

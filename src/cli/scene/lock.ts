import { randomUUID } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { type FileHandle, open, readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { errorCode } from "../files.ts";
import { remove } from "../patiently.ts";

// A writer puts a claim beside the file, and holds the lock if it then sees no other. It writes the new content into
// its claim and renames that over the file. So removing another's claim is always safe: its owner's rename then fails.
// Lock libraries go by age alone, which makes the next command wait after a crash, and lets two take a stale lock.

const busy = phrase(
  "Another command is changing {path}; this one has changed nothing. Try again.",
  "Une autre commande modifie {path} ; celle-ci n'a rien changé. Réessayez.",
);

/** For a claim whose process is stopped, or whose process number has gone to another program. */
const ABANDONED_AFTER_MS = 20_000;
const PATIENCE_MS = 30_000;
const LONGEST_PAUSE_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface Claim {
  readonly path: string;
  readonly handle: FileHandle;
}

export const lockLost = (path: string): Refusal => new Refusal("not-allowed", busy({ path }));

const prefixFor = (file: string) => `.${basename(file).slice(0, 50)}.lock-`;

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process answers that signal until its parent collects it.
    return process.platform !== "linux" || !/\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "latin1"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

async function isAbandoned(claim: string, pid: number): Promise<boolean> {
  if (pid === process.pid || !isRunning(pid)) return true;
  const modified = (await stat(claim).catch(() => undefined))?.mtimeMs ?? 0;
  return Math.abs(Date.now() - modified) > ABANDONED_AFTER_MS;
}

/** Clears abandoned claims on the way. */
async function hasRival(file: string, own: string): Promise<boolean> {
  const prefix = prefixFor(file);
  for (const name of await readdir(dirname(file))) {
    const pid = name.startsWith(prefix) && /^(\d+)-[\da-f]{8}$/.exec(name.slice(prefix.length))?.[1];
    if (!pid || name === basename(own)) continue;
    const claim = join(dirname(file), name);
    if (!(await isAbandoned(claim, Number(pid)))) return true;
    await remove(claim);
  }
  return false;
}

/** Runs `work` while no other command can change the file, and leaves nothing behind. */
export async function withLock<T>(file: string, work: (claim: Claim) => Promise<T>): Promise<T> {
  let path = "";
  const interrupt = (signal: NodeJS.Signals) => {
    // A program that listens for the signal, as a host does, ends its work by itself.
    if (process.listenerCount(signal) > 0) return;
    rmSync(path, { force: true });
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    const deadline = Date.now() + PATIENCE_MS;
    for (let pause = 5; Date.now() < deadline; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      path = join(dirname(file), `${prefixFor(file)}${process.pid}-${randomUUID().slice(0, 8)}`);
      const handle = await open(path, "wx");
      try {
        if (!(await hasRival(file, path))) return await work({ path, handle });
      } finally {
        await handle.close();
        await remove(path);
      }
      await sleep(pause * Math.random());
    }
    throw lockLost(file);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

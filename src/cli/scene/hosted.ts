import { readFile, writeFile } from "node:fs/promises";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { remove } from "../patiently.ts";
import { isRunning } from "./lock.ts";

// A host holds a campaign in memory, so nothing else may write its file. It says so in a mark beside it, which is only
// written and read under the file's lock. A mark never grows stale with age: a host may sleep for hours.

const hosted = phrase(
  "{path} is being played at a live table (process {pid}), so nothing was changed. Act from the game master's link, or stop the host first.",
  "{path} est en jeu à une table en direct (processus {pid}) : rien n'a été changé. Agissez depuis le lien du MJ, ou arrêtez d'abord l'hôte.",
);

/** The clock drifts, and is set, while a machine runs. */
const SAME_START_MS = 120_000;

const markOf = (file: string) => join(dirname(file), `.${basename(file).slice(0, 200)}.hosted`);

export async function refuseIfHosted(file: string): Promise<void> {
  const [pid = 0, since = 0] = (await readFile(markOf(file), "latin1").catch(() => "")).split(" ").map(Number);
  // After a power cut, the process's number may have gone to another program.
  const isOfThisStart = since > Date.now() - 1000 * uptime() - SAME_START_MS;
  if (pid > 0 && pid !== process.pid && isOfThisStart && isRunning(pid))
    throw new Refusal("not-allowed", hosted({ path: file, pid: String(pid) }));
}

export const markHosted = (file: string): Promise<void> => writeFile(markOf(file), `${process.pid} ${Date.now()}`);
export const unmarkHosted = (file: string): Promise<void> => remove(markOf(file));

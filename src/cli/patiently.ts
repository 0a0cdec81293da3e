import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode } from "./files.ts";

// Windows refuses to rename or remove a file that an antivirus, an indexer or a backup has open. They soon let go.
// Its disks do the same when another system mounts them, so no system is left out.

const BRIEF_REFUSALS = ["EPERM", "EBUSY", "EACCES"];
const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

/** Throws the error if waiting won't help. */
function pauseAfter(error: unknown, attempt: number): number {
  const pause = PAUSES_MS[attempt];
  if (pause === undefined || !BRIEF_REFUSALS.includes(errorCode(error) ?? "")) throw error;
  return pause;
}

/** Does a rename or a removal, again and again for three seconds if the file is held. */
export async function patiently(change: () => Promise<void>): Promise<void> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await change();
    } catch (error) {
      await sleep(pauseAfter(error, attempt));
    }
  }
}

export function patientlySync(change: () => void): void {
  for (let attempt = 0; ; attempt++) {
    try {
      change();
      return;
    } catch (error) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseAfter(error, attempt));
    }
  }
}

export const remove = (path: string): Promise<void> => patiently(() => rm(path, { force: true }));

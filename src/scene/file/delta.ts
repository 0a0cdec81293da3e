import type { Entry, SceneFile } from "../log.ts";

/** What one command changed in a file. A journal keeps it, and a game master's device follows by it. */
export interface Delta {
  readonly head: Omit<SceneFile, "setup" | "log">;
  /** Of the log. */
  readonly length: number;
  readonly entries: readonly (readonly [index: number, entry: Entry])[];
}

export function deltaBetween({ log: before }: SceneFile, { setup: _, log, ...head }: SceneFile): Delta {
  const entries: [number, Entry][] = [];
  for (let index = 0; log !== before && index < log.length; index++) {
    // Comparing comes first, since it doesn't fetch the entry from memory.
    const entry = log[index] !== before[index] && log[index];
    if (entry) entries.push([index, entry]);
  }
  return { head, length: log.length, entries };
}

/** `kept` counts the entries that are as they were. */
export function withDeltas(file: SceneFile, deltas: readonly Delta[]): { file: SceneFile; kept: number } {
  const log = [...file.log];
  let kept = log.length;
  for (const { length, entries } of deltas) {
    log.length = length;
    for (const [index, entry] of entries) log[index] = entry;
    kept = Math.min(kept, length, entries[0]?.[0] ?? length);
  }
  return { file: { ...(deltas.at(-1)?.head ?? file), setup: file.setup, log }, kept };
}

export function sharedLength(before: readonly Entry[], after: readonly Entry[]): number {
  let length = 0;
  while (length < before.length && before[length] === after[length]) length++;
  return length;
}

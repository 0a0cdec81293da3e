import type { Entry } from "../../../scene/log.ts";
import type { Scene } from "../../../scene/scene.ts";

/** Where the step of undo that ends just before `end` begins. */
export function stepStart(log: readonly Entry[], end: number): number {
  let start = Math.max(0, end - 1);
  while (start > 0 && log[start]?.joined) start--;
  return start;
}

/** The entries of the last action: one, or a whole chain. */
export const latestStep = ({ file: { log, cursor } }: Scene): Entry[] => log.slice(stepStart(log, cursor), cursor);

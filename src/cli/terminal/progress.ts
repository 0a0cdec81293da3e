import type { RunOptions } from "../../engine/response.ts";
import { phrase } from "../../text/phrase.ts";
import type { Terminal } from "./terminal.ts";

const progress = phrase("Simulating: {percent}%", "Simulation : {percent} %");

const QUIET_MILLISECONDS = 200;
const ERASE_LINE = "\r\u001b[K";

/** Runs what may be a long simulation, and shows a terminal how far it has got. */
export function withProgress<T>(terminal: Terminal, work: (options: RunOptions) => T): T {
  if (!process.stderr.isTTY) return work({});
  const start = Date.now();
  let shown: number | undefined;
  const onProgress = (done: number, total: number) => {
    const percent = Math.floor((100 * done) / total);
    if (percent === shown || Date.now() - start < QUIET_MILLISECONDS) return;
    shown = percent;
    process.stderr.write(ERASE_LINE + terminal.say(progress({ percent }), "dim", process.stderr));
  };
  try {
    return work({ onProgress });
  } finally {
    if (shown !== undefined) process.stderr.write(ERASE_LINE);
  }
}

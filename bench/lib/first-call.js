import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** Times one call of a contender in a fresh process, its imports aside. Gives `{ time, megabytes, answer }`. */
export function firstCall(contender, ...parameters) {
  const script = join(import.meta.dirname, "contenders.js");
  const output = execFileSync(process.execPath, [script, contender, JSON.stringify(parameters)], {
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(output);
}

import { closeSync, openSync, readSync } from "node:fs";
import { seedFrom } from "../../chance/generator.ts";

/** A fresh seed from the system, where it has a device for that: loading Node's crypto takes a tenth of a roll's time. */
export function deviceSeed(): number | undefined {
  if (process.platform === "win32") return undefined;
  const words = new Uint32Array(2);
  try {
    const device = openSync("/dev/urandom", "r");
    const isWhole = readSync(device, words) === words.byteLength;
    closeSync(device);
    return isWhole ? seedFrom(words[0] as number, words[1] as number) : undefined;
  } catch {
    return undefined;
  }
}

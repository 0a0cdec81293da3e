import { closeSync, openSync, readSync } from "node:fs";

const SPARE_BITS = 64n - 53n;

/** A fresh seed from the system, where it has a device for that: loading Node's crypto takes a tenth of a roll's time. */
export function deviceSeed(): number | undefined {
  if (process.platform === "win32") return undefined;
  const bits = new BigUint64Array(1);
  try {
    const device = openSync("/dev/urandom", "r");
    const isWhole = readSync(device, bits) === bits.byteLength;
    closeSync(device);
    return isWhole ? Number((bits[0] as bigint) >> SPARE_BITS) : undefined;
  } catch {
    return undefined;
  }
}

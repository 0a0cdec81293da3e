import { openSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { errorCode, fileFailure } from "../files.ts";

const CHUNK_BYTES = 1 << 16;
const STANDARD_INPUT = 0;
const PAUSE_MS = 5;

/** Gives undefined when a pipe that doesn't wait has nothing yet. */
function readSome(descriptor: number, buffer: Buffer): number | undefined {
  try {
    return readSync(descriptor, buffer);
  } catch (error) {
    if (errorCode(error) === "EAGAIN") return undefined;
    // How Windows ends a pipe.
    if (errorCode(error) === "EOF") return 0;
    throw error;
  }
}

/**
 * A file's bytes, or standard input's for "-". Each chunk is good until the next is asked for: they share one buffer,
 * since a stream's own buffers pile up between collections and memory would grow with the batch.
 */
export async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    const descriptor = path === "-" ? STANDARD_INPUT : openSync(path, "r");
    for (let length = readSome(descriptor, buffer); length !== 0; length = readSome(descriptor, buffer)) {
      if (length === undefined) await sleep(PAUSE_MS);
      else yield buffer.subarray(0, length);
      // Reading blocks, and the caller may be waiting for these answers before it sends more.
      await new Promise((flushed) => process.stdout.write("", flushed));
    }
  } catch (error) {
    throw fileFailure(error, "read", path);
  }
}

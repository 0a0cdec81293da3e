import { keptIn } from "../memos.ts";
import type { Reader } from "../reader.ts";

/** What is worked out from the known stage alone, once for all the viewers who see the same entities. */
export class Scenery {
  readonly stage: Reader;
  readonly #parts = new Map<string, unknown>();

  constructor(stage: Reader) {
    this.stage = stage;
  }

  /** `key` must tell apart whatever else `make` depends on. */
  part<T>(key: string, make: (stage: Reader) => T): T {
    return keptIn(this.#parts, key, () => make(this.stage)) as T;
  }
}

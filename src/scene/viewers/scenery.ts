import type { Reader } from "../reader.ts";
import type { State } from "../state.ts";
import { knownStage } from "./entities.ts";
import type { Knowledge } from "./knowledge.ts";

/** What is worked out from the known stage alone, once for all the viewers who see the same entities. */
export class Scenery {
  readonly stage: Reader;
  readonly #parts = new Map<string, unknown>();

  constructor(stage: Reader) {
    this.stage = stage;
  }

  /** `key` must tell apart whatever else `make` depends on. */
  part<T>(key: string, make: (stage: Reader) => T): T {
    if (!this.#parts.has(key)) this.#parts.set(key, make(this.stage));
    return this.#parts.get(key) as T;
  }
}

const sceneries = new WeakMap<State, Map<string, Scenery>>();

/** For a scene's state, which no longer changes, and never for a draft's. */
export function sceneryFor(knowledge: Knowledge): Scenery {
  const { state } = knowledge.stage;
  const bySeen = sceneries.get(state) ?? new Map<string, Scenery>();
  const seen = knowledge.entitiesSeen();
  const key = seen.map(({ id }) => id).join();
  const scenery = bySeen.get(key) ?? new Scenery(knownStage(knowledge, seen));
  sceneries.set(state, bySeen.set(key, scenery));
  return scenery;
}

import { useEffect, useState } from "react";
import { isRecord, type RawValues } from "../../engine/fields/read-fields.ts";
import { currentVisit } from "../app/visits.ts";
import type { Entry } from "./entries.ts";

/** Physical draws, with the input that they were made for. */
export interface Kept {
  readonly entries: readonly Entry[];
  readonly input: RawValues;
}

const MOST_UNDOS = 30;

const isKept = (found: unknown): found is Kept =>
  isRecord(found) &&
  isRecord(found.input) &&
  Array.isArray(found.entries) &&
  found.entries.every((entry) => isRecord(entry) && isRecord(entry.slot) && isRecord(entry.purpose));

function saved(name: string | undefined): Kept[] | undefined {
  const found = name && currentVisit().values?.[name];
  return Array.isArray(found) && found.length > 0 && found.every(isKept) ? found : undefined;
}

/** Draws, and the way back through their changes. With a `name`, both are there again after Back or a reload. */
export function useKeptDraws(first: Kept = { entries: [], input: {} }, name?: string) {
  const [states, setStates] = useState(() => saved(name) ?? [first]);
  const [kept = first, before] = states;

  useEffect(() => {
    const visit = currentVisit();
    if (name) visit.values = { ...visit.values, [name]: states };
  }, [name, states]);

  return {
    kept,
    /** What an undo brings back. */
    before,
    keep: (changed: Kept) => setStates([changed, ...states].slice(0, MOST_UNDOS)),
    /** For the same draws, sorted anew. */
    replace: (sorted: Kept) => setStates([sorted, ...states.slice(1)]),
    undo: (sorted: Kept) => setStates([sorted, ...states.slice(2)]),
  };
}

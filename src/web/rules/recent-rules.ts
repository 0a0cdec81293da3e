import { SavedStore } from "../app/store.ts";
import { listingsOf } from "./listing.ts";

/** It has its own place in the navigation, and so none among the games or the recent rules. */
export const FREE_ROLL = "dice.roll";

const MOST_RECENT = 6;

/** Ids, the latest first. */
export const recentRules = new SavedStore<readonly string[]>("recent", (found) =>
  Array.isArray(found) ? listingsOf(found).map(({ id }) => id) : [],
);

export function noteRecent(id: string): void {
  if (id !== FREE_ROLL) recentRules.set([...new Set([id, ...recentRules.get()])].slice(0, MOST_RECENT));
}

import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import { defaultOf, type Ruling, type Rulings, rulingIn } from "../../engine/ruling.ts";
import { SavedStore } from "../app/store.ts";

const isChoice = (pair: [string, unknown]): pair is [string, string] => typeof pair[1] === "string";

/** The readings that this table has chosen. */
export const tableRulings = new SavedStore<Rulings>("rulings", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isChoice)),
);

export const rememberRuling = (id: string, value: string): void =>
  tableRulings.set({ ...tableRulings.get(), [id]: value });

/** What was saved may name a value that the ruling doesn't have. */
export function soundChoice(chosen: Rulings, ruling: Ruling): string {
  const value = rulingIn(chosen, ruling);
  return Object.hasOwn(ruling.values, value) ? value : defaultOf(ruling);
}

/** Defaults included, so that a link gives the same result at a table that has chosen otherwise. */
export const rulingsFor = ({ rulings = [] }: Rule, chosen: Rulings): Rulings =>
  Object.fromEntries(rulings.map((ruling) => [ruling.id, soundChoice(chosen, ruling)]));

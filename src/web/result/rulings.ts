import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import { type Rulings, rulingIn } from "../../engine/ruling.ts";
import { rulebook } from "../../games/index.ts";
import { SavedStore } from "../app/store.ts";

const isKnown = (pair: [string, unknown]): pair is [string, string] =>
  Object.hasOwn(rulebook.rulings.get(pair[0])?.values ?? {}, String(pair[1]));

/** The readings that this table has chosen. */
export const tableRulings = new SavedStore<Rulings>("rulings", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isKnown)),
);

export const rememberRuling = (id: string, value: string): void =>
  tableRulings.set({ ...tableRulings.get(), [id]: value });

/** Defaults included, so that a link gives the same result at a table that has chosen otherwise. */
export const rulingsFor = ({ rulings = [] }: Rule, chosen: Rulings): Rulings =>
  Object.fromEntries(rulings.map((ruling) => [ruling.id, rulingIn(chosen, ruling)]));

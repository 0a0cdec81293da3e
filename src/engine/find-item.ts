import { likeliest, nameKey, wordsOf } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { type Homebrew, type Item, rowsOf, type Table } from "./table.ts";

const say = {
  unclear: phrase("{given} could be {candidates:or}.", "{given} peut désigner {candidates:or}."),
  unknown: phrase(
    "{given} is not in the table; did you mean {candidates:or}?",
    "{given} n'est pas dans la table ; vouliez-vous dire {candidates:or} ?",
  ),
  emptyTable: phrase(
    "{given} is unknown; this table has only the homebrew rows that you add to it.",
    "{given} est inconnu ; cette table ne contient que ce que vous y ajoutez.",
  ),
};

const LONGEST_NAME = 200;
const MOST_CANDIDATES = 12;
const MOST_SUGGESTIONS = 3;

const namesOf = (item: Item): string[] => [item.name.fr, item.name.en, ...(item.aliases ?? []), item.id];

const indexes = new WeakMap<readonly Item[], Map<string, Item[]>>();

/** By each name to the letter, which most requests use, and by its key. */
function indexOf(items: readonly Item[]): Map<string, Item[]> {
  const known = indexes.get(items);
  if (known) return known;
  const index = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of new Set(namesOf(item).flatMap((name) => [name, nameKey(name)]))) {
      index.set(key, [...(index.get(key) ?? []), item]);
    }
  }
  indexes.set(items, index);
  return index;
}

function named(items: readonly Item[] | undefined, typed: string): Item[] | undefined {
  const index = items && indexOf(items);
  return index?.get(typed) ?? index?.get(nameKey(typed));
}

/** "pistolet .45" is enough for "Pistolet calibre .45", but part of a word is not. */
function havingEveryWord(items: readonly Item[], typed: string): Item[] {
  const words = wordsOf(typed);
  const hasAll = (name: string) => words.every((word) => wordsOf(name).includes(word));
  return words.length === 0 ? [] : items.filter((item) => namesOf(item).some(hasAll));
}

function suggestions(items: readonly Item[], typed: string): Item[] {
  const owners = new Map(items.flatMap((item) => namesOf(item).map((name) => [name, item] as const)));
  const likely = likeliest(typed, [...owners.keys()]).map((name) => owners.get(name) as Item);
  return [...new Set(likely)].slice(0, MOST_SUGGESTIONS);
}

/** The one item that a name stands for. A homebrew row hides a printed one of the same name. */
export function findItem<R extends Item>(table: Table<R>, given: string, homebrew: Homebrew): R {
  const typed = given.slice(0, LONGEST_NAME);
  const found =
    named(homebrew.get(table.name), typed) ??
    named(table.rows, typed) ??
    havingEveryWord(rowsOf(table, homebrew), typed);
  if (found.length === 1) return found[0] as R;

  const shown = found.length > 0 ? found.slice(0, MOST_CANDIDATES) : suggestions(rowsOf(table, homebrew), typed);
  const message = found.length > 0 ? say.unclear : shown.length > 0 ? say.unknown : say.emptyTable;
  throw new Refusal("bad-input", message({ given: quote(given), candidates: shown.map(({ name }) => name) }));
}

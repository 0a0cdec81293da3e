import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";
import MiniSearch, { type Query } from "minisearch";
import type { Item, Row, Table } from "../../engine/table.ts";
import { LANGUAGES } from "../../text/language.ts";
import { wordsOf } from "../../text/names.ts";
import { render, type Value } from "../../text/phrase.ts";

/** What something is found by, from the most telling. */
const WEIGHTS = { name: 8, keywords: 4, summary: 1.5, details: 0.5 };
export type Description = Partial<Record<keyof typeof WEIGHTS, readonly (Value | null | undefined)[]>>;

export interface Found<Thing> {
  readonly thing: Thing;
  readonly score: number;
}

/** So that "mur de brique" finds "Mur en brique". */
const SMALL_WORDS = new Set(
  `a au aux avec ce d dans de des du en et il j je l la le les ma mes mon ou par pour qu que qui s sa se ses son sur un une
  an and at by for in my of on or the to with`.split(/\s+/),
);
const MOST_WORDS = 12;
const SHORTEST_MISSPELT = 5;

/** A search may be in either language, so a word stands for its stem in each. */
const formsOf = (word: string): string[] => [...new Set([word, french(word), english(word)])];

const textOf = (values: Description["name"] = []): string =>
  values.flatMap((value) => LANGUAGES.map((lang) => render(value ?? "", lang))).join(" ");

const isFigure = (word: string): boolean => /^\d/.test(word);

function queryFor(word: string, misspelt: boolean): Query {
  // A figure must stand whole: 9 is not the start of 99.
  if (isFigure(word)) return word;
  const fuzzy = misspelt && word.length >= SHORTEST_MISSPELT && 0.2;
  return { combineWith: "OR", queries: [{ queries: [word], prefix: true, fuzzy }, ...formsOf(word).slice(1)] };
}

/** Gives a search that takes either language, plurals, missing accents and slips. The best come first. */
export function finderOf<Thing>(things: readonly Thing[], describe: (thing: Thing) => Description) {
  const index = new MiniSearch<Description & { id: number }>({
    fields: Object.keys(WEIGHTS),
    extractField: (entry, field) => (field === "id" ? entry.id : textOf(entry[field as keyof Description])),
    tokenize: (text) => [...new Set(wordsOf(text))],
    processTerm: formsOf,
    searchOptions: { boost: WEIGHTS, processTerm: (word) => word },
  });
  index.addAll(things.map((thing, id) => ({ id, ...describe(thing) })));

  return (search: string): Found<Thing>[] => {
    const all = wordsOf(search).slice(0, MOST_WORDS);
    const telling = all.filter((word) => !SMALL_WORDS.has(word));
    const words = telling.length > 0 ? telling : all;
    const isKnown = (word: string) => index.search(word, { prefix: true }).length > 0;
    const isFound = (word: string) => index.search(queryFor(word, false)).length > 0;
    const matching = (some: readonly string[]) =>
      index.search({ combineWith: "AND", queries: some.map((word) => queryFor(word, !isKnown(word))) });
    const strictly = matching(words);
    // A word found nowhere doesn't hide what the others find, as in "fusil à pompe". A figure always counts.
    const found = strictly.length > 0 ? strictly : matching(words.filter((word) => isFigure(word) || isFound(word)));
    return found.map(({ id, score }) => ({ thing: things[id] as Thing, score }));
  };
}

export function describeRow(table: Table, row: Row): Description {
  const [first, ...others] = Object.values(table.columns).map((column) => column.cell(row));
  return { name: [first], keywords: (row as Partial<Item>).aliases, summary: others };
}

/** The search of one table, where an empty search gives every row. */
export function rowFinder<R extends Row>(table: Table<R>, rows: readonly R[]): (search: string) => readonly R[] {
  const find = finderOf(rows, (row) => describeRow(table, row));
  return (search) => (wordsOf(search).length === 0 ? rows : find(search).map(({ thing }) => thing));
}

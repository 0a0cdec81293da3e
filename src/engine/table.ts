import { LANGUAGES, type Text } from "../text/language.ts";
import { matchesSearch } from "../text/names.ts";
import { render, type Value } from "../text/phrase.ts";
import type { Fields, ValuesOf } from "./fields/field.ts";
import type { Basis } from "./steps.ts";

export interface Row {
  readonly id: string;
}

/** A row that users pick by name: a weapon, an armour, a material. */
export interface Item extends Row {
  readonly name: Text;
  /** Its other names, in either language. */
  readonly aliases?: readonly string[];
  readonly homebrew?: boolean;
}

export interface Column<R> {
  readonly label: Text;
  /** Null for an empty cell. */
  cell(row: R): Value | null;
}

/** How users write rows of their own. Each row also has a `name`. */
export interface HomebrewShape<R> {
  readonly fields: Fields;
  toRow(values: Record<string, unknown>, item: Item): R;
}

export interface Table<R extends Row = Row> {
  /** Unique in its game. */
  readonly name: string;
  readonly title: Text;
  /** Everyday words that a search finds it by. */
  readonly keywords?: Text;
  /** `printed` unless said. */
  readonly basis?: Basis;
  readonly note?: Text;
  readonly rows: readonly R[];
  readonly columns: Readonly<Record<string, Column<R>>>;
  readonly homebrew?: HomebrewShape<R>;
  /** By rule id, the inputs that bring a row into play. A rule that takes the row as an item needs no mention. */
  usedBy?(row: R): Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

export const defineTable = <R extends Row>(table: Table<R>): Table<R> => table;

/** `toRow` spreads `item` into the row, and may throw `badInput` for figures that don't go together. */
export const homebrewShape = <F extends Fields, R extends Item>(
  fields: F,
  toRow: (values: ValuesOf<F>, item: Item) => R,
): HomebrewShape<R> => ({ fields, toRow: (values, item) => toRow(values as ValuesOf<F>, item) });

/** A request's or a scene's own rows, by table name. */
export type Homebrew = ReadonlyMap<string, readonly Item[]>;

export const NO_HOMEBREW: Homebrew = new Map();

/** The printed rows, then the homebrew ones. */
export const rowsOf = <R extends Row>(table: Table<R>, homebrew: Homebrew): readonly R[] => [
  ...table.rows,
  ...((homebrew.get(table.name) ?? []) as readonly Row[] as readonly R[]),
];

/** The rows that have every word of a search, in a cell or a name, in either language. */
export function searchRows<R extends Row>(table: Table<R>, search: string, rows = table.rows): R[] {
  return rows.filter((row) => {
    const cells = Object.values(table.columns).map((column) => column.cell(row) ?? "");
    const texts = LANGUAGES.flatMap((lang) => cells.map((cell) => render(cell, lang)));
    return matchesSearch(search, [...texts, ...((row as Partial<Item>).aliases ?? [])]);
  });
}

import { t, verbatim } from "../text/language.ts";
import { nameKey } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote, withoutControls } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Fields } from "./fields/field.ts";
import { isRecord, type RawValues, readFields, unknownName } from "./fields/read-fields.ts";
import { text } from "./fields/words.ts";
import type { Game } from "./game.ts";
import { labelled } from "./label-refusal.ts";
import { type Homebrew, type HomebrewShape, type Item, NO_HOMEBREW, type Table } from "./table.ts";

export const MOST_HOMEBREW_ROWS = 1000;

/** Rows by table name, as requests and scenes hold them. */
export type RawHomebrew = Readonly<Record<string, readonly RawValues[]>>;

export type HomebrewTable = Table<Item> & { readonly homebrew: HomebrewShape<Item> };

const say = {
  notRows: phrase(
    "The homebrew table {table} must be a list of objects, one a row.",
    "La table maison {table} doit être une liste d'objets, un par ligne.",
  ),
  tooMany: phrase("A homebrew table has {limit} rows at most.", "Une table maison compte au plus {limit} lignes."),
  inRow: phrase("Homebrew table {table}, row {row}. {cause}", "Table maison {table}, ligne {row}. {cause}"),
  nameless: t("it needs a letter or a figure.", "il doit contenir une lettre ou un chiffre."),
  twice: phrase("{name} is there twice.", "{name} y figure deux fois."),
};

const NAME = text(t("Name", "Nom"), 100);

export const homebrewTables = (game: Game): HomebrewTable[] =>
  game.tables.filter((table): table is HomebrewTable => table.homebrew !== undefined);

export function homebrewTable(game: Game, name: string): HomebrewTable {
  const tables = homebrewTables(game);
  const names = tables.map((one) => one.name);
  const table = tables.find((one) => one.name === name || `${game.id}.${one.name}` === name);
  if (!table) throw unknownName(name, names, "homebrew");
  return table;
}

export const homebrewColumns = (table: HomebrewTable): Fields => ({ name: NAME, ...table.homebrew.fields });

/** Its id is its name, so that a follow-up or a sheet can name it as it would a printed row. */
export function readHomebrewRow(table: HomebrewTable, row: RawValues): Item {
  const columns = homebrewColumns(table);
  const values = readFields(columns, row, NO_HOMEBREW);
  const name = withoutControls(String(values.name).trim());
  if (nameKey(name) === "") throw new Refusal("bad-input", say.nameless, { field: "name", label: NAME.label });
  return labelled(columns, () => table.homebrew.toRow(values, { id: name, name: verbatim(name), homebrew: true }));
}

function readRows(table: HomebrewTable, rows: unknown): Item[] {
  const field = "homebrew";
  if (!Array.isArray(rows)) throw new Refusal("bad-request", say.notRows({ table: table.name }), { field });
  if (rows.length > MOST_HOMEBREW_ROWS)
    throw new Refusal("too-large", say.tooMany({ limit: MOST_HOMEBREW_ROWS }), { field });
  const seen = new Set<string>();
  return Array.from(rows, (row, index) => {
    if (!isRecord(row)) throw new Refusal("bad-request", say.notRows({ table: table.name }), { field });
    try {
      const item = readHomebrewRow(table, row);
      if (seen.has(nameKey(item.id))) throw new Refusal("bad-input", say.twice({ name: quote(item.id) }));
      seen.add(nameKey(item.id));
      return item;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.code, say.inRow({ table: table.name, row: index + 1, cause: error.wording(String) }), {
        field,
      });
    }
  });
}

export function readHomebrew(game: Game, raw: RawValues): Homebrew {
  return new Map(
    Object.entries(raw).map(([name, rows]) => {
      const table = homebrewTable(game, name);
      return [table.name, readRows(table, rows)];
    }),
  );
}

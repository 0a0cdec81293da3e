import type { Game } from "../../engine/game.ts";
import { searchRows, type Table } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { nameKey, nearest } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { gameNamed } from "./games.ts";
import { type Excerpt, tableAsCsv, tableAsJson, tableAsText } from "./table-forms.ts";

const say = {
  unknown: phrase(
    "There is no table {given}; the nearest is “{nearest}”. The tables are {names}.",
    "La table {given} n'existe pas ; la plus proche est « {nearest} ». Les tables sont {names}.",
  ),
  noTables: phrase("{game} has no tables.", "{game} n'a aucune table."),
  oneTable: phrase(
    "A CSV file holds one table; name {names:or}.",
    "Un fichier CSV ne contient qu'une table ; nommez {names:or}.",
  ),
  oneForm: t("Choose --json or --csv, not both.", "Choisissez --json ou --csv, pas les deux."),
  nothingFound: phrase("No row matches {search}.", "Aucune ligne ne correspond à {search}."),
};

const namesOf = (tables: readonly Table[]) => tables.map(({ name }) => name);

function tablesNamed({ id, tables }: Game, typed: string | undefined): readonly Table[] {
  if (tables.length === 0) throw new Refusal("bad-input", say.noTables({ game: id }), { field: "game" });
  if (typed === undefined) return tables;
  const isTyped = (name: string) => nameKey(name) === nameKey(typed);
  const found =
    tables.find(({ name }) => isTyped(name)) ?? tables.find(({ title }) => isTyped(title.en) || isTyped(title.fr));
  if (found) return [found];
  const names = namesOf(tables);
  const reason = say.unknown({ given: quote(typed), nearest: nearest(typed, names), names });
  throw new Refusal("bad-input", reason, { field: "table" });
}

function printCsv(excerpts: readonly Excerpt[], tables: readonly Table[], terminal: Terminal): Promise<void> {
  const [excerpt, another] = excerpts;
  if (terminal.json) throw new Refusal("bad-request", say.oneForm);
  if (!excerpt || another) throw new Refusal("bad-request", say.oneTable({ names: namesOf(tables) }));
  return terminal.printDocument([tableAsCsv(excerpt, terminal.lang)]);
}

export const table: Command = {
  name: "table",
  summary: t("Show a game's printed tables, or search them.", "Afficher les tables d'un jeu, ou y chercher."),
  operands: [{ name: PLACEHOLDERS.game }, { name: PLACEHOLDERS.name, optional: true }],
  flags: {
    find: {
      value: PLACEHOLDERS.text,
      about: t(
        "Only the rows that have these words, in either language.",
        "Seulement les lignes qui contiennent ces mots, dans l'une ou l'autre langue.",
      ),
    },
    csv: { about: t("One table as CSV, for a spreadsheet.", "Une table en CSV, pour un tableur.") },
    ...JSON_FLAG,
  },
  examples: ["table starship", "table sorcellerie --find katana", "table starship damage --csv"],
  run(args, terminal) {
    const [game = "", name] = args.operands;
    const search = args.get("find");
    const tables = tablesNamed(gameNamed(game), name);
    const excerpts = tables
      .map((table) => ({ table, rows: search === undefined ? table.rows : searchRows(table, search) }))
      .filter(({ rows }) => rows.length > 0 || search === undefined || name !== undefined);

    if (args.has("csv")) return printCsv(excerpts, tables, terminal);
    if (terminal.json) {
      const all = excerpts.map((excerpt) => tableAsJson(excerpt, terminal.lang));
      return terminal.printJson(name === undefined ? all : all[0]);
    }
    if (search !== undefined && excerpts.every(({ rows }) => rows.length === 0)) {
      return terminal.print([terminal.say(say.nothingFound({ search: quote(search) }))]);
    }
    terminal.print(...excerpts.map((excerpt) => tableAsText(excerpt, terminal)));
  },
};

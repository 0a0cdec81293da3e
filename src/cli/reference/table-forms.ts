import Papa from "papaparse";
import type { Row, Table } from "../../engine/table.ts";
import { type Lang, t } from "../../text/language.ts";
import { render, type Value } from "../../text/phrase.ts";
import { paragraph } from "../help/command-help.ts";
import { basisMark } from "../rule/working.ts";
import { columns, definitions, indented, innerWidth } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";

const HOMEBREW_ONLY = t(
  "It has no printed rows: fill it with your own.",
  "Elle n'a aucune ligne imprimée : remplissez-la avec les vôtres.",
);

/** A table, or the rows of it that a search found. */
export interface Excerpt {
  readonly table: Table;
  readonly rows: readonly Row[];
}

const cellsOf = (table: Table, row: Row) => Object.values(table.columns).map((column) => column.cell(row));

const plainCell = (cell: Value | null, lang: Lang) =>
  cell === null || typeof cell === "number" ? cell : render(cell, lang);

export function tableAsJson({ table, rows }: Excerpt, lang: Lang) {
  const named = Object.entries(table.columns);
  return {
    name: table.name,
    title: table.title[lang],
    basis: table.basis ?? "printed",
    note: table.note?.[lang] ?? null,
    columns: Object.fromEntries(named.map(([name, { label }]) => [name, label[lang]])),
    rows: rows.map((row) => ({
      id: row.id,
      ...Object.fromEntries(named.map(([name, column]) => [name, plainCell(column.cell(row), lang)])),
    })),
  };
}

/** A spreadsheet would run such a text. A signed whole number is only a number. */
const FORMULA = /^(?![+-]\d+$)[=+\-@\t\r]/;

export function tableAsCsv({ table, rows }: Excerpt, lang: Lang): string {
  const header = Object.values(table.columns).map(({ label }) => label[lang]);
  const cells = rows.map((row) => cellsOf(table, row).map((cell) => plainCell(cell, lang)));
  return Papa.unparse([header, ...cells], { escapeFormulae: FORMULA, newline: "\n" });
}

/** For a table too wide for the terminal: a row at a time, a cell a line. */
function asCards(header: readonly string[], rows: readonly string[][], width: number): string[] {
  return rows.flatMap((row, index) => {
    const filled = row.map((cell, column) => [header[column] ?? "", cell] as const).filter(([, cell]) => cell !== "");
    return [...(index > 0 ? [""] : []), ...definitions(filled, width)];
  });
}

export function tableAsText({ table, rows }: Excerpt, terminal: Terminal): string[] {
  const width = innerWidth(terminal);
  const header = Object.values(table.columns).map(({ label }) => terminal.say(label, "cyan"));
  const values = rows.map((row) => cellsOf(table, row));
  const cells = values.map((row) => row.map((cell) => terminal.say(cell ?? "")));
  const numeric = header.map((_, column) => values.every((row) => typeof (row[column] ?? 0) === "number"));
  const body = columns([header, ...cells], width, numeric) ?? asCards(header, cells, width);
  const title = terminal.say(`${terminal.say(table.title)} (${table.name})`, "bold");
  return [
    ...wrap(`${title} ${basisMark(table.basis ?? "printed", terminal)}`, terminal.width),
    ...paragraph(table.note, terminal),
    ...indented(rows.length > 0 ? body : wrap(terminal.say(HOMEBREW_ONLY), width)),
  ];
}

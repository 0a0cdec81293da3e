import Papa from "papaparse";
import { type Lang, t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { withComma } from "../../text/read-number.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Records, SheetRecord } from "./records.ts";

const say = {
  noHeader: t(
    "The sheet has no header row: one column must be called “name” or “nom”.",
    "La feuille n'a pas de ligne d'en-tête : une colonne doit s'appeler « nom ».",
  ),
  tooLong: phrase(
    "A sheet has {limit} lines at most, the empty ones included.",
    "Une feuille compte au plus {limit} lignes, lignes vides comprises.",
  ),
  quotes: phrase("Row {row}: a quotation mark is not closed.", "Ligne {row} : un guillemet n'est pas refermé."),
  headless: phrase(
    "Row {row}, column {column}: this cell has no header. If it is the end of a decimal number, quote that number.",
    "Ligne {row}, colonne {column} : cette cellule n'a pas d'en-tête. Si c'est la fin d'un nombre à virgule, mettez ce nombre entre guillemets.",
  ),
};

const SEPARATORS = [",", ";", "\t", "|"];
const ROWS_ABOVE_HEADER = 50;
/** It ends the last line, where the parser would see one more. */
const LAST_LINE_END = /(?:\r\n?|\n)$/;

/** What a spreadsheet would run as a formula, or a text that only looks disarmed. */
const FORMULA = /^'*[=+\-@\t\r]/;
const disarm = (text: string) => (FORMULA.test(text) ? `'${text}` : text);
const rearm = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

export const isNameColumn = (column: string): boolean => ["name", "nom"].includes(nameKey(column.slice(0, 100)));

const isFilled = (cell: string) => cell.trim() !== "";

/** Line ends are made alike first: the parser picks one kind for the whole file, and would misread a mixture. */
const parse = (text: string, delimiter: string, preview: number) =>
  Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), { delimiter, newline: "\n", preview, fastMode: false });

/** The separator and the row that give the widest header with a name column. */
function findHeader(text: string): { separator: string; index: number } {
  const found = SEPARATORS.flatMap((separator) => {
    const rows = parse(text, separator, ROWS_ABOVE_HEADER).data;
    const wide = rows.findIndex((cells) => cells.some(isNameColumn) && cells.filter(isFilled).length > 1);
    const index = wide >= 0 ? wide : rows.findIndex((cells) => cells.some(isNameColumn));
    return index < 0 ? [] : { separator, index, width: rows[index]?.filter(isFilled).length ?? 0 };
  });
  const [best] = found.sort((first, second) => second.width - first.width);
  if (!best) throw new Refusal("bad-file", say.noHeader);
  return best;
}

export function csvRecords(text: string): Records {
  const { separator, index } = findHeader(text);
  const { data, errors } = parse(text.replace(LAST_LINE_END, ""), separator, SCENE_LIMITS.sheetLines + 1);
  if (data.length > SCENE_LIMITS.sheetLines)
    throw new Refusal("too-large", say.tooLong({ limit: SCENE_LIMITS.sheetLines }));
  const broken = errors.find(({ type, row = 0 }) => type === "Quotes" && row >= index);
  if (broken) throw new Refusal("bad-file", say.quotes({ row: (broken.row ?? 0) + 1 }));

  const columns = (data[index] ?? []).map((column) => column.trim());
  const records = data.flatMap((cells, place) => {
    const row = place + 1;
    const repeatsHeader =
      cells.length === columns.length && cells.every((cell, column) => cell.trim() === columns[column]);
    if (place <= index || !cells.some(isFilled) || repeatsHeader) return [];
    const stray = cells.findIndex((cell, column) => isFilled(cell) && !columns[column]);
    if (stray >= 0) throw new Refusal("bad-file", say.headless({ row, column: stray + 1 }));
    const filled = cells.flatMap((cell, column) =>
      isFilled(cell) ? [[columns[column] ?? "", rearm(cell.trim())] as const] : [],
    );
    return { row, cells: filled };
  });
  const hasDecimalComma = ({ cells }: SheetRecord) => cells.some(([, cell]) => /^-?\d+,\d+$/.test(String(cell)));
  const decimalCommas = separator === ";" || records.some(hasDecimalComma);
  return { header: { row: index + 1, columns: columns.filter(isFilled) }, decimalCommas, records };
}

/** With a byte-order mark, without which spreadsheets misread accents. French ones want semicolons and decimal commas. */
export function writeCsv(rows: readonly (readonly (string | number)[])[], lang: Lang): string {
  const figure = (value: number) => {
    const plain = value.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 20 });
    return lang === "fr" ? withComma(plain) : plain;
  };
  const safe = rows.map((cells) => cells.map((cell) => (typeof cell === "number" ? figure(cell) : disarm(cell))));
  const quotes = (cell: string) => /[;\t|]/.test(cell);
  return `\ufeff${Papa.unparse(safe, { delimiter: lang === "fr" ? ";" : ",", quotes })}\r\n`;
}

import type { Value } from "../../text/phrase.ts";
import { widthOf, wrap } from "./measure.ts";
import type { Terminal } from "./terminal.ts";

const INDENT = "  ";
const GAP = "  ";
const NARROWEST_COLUMN = 14;

const sum = (numbers: readonly number[]) => numbers.reduce((total, one) => total + one, 0);
const largest = (numbers: readonly number[]) => numbers.reduce((most, one) => Math.max(most, one), 0);

export const indented = (lines: readonly string[]): string[] => lines.map((line) => line && INDENT + line);

/** The width left inside a section. */
export const innerWidth = (terminal: Terminal): number => terminal.width - INDENT.length;

/** Nothing, if there are no lines. */
export const section = (title: Value, lines: readonly string[], terminal: Terminal): string[] =>
  lines.length > 0 ? [...wrap(terminal.say(title, "bold"), terminal.width), ...indented(lines)] : [];

/** A text whose further lines start under its first word, and not under its marker. */
export function hanging(marker: string, text: string, width: number): string[] {
  const margin = widthOf(marker) + 1;
  return wrap(text, width - margin).map((line, index) => (index === 0 ? `${marker} ` : " ".repeat(margin)) + line);
}

type Rows = readonly (readonly string[])[];

const widthsOf = (rows: Rows, measure: (cell: string) => number): number[] =>
  (rows[0] ?? []).map((_, column) => largest(rows.map((row) => measure(row[column] ?? ""))));

const spanOf = (widths: readonly number[]) => sum(widths) + GAP.length * (widths.length - 1);

export const naturalWidth = (rows: Rows): number => spanOf(widthsOf(rows, widthOf));

/** Narrows the widest columns first, and never cuts a word. Undefined if that is not enough. */
function fittedWidths(rows: Rows, width: number): number[] | undefined {
  const widths = widthsOf(rows, widthOf);
  const longestWords = widthsOf(rows, (cell) => largest(cell.split(" ").map((word) => widthOf(word))));
  const longestCells = widthsOf(rows.slice(1), widthOf);
  const floors = longestWords.map((word, at) => Math.max(word, Math.min(NARROWEST_COLUMN, longestCells[at] ?? 0)));
  for (let excess = spanOf(widths) - width; excess > 0; excess--) {
    const slack = widths.map((one, column) => (one > (floors[column] ?? 0) ? one : 0));
    const widest = largest(slack);
    if (widest === 0) return undefined;
    widths[slack.indexOf(widest)] = widest - 1;
  }
  return widths;
}

/** Rows in aligned columns, or undefined if they can't fit. */
export function columns(rows: Rows, width: number, alignsRight: readonly boolean[] = []): string[] | undefined {
  const widths = fittedWidths(rows, width);
  if (!widths) return undefined;
  const pad = (text: string, column: number) => {
    const room = " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
    return alignsRight[column] ? room + text : text + room;
  };
  return rows.flatMap((row) => {
    const cells = row.map((cell, column) => wrap(cell, widths[column] ?? width));
    return Array.from({ length: largest(cells.map(({ length }) => length)) }, (_, line) =>
      cells
        .map((cell, column) => pad(cell[line] ?? "", column))
        .join(GAP)
        .trimEnd(),
    );
  });
}

/** For rows that have no other form: if they can't fit, the terminal is left to fold them. */
export const columnsOrWider = (rows: Rows, width: number, alignsRight: readonly boolean[] = []): string[] =>
  columns(rows, width, alignsRight) ?? columns(rows, Infinity, alignsRight) ?? [];

/** Terms with what they mean: side by side, or one under the other on a narrow terminal. */
export function definitions(rows: readonly (readonly [term: string, meaning: string])[], width: number): string[] {
  const termWidth = largest(rows.map(([term]) => widthOf(term)));
  if (termWidth > width / 2) {
    return rows.flatMap(([term, meaning]) => [term, ...indented(indented(wrap(meaning, width - 4)))]);
  }
  return rows.flatMap(([term, meaning]) => hanging(term + " ".repeat(termWidth - widthOf(term) + 1), meaning, width));
}

const TAB_STOP = 25;
const WIDEST_GRID = 4 * TAB_STOP;

/** Short texts side by side, each at a tab stop, so that they line up from one line and one block to the next. */
export function grid(cells: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const cell of cells) {
    const last = lines.at(-1) ?? "";
    const stop = Math.ceil((widthOf(last) + GAP.length) / TAB_STOP) * TAB_STOP;
    if (last === "" || stop + widthOf(cell) > Math.min(width, WIDEST_GRID)) lines.push(cell);
    else lines.splice(-1, 1, last + " ".repeat(stop - widthOf(last)) + cell);
  }
  return lines.flatMap((line) => wrap(line, width));
}

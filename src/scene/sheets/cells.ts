import type { Field, Fields } from "../../engine/fields/field.ts";
import { mismatch } from "../../engine/fields/mismatch.ts";
import { type RawValues, unknownName } from "../../engine/fields/read-fields.ts";
import type { Homebrew } from "../../engine/table.ts";
import { type Text, t, verbatim } from "../../text/language.ts";
import { slipFor } from "../../text/names.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { refuseGroupingPoint } from "../../text/read-number.ts";
import { aboutFieldOnRefusal, Refusal } from "../../text/refusal.ts";
import { findField } from "./field-names.ts";
import type { SheetRecord } from "./records.ts";

/** A fault in one row, with its whole sentence. */
export interface RowProblem {
  readonly row: number;
  readonly column: string | undefined;
  readonly text: Wording;
}

const say = {
  afterColumn: phrase("Row {row}, column {column}: {cause}", "Ligne {row}, colonne {column} : {cause}"),
  inCell: phrase("Row {row}, column {column}. {cause}", "Ligne {row}, colonne {column}. {cause}"),
  inRow: phrase("Row {row}. {cause}", "Ligne {row}. {cause}"),
  meant: phrase(
    "{given} is not known here; the nearest name is “{name}”.",
    "{given} n'existe pas ici ; le nom le plus proche est « {name} ».",
  ),
  noSuchField: t("No field has this name, or one like it.", "Aucun champ ne porte ce nom, ni un nom voisin."),
  twice: t("This column is there twice.", "Cette colonne figure deux fois."),
  labelled: phrase("“{label}”", "« {label} »"),
  oneOf: phrase("{names:or}", "{names:or}"),
};

export const columnTwice = (column: string): Refusal => new Refusal("bad-input", say.twice, { field: column });

/** A sheet's author knows the words of their own language, and not the ids behind them. */
export const notAmong = (names: readonly Text[], given: unknown): Refusal => mismatch(say.oneOf({ names }), given);

/** After a slip, it suggests a key in English and a label in French. */
export function unknownColumn(column: string, sets: readonly Fields[]): Refusal {
  const spellings = new Map(
    sets.flatMap(Object.entries<Field>).flatMap(([key, { label }]) => {
      return [key, label.en, label.fr].map((spelling) => [spelling, { en: key, fr: label.fr }] as const);
    }),
  );
  const meant = spellings.get(slipFor(column, [...spellings.keys()]) ?? "");
  const reason = meant ? say.meant({ given: quote(column), name: verbatim(meant.en, meant.fr) }) : say.noSuchField;
  return new Refusal("bad-input", reason, unknownName(column, []));
}

/** The faults of a sheet, each under the heading that the file itself gives its column. */
export class Faults {
  readonly problems: RowProblem[] = [];

  /** `heading` is that of the column at fault, if the row has it. */
  note(row: number, { field, label, reason: cause }: Refusal, heading?: string): void {
    const column = heading === undefined && label ? say.labelled({ label }) : quote(heading ?? field);
    const text = field ? (label ? say.afterColumn : say.inCell)({ row, column, cause }) : say.inRow({ row, cause });
    this.problems.push({ row, column: field, text });
  }

  /** Gives what `read` gives, or notes its refusal. */
  watch<T>(row: number, read: () => T, headingOf: (field: string) => string | undefined): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.note(row, error, headingOf(error.field ?? ""));
      return undefined;
    }
  }
}

export interface Conventions {
  readonly homebrew: Homebrew;
  readonly decimalCommas: boolean | undefined;
}

/** Text is read as people type it; other JSON values must be of the field's own type. */
function readCell({ reader, shape }: Field, cell: unknown, { homebrew, decimalCommas }: Conventions): unknown {
  const each = shape.kind === "list" ? shape.of : undefined;
  const words = each?.shape ?? shape;
  try {
    if (decimalCommas && shape.kind === "number") refuseGroupingPoint(String(cell));
    const isTypedList = each && Array.isArray(cell) && cell.every((one) => typeof one === "string");
    const typed = typeof cell === "string" ? reader.fromText(cell) : cell;
    const value = isTypedList ? cell.map((one) => each.reader.fromText(one)) : typed;
    reader.read(value, homebrew);
    return value;
  } catch (error) {
    const isWrongWord = error instanceof Refusal && words.kind === "choice" && typeof cell === "string";
    throw isWrongWord ? notAmong(Object.values(words.values), cell) : error;
  }
}

/** The sound values of a row. Every cell is read, so that all its faults are told at once. */
export function valuesIn(
  { row, cells }: SheetRecord,
  fields: Fields,
  conventions: Conventions,
  faults: Faults,
): RawValues {
  const values: Record<string, unknown> = {};
  const seen = new Set<string>();
  for (const [column, cell] of cells) {
    const name = findField(fields, column) ?? "";
    const field = fields[name];
    const read = () => {
      if (!field) throw unknownColumn(column, [fields]);
      if (seen.has(name)) throw columnTwice(column);
      seen.add(name);
      values[name] = aboutFieldOnRefusal(name, field.label, () => readCell(field, cell, conventions));
    };
    faults.watch(row, read, () => column);
  }
  return values;
}

/** How a row heads the column of a field. */
export const headingIn =
  ({ cells }: SheetRecord, fields: Fields) =>
  (field: string): string | undefined =>
    cells.find(([column]) => findField(fields, column) === field)?.[0];

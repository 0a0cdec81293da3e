import type { Field } from "../../engine/fields/field.ts";
import { fieldNamed, type RawValues, valueToText } from "../../engine/fields/read-fields.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { rowsOf } from "../../engine/table.ts";
import type { Lang } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { checkLang, checkOneOf } from "../check-arguments.ts";
import type { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import { type OpenSheet, valuesOn } from "../sheet.ts";
import { gaugesOf } from "../views/gauges.ts";
import { readerOf } from "../views/overview.ts";
import { writeCsv } from "./csv.ts";

export const EXPORT_FORMATS = ["csv", "json"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A sheet alone doesn't remember the most that a figure has been. */
export const maximumsOf = (stage: Reader, sheet: OpenSheet) =>
  Object.fromEntries(gaugesOf(stage, sheet).flatMap(({ of, value, full }) => (value < full ? [[of, full]] : [])));

const OWN_COLUMNS = { en: ["name", "kind"], fr: ["Nom", "Type"] } as const;

/** A value in the words that a French reader would type. */
function inFrench(stage: Reader, { shape }: Field, value: unknown): unknown {
  if (shape.kind === "list") return (value as unknown[]).map((one) => inFrench(stage, shape.of, one));
  if (shape.kind === "flag") return value ? "oui" : "non";
  if (shape.kind === "choice") return shape.values[String(value)]?.fr ?? value;
  if (shape.kind !== "item") return value;
  const { name } = stage.item(shape.table, String(value));
  // A name that two rows share would not read back.
  const namesakes = rowsOf(shape.table, stage.homebrew).filter((row) => nameKey(row.name.fr) === nameKey(name.fr));
  return namesakes.length === 1 ? name.fr : value;
}

/** A row, by its columns: keys and ids in English, which programs read too, and labels in French. */
function cellsOf(stage: Reader, name: string, kind: Kind, values: RawValues, lang: Lang): Map<string, string | number> {
  const [nameColumn, kindColumn] = OWN_COLUMNS[lang];
  const cells = Object.entries(values).map(([key, stored]) => {
    const field = fieldNamed(kind.fields, key);
    const [column, value] = lang === "fr" ? [field.label.fr, inFrench(stage, field, stored)] : [key, stored];
    return [column, typeof value === "number" ? value : valueToText(value)] as const;
  });
  return new Map([[nameColumn, name], [kindColumn, lang === "fr" ? kind.title.fr : kind.id], ...cells]);
}

/** The entities, in a form that `importSheet` reads back. JSON is the same in both languages. */
export function exportSheets(scene: Scene, format: ExportFormat, lang: Lang = "en"): string {
  checkOneOf("format", format, EXPORT_FORMATS);
  checkLang(lang);
  const stage = readerOf(scene);
  const entities = stage.sheets.map((sheet) => ({
    name: sheet.name,
    kind: sheet.kind,
    fields: { ...valuesOn(sheet), ...maximumsOf(stage, sheet) },
  }));
  if (format === "json") return `${JSON.stringify(entities, null, 2)}\n`;
  const rows = entities.map(({ name, kind, fields }) => cellsOf(stage, name, stage.kit.kind(kind), fields, lang));
  const columns = [...new Set([...OWN_COLUMNS[lang], ...rows.flatMap((cells) => [...cells.keys()])])];
  return writeCsv([columns, ...rows.map((cells) => columns.map((column) => cells.get(column) ?? ""))], lang);
}

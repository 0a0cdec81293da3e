import { valueToText } from "../../engine/fields/read-fields.ts";
import { checkOneOf } from "../check-arguments.ts";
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

/** The entities, in a form that `importSheet` reads back. */
export function exportSheets(scene: Scene, format: ExportFormat): string {
  checkOneOf("format", format, EXPORT_FORMATS);
  const stage = readerOf(scene);
  const entities = stage.sheets.map((sheet) => ({
    name: sheet.name,
    kind: sheet.kind,
    fields: { ...valuesOn(sheet), ...maximumsOf(stage, sheet) },
  }));
  if (format === "json") return `${JSON.stringify(entities, null, 2)}\n`;
  const columns = [...new Set(entities.flatMap(({ fields }) => Object.keys(fields)))];
  const cell = (value: unknown) => (typeof value === "number" ? value : valueToText(value ?? ""));
  const rows = entities.map(({ name, kind, fields }) => [name, kind, ...columns.map((column) => cell(fields[column]))]);
  return writeCsv([["name", "kind", ...columns], ...rows]);
}

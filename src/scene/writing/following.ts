import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { FieldChange, Follows } from "../log.ts";
import type { Reader } from "../reader.ts";
import { type OpenSheet, sheetFrom } from "../sheet.ts";
import { same, storedValues } from "./values.ts";

// Figures that follow from others are written out like any other, so that a file opens with no rule run.

export interface Writing {
  /** The fields that the game master gives. Play only wears a figure down, and it goes on following. */
  readonly overrides?: readonly string[];
  /** The fields whose new figure is also their gauge's maximum. */
  readonly corrects?: readonly string[];
  /** What followed from the sheet, if something outside it has changed since. */
  readonly followed?: RawValues;
}

/** What follows from a sheet's other figures. Null is nothing. */
export function figuresFrom(stage: Reader, sheet: OpenSheet): RawValues {
  const { fields, follows } = stage.kit.kind(sheet.kind);
  return follows ? storedValues(fields, follows(sheet, stage), stage.homebrew) : {};
}

/** A file of format 1 doesn't say: there, a figure follows if it still agrees. */
export function followsOn(stage: Reader, sheet: OpenSheet, figures = figuresFrom(stage, sheet)): Follows {
  const said = stage.state.entities.get(sheet.id)?.follows ?? {};
  const agrees = (field: string) => sheet[field] === undefined || same(sheet[field], figures[field]);
  return Object.fromEntries(Object.keys(figures).map((field) => [field, said[field] ?? agrees(field)]));
}

export const withValues = (stage: Reader, sheet: OpenSheet, values: RawValues): OpenSheet =>
  sheetFrom(stage.kit.kind(sheet.kind).fields, { ...sheet, ...values }, sheet);

/** A gauge that follows keeps the damage that it has taken. */
function carried(held: unknown, was: unknown, now: unknown): unknown {
  const areFigures = typeof held === "number" && typeof was === "number" && typeof now === "number";
  return areFigures ? Math.max(Math.min(0, now), now - (was - held)) : now;
}

/** The changes that put values on a sheet, with those of the figures that follow. */
export function changesFor(stage: Reader, sheet: OpenSheet, given: RawValues, writing: Writing): FieldChange[] {
  const { overrides = [], corrects = [], followed = figuresFrom(stage, sheet) } = writing;
  const kind = stage.kit.kind(sheet.kind);
  const { fields, gauges = [] } = kind;
  const values = { ...storedValues(fields, given, stage.homebrew) };
  const fulls: Record<string, unknown> = Object.fromEntries(corrects.map((field) => [field, values[field]]));
  const follows = { ...followsOn(stage, sheet, followed) };
  const figures = kind.follows ? figuresFrom(stage, withValues(stage, sheet, values)) : {};
  for (const [field, figure] of Object.entries(figures)) {
    // Emptied, it follows again, even if it has a default. So does one that has only now something to follow.
    const isFreed =
      field in values ? given[field] == null || values[field] === null : !(field in followed) && figure !== null;
    if (isFreed) values[field] = null;
    follows[field] ??= sheet[field] === undefined;
    if (values[field] === null) follows[field] = true;
    else if (overrides.includes(field)) follows[field] = false;
    if (!follows[field] || (values[field] !== null && same(figure, followed[field]))) continue;
    values[field] = values[field] === null ? figure : carried(values[field] ?? sheet[field], followed[field], figure);
    if (gauges.some((gauge) => gauge.field === field)) fulls[field] = figure;
  }

  const { id, name } = sheet;
  const { peaks = {}, follows: said = {} } = stage.state.entities.get(id) ?? {};
  const news = Object.entries(follows).filter(([field, value]) => said[field] !== value);
  const changes = Object.entries(values).flatMap(([field, to]): FieldChange | [] => {
    const [from, wanted] = [sheet[field] ?? null, fulls[field]];
    const full = typeof wanted === "number" && wanted !== peaks[field] ? wanted : undefined;
    const isNews = !same(from, to) || full !== undefined || news.some(([other]) => other === field);
    return isNews ? { op: "set", name, field, from, to, id, full } : [];
  });
  const [first, ...others] = changes;
  return first && news.length > 0 ? [{ ...first, follows: Object.fromEntries(news) }, ...others] : changes;
}

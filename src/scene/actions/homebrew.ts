import type { Fields } from "../../engine/fields/field.ts";
import { isRecord, type RawValues, unknownName } from "../../engine/fields/read-fields.ts";
import { homebrewTable, readHomebrew } from "../../engine/homebrew.ts";
import { nameKey } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Draft } from "../writing/draft.ts";
import { figuresFrom } from "../writing/following.ts";
import { alreadyThere } from "./entities.ts";

const inUse = phrase(
  "{row} is on the sheet of {name}; change that first.",
  "{row} figure sur la fiche de {name} ; modifiez-la d'abord.",
);

export const storedName = (draft: Draft, table: string, name: string): string | undefined =>
  draft.homebrew.get(table)?.find(({ id }) => nameKey(id) === nameKey(name))?.id;

/** Changes something outside the sheets, such as a row or a ruling, and keeps up the figures that follow from it. */
export function keepingUp(draft: Draft, change: () => void): void {
  const followers = draft.sheets.map((sheet) => ({ sheet, followed: figuresFrom(draft, sheet) }));
  draft.echoes.push((other, before) => {
    for (const sheet of before.sheets) other.set(sheet, {}, { followed: figuresFrom(before, sheet) });
  });
  change();
  for (const { sheet, followed } of followers) draft.set(sheet, {}, { followed });
}

export function rowNamed(draft: Draft, table: string, given: string): string {
  const name = storedName(draft, table, given);
  if (name === undefined) throw unknownName(given, draft.homebrew.get(table)?.map(({ id }) => id) ?? [], "name");
  return name;
}

/** The fields whose value is a table's row of this name, or a list that has it. */
export const fieldsNaming = (fields: Fields, values: RawValues, table: string, name: string): string[] =>
  Object.entries(fields).flatMap(([field, { shape }]) => {
    const each = shape.kind === "list" ? shape.of.shape : shape;
    return each.kind === "item" && each.table.name === table && [values[field]].flat().includes(name) ? field : [];
  });

export function addHomebrew(draft: Draft, tableName: string, rows: readonly RawValues[], replace: boolean): void {
  const { game } = draft.kit.play;
  const table = homebrewTable(game, tableName).name;
  const items = readHomebrew(game, { [table]: rows }).get(table) ?? [];
  const existing = items.map(({ id }) => storedName(draft, table, id));
  if (!replace && existing.some(Boolean)) throw alreadyThere(existing.flatMap((name) => name ?? []));
  keepingUp(draft, () => {
    items.forEach(({ id }, index) => {
      // A row that is replaced keeps its spelling, which sheets may hold.
      const name = existing[index] ?? id;
      if (isRecord(rows[index])) draft.change({ op: "homebrew", table, name, row: { ...rows[index], name } });
    });
    // Reading them all again refuses a table that has grown past its limit.
    readHomebrew(game, draft.state.homebrew);
  });
}

export function removeHomebrew(draft: Draft, tableName: string, given: string): void {
  const table = homebrewTable(draft.kit.play.game, tableName).name;
  const name = rowNamed(draft, table, given);
  checkUnused(draft, table, name);
  draft.echoes.push((other) => checkUnused(other, table, name));
  draft.change({ op: "homebrew", table, name, row: null });
}

function checkUnused(draft: Draft, table: string, name: string): void {
  const models = draft.state.models.map(({ fields, ...model }) => ({ ...fields, ...model }));
  for (const sheet of [...draft.sheets, ...models]) {
    if (fieldsNaming(draft.kit.kind(sheet.kind).fields, sheet, table, name).length > 0)
      throw new Refusal("not-allowed", inUse({ row: quote(name), name: quote(sheet.name) }));
  }
}

import { missingValue, type RawValues } from "../../engine/fields/read-fields.ts";
import { type HomebrewTable, homebrewColumns, readHomebrewRow } from "../../engine/homebrew.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { checkedName, nameTwice, placeEntity } from "../actions/entities.ts";
import { linkReferences } from "../actions/links.ts";
import { draftOn, type Scene } from "../scene.ts";
import { entityKey } from "../state.ts";
import type { Draft } from "../writing/draft.ts";
import { columnTwice, type Faults, headingIn, notAmong, valuesIn } from "./cells.ts";
import { isNameColumn } from "./csv.ts";
import type { Records, SheetRecord } from "./records.ts";

/** A row that could be read. `exists` when the scene already has that name. */
export interface SoundRow {
  readonly row: number;
  readonly name: string;
  readonly kind?: string;
  readonly fields: RawValues;
  readonly exists: boolean;
}

const KIND = t("Kind", "Type");
const NO_KIND = t("say what it is, as the other rows do.", "indiquez-le, comme pour les autres lignes.");

export const isKindColumn = (column: string): boolean =>
  ["kind", "type", "genre"].includes(nameKey(column.slice(0, 100)));

function cellIn({ cells }: SheetRecord, matches: (column: string) => boolean): unknown {
  const [first, second] = cells.filter(([column]) => matches(column));
  if (second) throw columnTwice(second[0]);
  return typeof first?.[1] === "number" ? String(first[1]) : first?.[1];
}

function kindNamed({ kit }: Draft, cell: unknown): Kind {
  try {
    return kit.kind(String(cell));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const titles = kit.play.kinds.map(({ title }) => title);
    throw notAmong(titles, cell).about("kind", KIND);
  }
}

/** The rows of entities. One that gives no kind takes `usual`, or else keeps that of its namesake. */
export function entityRows(scene: Scene, { header, records, decimalCommas }: Records, faults: Faults, usual?: Kind) {
  const draft = draftOn(scene);
  const [seen, refused] = [new Set<string>(), new Set<string>()];
  const sound: (SoundRow & { kind: string; record: SheetRecord })[] = [];
  const givesKinds = records.some(({ cells }) => cells.some(([column]) => isKindColumn(column)));
  let needsKind = false;
  for (const record of records) {
    const { row, cells } = record;
    const known = faults.problems.length;
    const heading = (matches: (column: string) => boolean) => () =>
      cells.find(([column]) => matches(column))?.[0] ?? header?.columns.find(matches);
    function readName(): string {
      const name = checkedName(cellIn(record, isNameColumn));
      if (seen.has(entityKey(name))) throw nameTwice(name);
      seen.add(entityKey(name));
      return name;
    }
    const name = faults.watch(row, readName, heading(isNameColumn));
    const namesake = draft.lookUp(name);
    function readKind(): Kind | undefined {
      const cell = cellIn(record, isKindColumn) ?? usual?.id ?? namesake?.kind;
      if (cell === undefined && givesKinds) throw new Refusal("bad-input", NO_KIND, { field: "kind", label: KIND });
      needsKind ||= cell === undefined;
      return cell === undefined ? undefined : kindNamed(draft, cell);
    }
    const kind = faults.watch(row, readKind, heading(isKindColumn));
    const figures = { row, cells: cells.filter(([column]) => !isNameColumn(column) && !isKindColumn(column)) };
    const fields = kind && valuesIn(figures, kind.fields, { homebrew: draft.homebrew, decimalCommas }, faults);
    if (name === undefined) continue;
    const entity = kind && fields && { name, kind: kind.id, fields };
    const isPlaced = entity && faults.watch(row, () => placeEntity(draft, entity), headingIn(figures, kind.fields));
    if (isPlaced) sound.push({ row, ...entity, exists: namesake !== undefined, record: figures });
    if (faults.problems.length > known || !isPlaced) refused.add(entityKey(name));
  }
  for (const { row, name, kind, fields, record } of sound) {
    // A cell that names a refused row would only repeat its fault.
    for (const { field } of draft.kit.links(kind)) {
      if (!(field in fields) || refused.has(entityKey(String(fields[field])))) continue;
      const link = () => linkReferences(draft, draft.named(name), [field]);
      faults.watch(row, link, headingIn(record, draft.kit.kind(kind).fields));
    }
  }
  const rows = sound.filter(({ name }) => !refused.has(entityKey(name))).map(({ record: _, ...row }) => row);
  return { rows, needsKind };
}

export function homebrewRows(scene: Scene, sheet: Records, faults: Faults, table: HomebrewTable): SoundRow[] {
  const columns = homebrewColumns(table);
  const existing = new Set(scene.state.homebrew[table.name]?.map(({ name }) => nameKey(String(name))));
  const seen = new Set<string>();
  return sheet.records.flatMap((record) => {
    const [{ row }, known, heading] = [record, faults.problems.length, headingIn(record, columns)];
    const fields = valuesIn(record, columns, { homebrew: NO_HOMEBREW, decimalCommas: sheet.decimalCommas }, faults);
    for (const [name, field] of Object.entries(columns))
      if (field.presence === "required" && heading(name) === undefined) faults.note(row, missingValue(name, field));
    function readName(): string {
      const name = readHomebrewRow(table, fields).id;
      if (seen.has(nameKey(name))) throw nameTwice(name);
      seen.add(nameKey(name));
      return name;
    }
    const name = faults.problems.length > known ? undefined : faults.watch(row, readName, heading);
    return name === undefined ? [] : { row, name, fields, exists: existing.has(nameKey(name)) };
  });
}

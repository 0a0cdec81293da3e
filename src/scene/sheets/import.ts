import type { Fields } from "../../engine/fields/field.ts";
import { fieldsFromText, type RawValues, unknownName } from "../../engine/fields/read-fields.ts";
import { homebrewColumns, homebrewTable, MOST_HOMEBREW_ROWS, readHomebrewRow } from "../../engine/homebrew.ts";
import { checkFileSize, decodeText } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { nameKey } from "../../text/names.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { refuseGroupingPoint } from "../../text/read-number.ts";
import { aboutFieldOnRefusal, Refusal } from "../../text/refusal.ts";
import { type Acted, act } from "../actions/act.ts";
import type { Edit, NewEntity } from "../actions/action.ts";
import { checkedName, nameTwice, placeEntity } from "../actions/entities.ts";
import { linkReferences } from "../actions/links.ts";
import { checkContent, checkTexts } from "../check-arguments.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { draftOn, type Scene } from "../scene.ts";
import { entityKey } from "../state.ts";
import { csvRecords, isNameColumn } from "./csv.ts";
import { jsonRecords, yamlRecords } from "./documents.ts";
import { findField } from "./field-names.ts";
import type { Records, SheetRecord } from "./records.ts";

export interface ImportOptions {
  /** Its extension tells CSV from JSON and YAML. Without one, the content does. */
  readonly fileName?: string | undefined;
  /** Reads rows of this homebrew table, not entities. */
  readonly table?: string | undefined;
  readonly replace?: boolean | undefined;
}

/** A fault in one row, with its whole sentence. */
export interface RowProblem {
  readonly row: number;
  readonly column: string | undefined;
  readonly text: Wording;
}

export interface SheetPreview {
  /** The rows that could be read. `exists` when the scene already has that name. */
  readonly rows: readonly { row: number; name: string; kind?: string; fields: RawValues; exists: boolean }[];
  readonly problems: readonly RowProblem[];
  /** What imports it, if there is no problem. */
  readonly action: Edit;
}

const say = {
  inCell: phrase("Row {row}, column {column}. {cause}", "Ligne {row}, colonne {column}. {cause}"),
  inRow: phrase("Row {row}. {cause}", "Ligne {row}. {cause}"),
  twice: t("This column is there twice.", "Cette colonne figure deux fois."),
  noRows: t("The sheet has no rows.", "La feuille ne contient aucune ligne."),
  binary: t(
    "The file is not text. From a spreadsheet, save it as CSV first.",
    "Le fichier n'est pas du texte. Depuis un tableur, enregistrez-le d'abord en CSV.",
  ),
  tooMany: phrase("A sheet has {limit} rows at most.", "Une feuille compte au plus {limit} lignes."),
  refused: phrase("Nothing was imported. {problems:spaced}", "Rien n'a été importé. {problems:spaced}"),
  more: phrase("And {count} more.", "Et {count|# autre|# autres}."),
};

const MOST_PROBLEMS_TOLD = 5;
const isKindColumn = (column: string) => ["kind", "type", "genre"].includes(nameKey(column.slice(0, 100)));

function recordsOf(content: string | Uint8Array, fileName = ""): Records {
  checkFileSize(content.length, SCENE_LIMITS.sheetBytes);
  const text = decodeText(content);
  if (text.includes("\0")) throw new Refusal("bad-file", say.binary);
  const extension = /\.(json|ya?ml|csv|tsv)$/i.exec(fileName)?.[1]?.toLowerCase();
  if (extension === "json" || (!extension && /^\s*[[{]/.test(text))) return jsonRecords(text);
  if (extension?.startsWith("y") || (!extension && /^(---|- |(entities|rows):)/m.test(text.slice(0, 1000))))
    return yamlRecords(text);
  return csvRecords(text);
}

/** Text is read as people type it; other JSON values must be of the field's own type. */
function valuesOf(fields: Fields, cells: SheetRecord["cells"], { decimalCommas }: Records): RawValues {
  const values: Record<string, unknown> = {};
  for (const [column, value] of cells) {
    const name = findField(fields, column);
    if (name === undefined) throw unknownName(column, Object.keys(fields));
    if (name in values) throw new Refusal("bad-input", say.twice, { field: column });
    const shape = fields[name]?.shape;
    if (decimalCommas && shape?.kind === "number") {
      aboutFieldOnRefusal(name, fields[name]?.label, () => refuseGroupingPoint(String(value)));
    }
    const isTypedList = shape?.kind === "list" && Array.isArray(value) && value.every((one) => typeof one === "string");
    if (isTypedList) values[name] = value.map((one) => fieldsFromText({ [name]: shape.of }, [[name, one]])[name]);
    else values[name] = typeof value === "string" ? fieldsFromText(fields, [[name, value]])[name] : value;
  }
  return values;
}

/** Runs `read` on each item, and sets aside those that it refuses. */
function eachRow<T extends { row: number }, R>(items: readonly T[], problems: RowProblem[], read: (item: T) => R): R[] {
  return items.flatMap((item) => {
    try {
      return [read(item)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const [row, column, cause] = [item.row, error.field, error.wording()];
      problems.push({
        row,
        column,
        text: column ? say.inCell({ row, column: quote(column), cause }) : say.inRow({ row, cause }),
      });
      return [];
    }
  });
}

function headerProblems(
  { header }: Records,
  sets: readonly Fields[],
  isOwn: (column: string) => boolean,
): RowProblem[] {
  const problems: RowProblem[] = [];
  const columns = (header?.columns ?? []).map((column) => ({ row: header?.row ?? 1, column }));
  eachRow(columns.slice(0, 1000), problems, ({ column }) => {
    if (isOwn(column) || sets.some((fields) => findField(fields, column))) return;
    throw unknownName(column, ["name", ...sets.flatMap(Object.keys)]);
  });
  return problems;
}

function previewEntities(scene: Scene, sheet: Records, replace: boolean | undefined): SheetPreview {
  const { kit } = scene;
  const isOwn = (column: string) => isNameColumn(column) || isKindColumn(column);
  const problems = headerProblems(
    sheet,
    kit.play.kinds.map(({ fields }) => fields),
    isOwn,
  );
  const draft = draftOn(scene);
  const seen = new Set<string>();
  const rows = eachRow(problems.length > 0 ? [] : sheet.records, problems, ({ row, cells }) => {
    const cell = (matches: typeof isOwn) => {
      const [first, second] = cells.filter(([column]) => matches(column));
      if (second) throw new Refusal("bad-input", say.twice, { field: second[0] });
      return typeof first?.[1] === "number" ? String(first[1]) : first?.[1];
    };
    const name = checkedName(cell(isNameColumn));
    if (seen.has(entityKey(name))) throw nameTwice(name);
    seen.add(entityKey(name));
    const kindCell = cell(isKindColumn);
    const kind = kit.kind(typeof kindCell === "string" ? kindCell : "");
    const entity = {
      name,
      kind: kind.id,
      fields: valuesOf(
        kind.fields,
        cells.filter(([column]) => !isOwn(column)),
        sheet,
      ),
    };
    const exists = draft.lookUp(name) !== undefined;
    placeEntity(draft, entity);
    return { row, ...entity, exists };
  });
  // A row that names a refused one would only repeat its fault.
  if (problems.length === 0)
    eachRow(rows, problems, ({ name, fields }) => linkReferences(draft, draft.named(name), Object.keys(fields)));
  const entities: NewEntity[] = rows.map(({ name, kind, fields }) => ({ name, kind, fields }));
  return { rows, problems, action: { type: "import", entities, replace } };
}

function previewHomebrew(scene: Scene, sheet: Records, tableName: string, replace: boolean | undefined): SheetPreview {
  const table = homebrewTable(scene.kit.play.game, tableName);
  const columns = homebrewColumns(table);
  const problems = headerProblems(sheet, [columns], () => false);
  const existing = new Set(scene.state.homebrew[table.name]?.map(({ name }) => nameKey(String(name))));
  const seen = new Set<string>();
  const rows = eachRow(problems.length > 0 ? [] : sheet.records, problems, ({ row, cells }) => {
    const fields = valuesOf(columns, cells, sheet);
    const name = readHomebrewRow(table, fields).id;
    if (seen.has(nameKey(name))) throw nameTwice(name);
    seen.add(nameKey(name));
    return { row, name, fields, exists: existing.has(nameKey(name)) };
  });
  return {
    rows,
    problems,
    action: { type: "homebrew", table: table.name, rows: rows.map(({ fields }) => fields), replace },
  };
}

/** Reads a CSV, JSON or YAML sheet without importing it. A file that can't be read at all is refused. */
export function previewSheet(scene: Scene, content: string | Uint8Array, options: ImportOptions = {}): SheetPreview {
  const { fileName, table, replace } = options;
  checkContent(content);
  checkTexts({ fileName, table });
  const sheet = recordsOf(content, fileName);
  const limit = table === undefined ? SCENE_LIMITS.entities : MOST_HOMEBREW_ROWS;
  // Walls are counted once they are read.
  const mayHaveWalls =
    table === undefined && sheet.records.some(({ cells }) => cells.some(([name]) => /^points$/i.test(name)));
  const walls = mayHaveWalls ? SCENE_LIMITS.pieces : 0;
  if (sheet.records.length > limit + walls) throw new Refusal("too-large", say.tooMany({ limit }));
  if (sheet.records.length === 0) throw new Refusal("bad-file", say.noRows);
  return table === undefined ? previewEntities(scene, sheet, replace) : previewHomebrew(scene, sheet, table, replace);
}

/** Imports all of a sheet's rows, or none. */
export function importSheet(scene: Scene, content: string | Uint8Array, options?: ImportOptions): Acted {
  const { problems, action } = previewSheet(scene, content, options);
  if (problems.length === 0) return act(scene, action);
  const told = problems.slice(0, MOST_PROBLEMS_TOLD).map(({ text }) => text);
  if (problems.length > told.length) told.push(say.more({ count: problems.length - told.length }));
  throw new Refusal("bad-input", say.refused({ problems: told }), { field: problems[0]?.column });
}

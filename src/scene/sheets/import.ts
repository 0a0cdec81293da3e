import type { Fields } from "../../engine/fields/field.ts";
import { homebrewColumns, homebrewTable, MOST_HOMEBREW_ROWS } from "../../engine/homebrew.ts";
import { checkFileSize, fromUtf8 } from "../../text/decode.ts";
import { decodeFile, ENCODING_NAMES, ENCODINGS, type Encoding } from "../../text/encodings.ts";
import { t } from "../../text/language.ts";
import { phrase, renderBoth, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Acted, act } from "../actions/act.ts";
import type { Edit } from "../actions/action.ts";
import { checkContent, checkOneOf, checkTexts } from "../check-arguments.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Scene } from "../scene.ts";
import { Faults, type RowProblem, unknownColumn } from "./cells.ts";
import { csvRecords, isNameColumn } from "./csv.ts";
import { jsonRecords, yamlRecords } from "./documents.ts";
import { findField } from "./field-names.ts";
import type { Records } from "./records.ts";
import { entityRows, homebrewRows, isKindColumn, type SoundRow } from "./rows.ts";

export interface ImportOptions {
  /** Its extension tells CSV from JSON and YAML. Without one, the content does. */
  readonly fileName?: string | undefined;
  /** Reads rows of this homebrew table, not entities. */
  readonly table?: string | undefined;
  readonly replace?: boolean | undefined;
  /** That of the rows that give none. */
  readonly kind?: string | undefined;
  /** Leaves out the columns that no sheet has, such as remarks. */
  readonly skipUnknown?: boolean | undefined;
  /** For a file that is not in Unicode. Unless said, the likeliest. */
  readonly encoding?: Encoding | undefined;
}

export interface SheetPreview {
  readonly rows: readonly SoundRow[];
  readonly problems: readonly RowProblem[];
  /** The columns that `skipUnknown` leaves out. Without it, each is a problem. */
  readonly unknown: readonly string[];
  /** No row gives a kind, and the new ones wait for `kind`. */
  readonly needsKind: boolean;
  readonly guessed: Encoding | undefined;
  /** What imports it, if there is no problem and it needs no kind. */
  readonly action: Edit;
}

const say = {
  noRows: t("The sheet has no rows.", "La feuille ne contient aucune ligne."),
  binary: t(
    "The file is not text. From a spreadsheet, save it as CSV first.",
    "Le fichier n'est pas du texte. Depuis un tableur, enregistrez-le d'abord en CSV.",
  ),
  tooMany: phrase("A sheet has {limit} rows at most.", "Une feuille compte au plus {limit} lignes."),
  refused: phrase("Nothing was imported. {problems:spaced}", "Rien n'a été importé. {problems:spaced}"),
  more: phrase("And {count} more.", "Et {count|# autre|# autres}."),
  whichKind: phrase(
    "The sheet doesn't say what its rows are: give their kind once (--kind), as {kinds:or}.",
    "La feuille n'indique pas le type de ses lignes : donnez-le une fois pour toutes (--kind), parmi {kinds}.",
  ),
  maySkip: phrase(
    "To import without {columns}, ask to skip unknown columns (--skip-unknown).",
    "Pour importer sans {columns}, demandez d'ignorer les colonnes inconnues (--skip-unknown).",
  ),
  skipped: phrase("Left out: {columns}.", "Laissé de côté : {columns}."),
  guessed: phrase(
    "The file is not in UTF-8, and was read as {encoding}. Check its accents, as on line {line}; if they are wrong, give its encoding (--encoding).",
    "Le fichier n'est pas en UTF-8, et a été lu en {encoding}. Vérifiez ses accents, par exemple à la ligne {line} ; s'ils sont faux, précisez son encodage (--encoding).",
  ),
  stray: phrase(
    "The file is in UTF-8, but line {line} has a character in another encoding. Any such was read as Windows-1252: check that line.",
    "Le fichier est en UTF-8, mais la ligne {line} contient un caractère d'un autre encodage. Ces caractères ont été lus en Windows-1252 : vérifiez cette ligne.",
  ),
};

const MOST_PROBLEMS_TOLD = 20;
const MOST_COLUMNS_TOLD = 100;

function recordsOf(text: string, fileName = ""): Records {
  if (text.includes("\0")) throw new Refusal("bad-file", say.binary);
  const extension = /\.(json|ya?ml|csv|tsv)$/i.exec(fileName)?.[1]?.toLowerCase();
  if (extension === "json" || (!extension && /^\s*[[{]/.test(text))) return jsonRecords(text);
  if (extension?.startsWith("y") || (!extension && /^(---|- |(entities|rows):)/m.test(text.slice(0, 1000))))
    return yamlRecords(text);
  return csvRecords(text);
}

function checkLength({ records }: Records, isHomebrew: boolean): void {
  const limit = isHomebrew ? MOST_HOMEBREW_ROWS : SCENE_LIMITS.entities;
  // Walls are counted once they are read.
  const mayHaveWalls = !isHomebrew && records.some(({ cells }) => cells.some(([name]) => /^points$/i.test(name)));
  if (records.length > limit + (mayHaveWalls ? SCENE_LIMITS.pieces : 0))
    throw new Refusal("too-large", say.tooMany({ limit }));
  if (records.length === 0) throw new Refusal("bad-file", say.noRows);
}

/** The columns that none of these sets of fields has, each with the row where it is first met. */
function unknownIn({ header, records }: Records, sets: readonly Fields[], isOwn: (column: string) => boolean) {
  const firstRows = new Map(header?.columns.map((column) => [column, header.row]));
  for (const { row, cells } of records)
    for (const [column] of cells) if (!firstRows.has(column)) firstRows.set(column, row);
  return new Map([...firstRows].filter(([column]) => !isOwn(column) && !sets.some((set) => findField(set, column))));
}

/** Reads a CSV, JSON or YAML sheet without importing it. A file that can't be read at all is refused. */
export function previewSheet(scene: Scene, content: string | Uint8Array, options: ImportOptions = {}): SheetPreview {
  const { fileName, replace, kind, skipUnknown, encoding } = options;
  checkContent(content);
  checkTexts({ fileName, table: options.table, kind });
  if (encoding !== undefined) checkOneOf("encoding", encoding, ENCODINGS);
  checkFileSize(content.length, SCENE_LIMITS.sheetBytes);
  const { text, guessed } = decodeFile(content, encoding);
  const whole = recordsOf(text, fileName);
  const { kit } = scene;
  const table = options.table === undefined ? undefined : homebrewTable(kit.play.game, options.table);
  checkLength(whole, table !== undefined);

  const usual = kind === undefined ? undefined : kit.kind(kind);
  const sets = table ? [homebrewColumns(table)] : kit.play.kinds.map(({ fields }) => fields);
  const strays = unknownIn(whole, sets, (column) => !table && (isNameColumn(column) || isKindColumn(column)));
  const told = [...strays].slice(0, MOST_COLUMNS_TOLD);
  const faults = new Faults();
  for (const [column, row] of skipUnknown ? [] : told) faults.note(row, unknownColumn(column, sets));
  const records = whole.records.map(({ row, cells }) => ({
    row,
    cells: cells.filter(([column]) => !strays.has(column)),
  }));
  const sheet = { ...whole, records };
  const found = { problems: faults.problems, unknown: told.map(([column]) => column), guessed };
  if (table) {
    const rows = homebrewRows(scene, sheet, faults, table);
    const action = { type: "homebrew", table: table.name, rows: rows.map(({ fields }) => fields), replace } as const;
    return { ...found, rows, needsKind: false, action };
  }
  const { rows, needsKind } = entityRows(scene, sheet, faults, usual);
  const entities = rows.map(({ name, kind, fields }) => ({ name, kind, fields }));
  return { ...found, rows, needsKind, action: { type: "import", entities, replace } };
}

function guessNotice(guessed: Encoding, bytes: Uint8Array): Wording {
  const [sound = ""] = fromUtf8(bytes).split("\ufffd", 1);
  const line = sound.split(/\r\n?|\n/).length;
  return guessed === "utf-8" ? say.stray({ line }) : say.guessed({ encoding: ENCODING_NAMES[guessed], line });
}

/** Imports all of a sheet's rows, or none. Its `warnings` say what was left out or guessed. */
export function importSheet(scene: Scene, content: string | Uint8Array, options: ImportOptions = {}): Acted {
  const { problems, unknown, needsKind, guessed, action } = previewSheet(scene, content, options);
  const columns = unknown.slice(0, MOST_PROBLEMS_TOLD).map((column) => quote(column));
  if (problems.length === 0 && !needsKind) {
    const acted = act(scene, action);
    const notices = [
      ...(guessed && typeof content !== "string" ? [guessNotice(guessed, content)] : []),
      ...(columns.length > 0 ? [say.skipped({ columns })] : []),
    ];
    return { ...acted, warnings: [...acted.warnings, ...notices.map(renderBoth)] };
  }
  const told: Wording[] = problems.slice(0, MOST_PROBLEMS_TOLD).map(({ text }) => text);
  if (problems.length > told.length) told.push(say.more({ count: problems.length - told.length }));
  if (columns.length > 0 && !options.skipUnknown) told.push(say.maySkip({ columns }));
  if (needsKind) told.push(say.whichKind({ kinds: scene.kit.play.kinds.map(({ title }) => title) }));
  const details = problems[0] ? { field: problems[0].column } : { field: "kind", missing: true };
  throw new Refusal("bad-input", say.refused({ problems: told }), details);
}

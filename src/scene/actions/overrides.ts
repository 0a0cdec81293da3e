import { fieldNamed, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { afterOverride } from "../../engine/play/motion/meetings.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { SceneFile } from "../log.ts";
import type { OpenSheet } from "../sheet.ts";
import { gaugesOf } from "../views/gauges.ts";
import type { Draft } from "../writing/draft.ts";
import { type Writing, withValues } from "../writing/following.ts";
import { storedValues, withinLimits } from "../writing/values.ts";
import type { Edit } from "./action.ts";
import { disembark, linkReferences } from "./links.ts";

const say = {
  noFigure: t("only a figure can be added to or taken from.", "on ne peut augmenter ou diminuer qu'un nombre."),
  empty: phrase(
    "the sheet of {name} has no figure there yet; give it one first.",
    "la fiche de {name} n'en indique pas encore ; donnez d'abord une valeur.",
  ),
  pastMaximum: phrase(
    "“{figure}” ({value}) can't be more than “{maximum}” ({full}).",
    "« {figure} » ({value}) ne peut pas dépasser « {maximum} » ({full}).",
  ),
};

const refuse = ({ fields }: Kind, field: string, reason: Wording) =>
  new Refusal("bad-input", reason, { field, label: fields[field]?.label });

/** Refuses what a user gave out of range. A game's own writes are held within the limits instead. */
export function checkValues(draft: Draft, { fields }: Kind, values: RawValues): void {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldNamed(fields, name);
    if (value !== null && value !== undefined) readField(name, field, value, draft.homebrew);
  }
}

export function checkGauges(kind: Kind, sheet: RawValues, written: readonly string[]): void {
  for (const { field, of, capped } of kind.gauges ?? []) {
    const [value, full, blamed] = [sheet[field], sheet[of], [field, of].find((name) => written.includes(name))];
    if (!capped || !blamed || typeof value !== "number" || typeof full !== "number" || value <= full) continue;
    const [figure, maximum] = [fieldNamed(kind.fields, field).label, fieldNamed(kind.fields, of).label];
    throw refuse(kind, blamed, say.pastMaximum({ figure, value, maximum, full }));
  }
}

/** Writes what the game master gives, and what that implies. References are left to be linked. */
export function writeGiven(draft: Draft, sheet: OpenSheet, given: RawValues, writing: Writing): OpenSheet {
  const kind = draft.kit.kind(sheet.kind);
  checkValues(draft, kind, given);
  const typed = withValues(draft, sheet, storedValues(kind.fields, given, draft.homebrew));
  checkGauges(kind, typed, Object.keys(given));
  const implied = Object.entries(kind.implies?.(typed, sheet, draft) ?? {}).filter(([field]) => given[field] == null);
  // A door is never both: the one that is given undoes the other.
  if (kind.wall && typed.open && typed.locked) implied.push([given.locked ? "open" : "locked", null]);
  return draft.set(sheet, { ...given, ...Object.fromEntries(implied) }, writing);
}

/** A gauge stops at its ends; any other figure that leaves its range is refused. */
function shifted(kind: Kind, sheet: OpenSheet, name: string, by: number): unknown {
  const [field, value] = [fieldNamed(kind.fields, name), sheet[name]];
  if (field.shape.kind !== "number") throw refuse(kind, name, say.noFigure);
  if (typeof value !== "number") throw refuse(kind, name, say.empty({ name: sheet }));
  const gauge = kind.gauges?.find((one) => one.field === name);
  if (!gauge || (field.shape.integer && !Number.isInteger(by))) return value + by;
  return withinLimits(field, Math.min(value + by, gauge.capped ? Number(sheet[gauge.of] ?? Infinity) : Infinity));
}

/** Whether a figure was typed in, and nothing has been played since. */
function isJustTyped({ log, cursor }: SceneFile, id: number, field: string): boolean {
  for (let index = cursor - 1; index >= 0; index--) {
    const { played, changes = [] } = log[index] ?? {};
    if (played || changes.some(({ op }) => op === "turn" || op === "clock")) return false;
    for (const change of changes) {
      if (change.op === "add" && change.id === id) return true;
      if (change.op === "set" && change.id === id && change.field === field)
        return change.full !== undefined || change.from === null || Number(change.to) > Number(change.from);
    }
  }
  return false;
}

export function overrideFields(draft: Draft, edit: Edit & { type: "set" }, file: SceneFile): OpenSheet {
  const { fields: given = {}, by = {} } = edit;
  const sheet = draft.named(edit.name);
  const kind = draft.kit.kind(sheet.kind);
  const corrects = (edit.corrects ? gaugesOf(draft, sheet) : [])
    .filter(({ field, of, value, full }) => sheet[of] === undefined && value === full && Number(given[field]) > 0)
    .flatMap(({ field }) => (isJustTyped(file, sheet.id, field) ? field : []));
  const typed = writeGiven(draft, sheet, given, { overrides: Object.keys(given), corrects });
  const shifts = Object.entries(by).map(([field, amount]) => [field, shifted(kind, typed, field, amount)]);
  const changed = writeGiven(draft, typed, Object.fromEntries(shifts), {
    overrides: Object.keys(by).filter((field) => !kind.gauges?.some((gauge) => gauge.field === field)),
  });
  linkReferences(draft, changed, Object.keys({ ...given, ...by }));
  if (draft.related(sheet, "carrier") && !draft.related(draft.named(sheet.id), "carrier")) disembark(draft, changed);
  afterOverride(draft, draft.kit.play.motion, sheet, changed);
  return sheet;
}

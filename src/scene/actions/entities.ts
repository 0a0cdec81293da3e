import { fieldNamed, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import { LONGEST_NAME } from "../../engine/play/kind.ts";
import { afterOverride } from "../../engine/play/motion/meetings.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { outOfTurn } from "../objections.ts";
import { droppedAt } from "../roads/seating.ts";
import { barrierRenames } from "../roads/upkeep.ts";
import type { OpenSheet } from "../sheet.ts";
import { entityKey } from "../state.ts";
import type { Draft } from "../writing/draft.ts";
import { figuresFrom, withValues } from "../writing/following.ts";
import { same, storedValues } from "../writing/values.ts";
import type { NewEntity, Who } from "./action.ts";
import { disembark, linkReferences } from "./links.ts";
import { checkGauges, checkValues, writeGiven } from "./overrides.ts";
import { moveWall } from "./reshaping.ts";
import { walkTo } from "./walking.ts";

const say = {
  name: t("Name", "Nom"),
  badName: phrase("give from 1 to {limit} characters.", "donnez de 1 à {limit} caractères."),
  taken: phrase("{name} is already in the scene.", "{name} est déjà dans la scène."),
  otherKind: phrase(
    "{name} is in the scene as “{held}”, and can't be updated as “{given}”; rename one of the two.",
    "{name} figure dans la scène comme « {held} », et ne peut pas devenir « {given} » ; renommez l'un des deux.",
  ),
  twice: phrase("{name} is there twice.", "{name} y figure deux fois."),
  existing: phrase(
    "Nothing was imported: the scene already has {names}. Ask to replace them (--replace) to update their sheets.",
    "Rien n'a été importé : la scène contient déjà {names}. Demandez le remplacement (--replace) pour mettre leurs fiches à jour.",
  ),
};

const refuseName = (reason: Refusal["reason"]) => new Refusal("bad-input", reason, { field: "name", label: say.name });

export function checkedName(given: unknown): string {
  const name = typeof given === "string" ? given.trim() : "";
  if (entityKey(name) === "" || name.length > LONGEST_NAME) throw refuseName(say.badName({ limit: LONGEST_NAME }));
  return name;
}

function update(draft: Draft, sheet: OpenSheet, values: RawValues): OpenSheet {
  const figures = figuresFrom(draft, withValues(draft, sheet, values));
  const news = Object.entries(values).filter(([field, value]) => !(field in figures && same(value, sheet[field])));
  const overrides = news.flatMap(([field, value]) => (same(value, figures[field]) ? [] : field));
  const given = news.map(([field, value]) => [field, field in figures && !overrides.includes(field) ? null : value]);
  return writeGiven(draft, sheet, Object.fromEntries(given), { overrides });
}

/**
 * Adds an entity, or updates the one of that name, and leaves its references to be linked. An imported figure that
 * agrees with its sheet goes on following, since an export holds them all.
 */
export function placeEntity(draft: Draft, entity: NewEntity, isTyped = false): OpenSheet {
  const [name, kind, fields] = [checkedName(entity.name), draft.kit.kind(String(entity.kind)), entity.fields ?? {}];
  checkValues(draft, kind, fields);
  const existing = draft.lookUp(name);
  if (existing?.kind === kind.id) return update(draft, existing, storedValues(kind.fields, fields, draft.homebrew));
  if (existing) {
    const kinds = { name: quote(existing.name), held: draft.kit.kind(existing.kind).title, given: kind.title };
    throw refuseName(say.otherKind(kinds));
  }
  checkGauges(kind, fields, Object.keys(fields));
  return draft.add(kind, name, fields, { overrides: isTyped ? Object.keys(fields) : [] });
}

export function addEntity(draft: Draft, entity: NewEntity): OpenSheet {
  const existing = draft.lookUp(checkedName(entity.name));
  if (existing) throw refuseName(say.taken({ name: quote(existing.name) }));
  const sheet = placeEntity(draft, entity, true);
  linkReferences(draft, sheet, Object.keys(entity.fields ?? {}));
  return draft.named(sheet.id);
}

export const nameTwice = (name: string): Refusal => refuseName(say.twice({ name: quote(name) }));

export const alreadyThere = (names: readonly string[]): Refusal =>
  new Refusal("bad-input", say.existing({ names: names.map((name) => quote(name)) }), { field: "replace" });

export function importEntities(draft: Draft, entities: readonly NewEntity[], replace: boolean): void {
  const seen = new Set<string>();
  for (const { name } of entities) {
    const key = entityKey(checkedName(name));
    if (seen.has(key)) throw nameTwice(name);
    seen.add(key);
  }
  const existing = entities.flatMap(({ name }) => draft.lookUp(name)?.name ?? []);
  if (existing.length > 0 && !replace) throw alreadyThere(existing);
  // Linked afterwards, since a row may name one that comes later.
  for (const entity of entities) placeEntity(draft, entity);
  for (const { name, fields = {} } of entities) linkReferences(draft, draft.named(name), Object.keys(fields));
}

export function renameEntity(draft: Draft, name: Who, wanted: string): void {
  const [sheet, to] = [draft.named(name), checkedName(wanted)];
  const other = draft.lookUp(to);
  if (other && other !== sheet) throw refuseName(say.taken({ name: quote(other.name) }));
  draft.change({ op: "rename", name: sheet.name, to, id: sheet.id });
  draft.repoint(sheet, to);
  draft.kit.play.renamed?.(draft, sheet.name, to);
  for (const [barrier, wanted] of barrierRenames(draft, sheet, to)) renameEntity(draft, barrier, wanted);
}

export function moveEntity(draft: Draft, name: Who, x: number, y: number): OpenSheet {
  const named = draft.named(name);
  const { fields } = draft.kit.kind(named.kind);
  for (const [axis, value] of Object.entries({ x, y }))
    readField(axis, fieldNamed(fields, axis), value, draft.homebrew);
  if (draft.isWall(named)) {
    moveWall(draft, named, { x, y });
    return named;
  }
  // Putting something on the map is no move.
  if (draft.placeOf(named)) for (const objection of outOfTurn(draft, named, draft.by)) draft.object(objection);
  walkTo(draft, named, { x, y });
  // Someone who is given a place of their own has left what carried them.
  disembark(draft, named);
  const sheet = draft.named(named.id);
  if (draft.kit.play.move) draft.kit.play.move(draft, sheet, { x, y });
  else afterOverride(draft, draft.kit.play.motion, sheet, draft.set(sheet, droppedAt(draft, sheet, { x, y })));
  return sheet;
}

import { fieldNamed, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import { withdrawOffers } from "../../engine/play/impact.ts";
import { type Kind, LONGEST_NAME } from "../../engine/play/kind.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { aboutFieldOnRefusal, Refusal } from "../../text/refusal.ts";
import type { Draft } from "../draft.ts";
import type { OpenSheet } from "../reader.ts";
import { entityKey } from "../state.ts";
import type { NewEntity } from "./action.ts";

const say = {
  name: t("Name", "Nom"),
  badName: phrase("give from 1 to {limit} characters.", "donnez de 1 à {limit} caractères."),
  taken: phrase("{name} is already in the scene.", "{name} est déjà dans la scène."),
  twice: phrase("{name} is there twice.", "{name} y figure deux fois."),
  existing: phrase(
    "Nothing was imported: the scene already has {names}. Ask to replace them (--replace) to update their sheets.",
    "Rien n'a été importé : la scène contient déjà {names}. Demandez le remplacement (--replace) pour mettre leurs fiches à jour.",
  ),
  wrongKind: phrase("{name} is not of the kind {kinds:or}.", "{name} n'est pas du type {kinds:or}."),
};

const refuseName = (reason: Refusal["reason"]) => new Refusal("bad-input", reason, { field: "name", label: say.name });

export function checkedName(given: unknown): string {
  const name = typeof given === "string" ? given.trim() : "";
  if (entityKey(name) === "" || name.length > LONGEST_NAME) throw refuseName(say.badName({ limit: LONGEST_NAME }));
  return name;
}

/** Refuses what a user gave out of range. A game's own writes are held within the limits instead. */
function checkValues(draft: Draft, { fields }: Pick<Kind, "fields">, values: RawValues): void {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldNamed(fields, name);
    if (value !== null && value !== undefined) readField(name, field, value, draft.homebrew);
  }
}

/** Checks the fields that name other entities, and spells those names as their owners do. */
export function linkReferences(draft: Draft, sheet: OpenSheet): void {
  for (const [field, { traits, label }] of Object.entries(draft.kit.kind(sheet.kind).fields)) {
    const [kinds, name] = [traits.refersTo, sheet[field]];
    if (!kinds || typeof name !== "string") continue;
    aboutFieldOnRefusal(field, label, () => {
      const other = draft.named(name);
      if (!kinds.includes(other.kind)) {
        const titles = kinds.map((kind) => quote(kind));
        throw new Refusal("bad-input", say.wrongKind({ name: quote(other.name), kinds: titles }));
      }
      draft.set(sheet, { [field]: other.name });
    });
  }
}

export function setFields(draft: Draft, name: string, values: RawValues): OpenSheet {
  const sheet = draft.named(name);
  checkValues(draft, draft.kit.kind(sheet.kind), values);
  const changed = draft.set(sheet, values);
  linkReferences(draft, changed);
  if (changed.x !== sheet.x || changed.y !== sheet.y) withdrawOffers(draft, changed);
  return sheet;
}

/** Adds an entity, or updates the one of that name, and leaves its references to be linked. */
export function placeEntity(draft: Draft, entity: NewEntity): OpenSheet {
  const [name, kind, fields] = [checkedName(entity.name), draft.kit.kind(String(entity.kind)), entity.fields ?? {}];
  checkValues(draft, kind, fields);
  const existing = draft.lookUp(name);
  if (existing?.kind === kind.id) return draft.set(existing, fields);
  if (existing) draft.remove(existing);
  return draft.add(kind, name, fields);
}

export function addEntity(draft: Draft, entity: NewEntity): OpenSheet {
  const existing = draft.lookUp(checkedName(entity.name));
  if (existing) throw refuseName(say.taken({ name: quote(existing.name) }));
  const sheet = placeEntity(draft, entity);
  linkReferences(draft, sheet);
  return sheet;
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
  const placed = entities.map((entity) => placeEntity(draft, entity).name);
  for (const name of placed) linkReferences(draft, draft.named(name));
}

export function renameEntity(draft: Draft, name: string, wanted: string): void {
  const [sheet, to] = [draft.named(name), checkedName(wanted)];
  const other = draft.lookUp(to);
  if (other && other !== sheet) throw refuseName(say.taken({ name: quote(other.name) }));
  draft.change({ op: "rename", name: sheet.name, to });
  draft.repoint(sheet.name, to);
}

export function moveEntity(draft: Draft, name: string, x: number, y: number): OpenSheet {
  const named = draft.named(name);
  const { fields } = draft.kit.kind(named.kind);
  for (const [axis, value] of Object.entries({ x, y }))
    readField(axis, fieldNamed(fields, axis), value, draft.homebrew);
  // Someone who is given a place of their own has left the vehicle.
  const vehicle = draft.vehicleOf(named);
  if (vehicle?.driver === named.name) draft.set(vehicle, { driver: undefined });
  const sheet = vehicle ? draft.set(named, { aboard: undefined }) : named;
  if (draft.kit.play.move) draft.kit.play.move(draft, sheet, { x, y });
  else withdrawOffers(draft, draft.set(sheet, { x, y }));
  return sheet;
}

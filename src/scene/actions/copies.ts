import { integer } from "../../engine/fields/kinds.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { LONGEST_NAME } from "../../engine/play/kind.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { ModelSheet } from "../log.ts";
import { modelOfSheet, sheetFrom } from "../models.ts";
import { inLine } from "../roads/seating.ts";
import { entityKey } from "../state.ts";
import type { Draft } from "../writing/draft.ts";
import type { Add, Who } from "./action.ts";
import { addEntity, checkedName } from "./entities.ts";
import { roomNear } from "./formation.ts";

export const COUNT = integer(t("Count", "Nombre"), { min: 1, max: SCENE_LIMITS.several });

const say = {
  added: phrase(
    "{count|New sheet|New sheets}: {names:commas}",
    "{count|Nouvelle fiche|Nouvelles fiches} : {names:commas}",
  ),
  kept: phrase("Kept as a model: {name}", "Modèle enregistré : {name}"),
  forgotten: phrase("Model deleted: {name}", "Modèle supprimé : {name}"),
  otherKind: phrase("{from} is of the kind “{kind}”.", "{from} est du type « {kind} »."),
  notKept: phrase("No model was kept under the name {name}.", "Aucun modèle n'a été enregistré sous le nom {name}."),
};

function startOf(draft: Draft, { from, kind }: Add): ModelSheet {
  if (from === undefined) return { kind: String(kind), fields: {} };
  const start = sheetFrom(draft, from);
  if (kind === undefined || draft.kit.kind(kind).id === start.kind) return start;
  const reason = say.otherKind({ from: quote(from), kind: draft.kit.kind(start.kind).title });
  throw new Refusal("bad-input", reason, { field: "kind" });
}

/** Several are numbered, and so is a copy whose name is taken. A bare name counts as number 1. */
function namesFor(draft: Draft, { name: given, from, count = 1 }: Add): string[] {
  const name = checkedName(given);
  if (count === 1 && (from === undefined || !draft.lookUp(name))) return [name];
  const stem = (draft.lookUp(name) ? name.replace(/ \d+$/, "") : name).slice(0, LONGEST_NAME - 6).trim();
  const names: string[] = [];
  for (let number = draft.lookUp(stem) ? 2 : 1; names.length < count; number++)
    if (!draft.lookUp(`${stem} ${number}`)) names.push(`${stem} ${number}`);
  return names;
}

/** Adds one sheet or several alike. Given a place, the first takes it and the others stand round it. */
export function addSheets(draft: Draft, add: Add): Wording {
  if (add.count !== undefined) readField("count", COUNT, add.count, draft.homebrew);
  const start = startOf(draft, add);
  const fields = { ...start.fields, ...add.fields };
  const names = namesFor(draft, add);
  names.forEach((name, index) => {
    const sheet = addEntity(draft, { name, kind: start.kind, fields });
    const place = index > 0 && !draft.isWall(sheet) && !draft.carrierOf(sheet) && draft.placeOf(sheet);
    if (place) draft.set(sheet, inLine(draft, sheet, index) ?? { ...roomNear(draft, sheet, place) });
  });
  return say.added({ count: names.length, names });
}

const keptName = ({ state }: Draft, name: string) =>
  state.models.find((model) => entityKey(model.name) === entityKey(name))?.name;

/** It takes the place of a model of the same name. */
export function keepModel(draft: Draft, who: Who, wanted: string | undefined): Wording {
  const sheet = draft.named(who);
  const given = checkedName(wanted ?? sheet.name);
  const name = keptName(draft, given) ?? given;
  draft.change({ op: "model", name, sheet: modelOfSheet(draft, sheet) });
  return say.kept({ name });
}

export function forgetModel(draft: Draft, given: string): Wording {
  const name = keptName(draft, given);
  if (name === undefined) throw new Refusal("bad-input", say.notKept({ name: quote(given) }), { field: "name" });
  draft.change({ op: "model", name, sheet: null });
  return say.forgotten({ name });
}

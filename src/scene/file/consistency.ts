import type { Field, Fields } from "../../engine/fields/field.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { homebrewColumns, homebrewTables, readHomebrewRow } from "../../engine/homebrew.ts";
import { own } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { FIRST_SCENE, sceneIn } from "../campaign/parking.ts";
import type { Change, ModelSheet } from "../log.ts";
import type { Reader } from "../reader.ts";
import { entityNamed, type State } from "../state.ts";

const say = {
  absent: phrase("{name} is not in the scene at that point.", "{name} n'est pas dans la scène à ce moment-là."),
  present: phrase("{name} is already in the scene.", "{name} est déjà dans la scène."),
  noScene: phrase(
    "The campaign has no scene {name} at that point, or it can't be used there.",
    "La campagne n'a pas de scène {name} à ce moment-là, ou elle ne peut pas y servir.",
  ),
  wrongId: phrase("The id of {name} is wrong.", "L'identifiant de {name} n'est pas le bon."),
  unknown: phrase(
    "This scene uses {name}, which this Fracas doesn't know. It needs a later release: update Fracas to open it.",
    "Cette scène emploie {name}, que cette version de Fracas ne connaît pas. Elle en demande une plus récente : mettez Fracas à jour pour l'ouvrir.",
  ),
};

/** Releases add games, kinds, fields, rules and words. So a name that is unknown here is no sign of damage. */
export const fromLaterRelease = (name: unknown): Refusal =>
  new Refusal("newer-format", say.unknown({ name: quote(name) }));

export function known<T>(found: T | undefined, name: unknown): T {
  if (found === undefined) throw fromLaterRelease(name);
  return found;
}

function check(holds: boolean, reason: typeof say.absent, name: string): void {
  if (!holds) throw new Refusal("bad-file", reason({ name: quote(name) }));
}

export const checkScene = (state: State, id = FIRST_SCENE): void =>
  check(sceneIn(state, id) !== undefined, say.noScene, String(id));

const takesWords = ({ shape }: Field): boolean =>
  shape.kind === "list" ? takesWords(shape.of) : shape.kind === "choice" || shape.kind === "item";

function checkValue(stage: Reader, fields: Fields, name: string, value: unknown): void {
  const field = known(own(fields, name), name);
  try {
    if (value !== null) readField(name, field, value, stage.homebrew);
  } catch (error) {
    const isWord = takesWords(field) && [value].flat().every((one) => typeof one === "string");
    throw error instanceof Refusal && isWord ? fromLaterRelease(String(value)) : error;
  }
}

function checkSheet(stage: Reader, { kind, fields: values }: ModelSheet): void {
  const found = stage.kit.play.kinds.find(({ id }) => id === kind);
  const { fields } = known(found, kind);
  for (const [name, value] of Object.entries(values)) checkValue(stage, fields, name, value);
}

/** Refuses a well-formed change that makes no sense where it stands in a log. */
export function checkChange(stage: Reader, change: Change): void {
  const { kit, state } = stage;
  switch (change.op) {
    case "add":
      check(!state.ids.has(change.name), say.present, change.name);
      check((change.id ?? Infinity) > state.lastEntityId, say.wrongId, change.name);
      checkSheet(stage, change);
      break;
    case "model":
      if (change.sheet) checkSheet(stage, change.sheet);
      break;
    case "remove":
    case "rename":
    case "set": {
      const { id, kind = "" } = entityNamed(state, change.name) ?? {};
      check(id !== undefined, say.absent, change.name);
      check((change.id ?? id) === id, say.wrongId, change.name);
      if (change.op === "set") checkValue(stage, kit.kind(kind).fields, change.field, change.to);
      if (change.op === "rename") check(change.to === change.name || !state.ids.has(change.to), say.present, change.to);
      break;
    }
    case "setting":
      checkValue(stage, kit.play.settings ?? {}, change.field, change.to);
      break;
    case "ruling":
      known(own(known(kit.rulebook.rulings.get(change.id), change.id).values, change.to), change.to);
      break;
    case "homebrew": {
      const table = known(
        homebrewTables(kit.play.game).find(({ name }) => name === change.table),
        change.table,
      );
      for (const column of Object.keys(change.row ?? {})) known(own(homebrewColumns(table), column), column);
      if (change.row) readHomebrewRow(table, change.row);
      break;
    }
    case "scene": {
      const { scene, title, phase } = change;
      const mayBeNamed = sceneIn(state, scene) !== undefined || !state.titles.has(scene);
      check(title === null ? state.parked.has(scene) && scene !== state.current : mayBeNamed, say.noScene, `${scene}`);
      if (phase) known(own(kit.play.phases ?? {}, phase), phase);
      break;
    }
    case "current":
      checkScene(state, change.scene);
      break;
    case "arrive": {
      const [left, names] = [state.parked.get(change.from), new Set(state.ids.keys())];
      check(left !== undefined, say.noScene, String(change.from));
      for (const { id, name } of change.who) {
        check(left?.ids.get(name) === id, say.absent, name);
        check(names.size < names.add(name).size, say.present, name);
      }
      break;
    }
    case "turn":
      if (change.phase !== null) known(own(kit.play.phases ?? {}, change.phase), change.phase);
      break;
    case "due":
      for (const { rule } of change.tasks) known(kit.rulebook.rules.get(rule), rule);
      break;
    default:
  }
}

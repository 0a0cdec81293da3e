import type { Fields } from "../../engine/fields/field.ts";
import { fieldNamed, readField } from "../../engine/fields/read-fields.ts";
import { homebrewTable, readHomebrewRow } from "../../engine/homebrew.ts";
import { readRulings } from "../../engine/request.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Change } from "../log.ts";
import type { Reader } from "../reader.ts";

const say = {
  absent: phrase("{name} is not in the scene at that point.", "{name} n'est pas dans la scène à ce moment-là."),
  present: phrase("{name} is already in the scene.", "{name} est déjà dans la scène."),
  unknown: phrase("{name} is unknown to this game.", "{name} est inconnu dans ce jeu."),
};

function check(holds: boolean, reason: typeof say.absent, name: string | null): void {
  if (!holds) throw new Refusal("bad-file", reason({ name: quote(name) }));
}

function checkValue(stage: Reader, fields: Fields, name: string, value: unknown): void {
  const field = fieldNamed(fields, name);
  if (value !== null) readField(name, field, value, stage.homebrew);
}

/** Refuses a well-formed change that makes no sense where it stands in a log. */
export function checkChange(stage: Reader, change: Change): void {
  const { kit, state } = stage;
  switch (change.op) {
    case "add": {
      const { id, fields } = kit.kind(change.kind);
      check(id === change.kind, say.unknown, change.kind);
      check(!state.entities.has(change.name), say.present, change.name);
      for (const [name, value] of Object.entries(change.fields)) checkValue(stage, fields, name, value);
      break;
    }
    case "remove":
    case "rename":
    case "set": {
      const kind = state.entities.get(change.name)?.kind;
      check(kind !== undefined, say.absent, change.name);
      if (change.op === "set") checkValue(stage, kit.kind(kind ?? "").fields, change.field, change.to);
      if (change.op === "rename")
        check(change.to === change.name || !state.entities.has(change.to), say.present, change.to);
      break;
    }
    case "setting":
      checkValue(stage, kit.play.settings ?? {}, change.field, change.to);
      break;
    case "ruling":
      check(readRulings(kit.rulebook, { [change.id]: change.to })[change.id] === change.to, say.unknown, change.to);
      break;
    case "homebrew": {
      const table = homebrewTable(kit.play.game, change.table);
      check(table.name === change.table, say.unknown, change.table);
      if (change.row) readHomebrewRow(table, change.row);
      break;
    }
    case "turn":
      check(change.phase === null || Object.hasOwn(kit.play.phases ?? {}, change.phase), say.unknown, change.phase);
      break;
    case "due":
      for (const { rule } of change.tasks) kit.rulebook.rule(rule);
      break;
    default:
  }
}

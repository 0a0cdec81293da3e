import { own } from "../../text/names.ts";
import { phrase, render } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Fields } from "./field.ts";

const CHOOSE = phrase("choose one: {names:or}.", "à choisir : {names:or}.");

/** A refusal lists a choice's ids, which suit a flag. A form or a prompt shows their names. */
export function inNames(refusal: Refusal, fields: Fields): Refusal {
  const field = own(fields, refusal.field ?? "");
  if (field?.shape.kind !== "choice" || !refusal.message.includes(render(field.reader.accepts, "en"))) return refusal;
  return new Refusal(refusal.code, CHOOSE({ names: Object.values(field.shape.values) }), refusal);
}

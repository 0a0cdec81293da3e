import type { ComponentProps } from "react";
import type { Fields } from "../../../engine/fields/field.ts";
import { own } from "../../../text/names.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { FieldsForm } from "../../form/fields-form.tsx";

const CHOOSE = phrase("choose one: {names:or}.", "à choisir : {names:or}.");

/** A refusal lists a choice's ids, which suit a command line. A form shows their names. */
export function inNames(refusal: Refusal, fields: Fields): Refusal {
  const field = own(fields, refusal.field ?? "");
  if (field?.shape.kind !== "choice" || !refusal.message.includes(render(field.reader.accepts, "en"))) return refusal;
  return new Refusal(refusal.code, CHOOSE({ names: Object.values(field.shape.values) }), refusal);
}

export function SceneFields({ form, refusal, ...others }: ComponentProps<typeof FieldsForm>) {
  const errors = new Map([...form.errors].map(([name, error]) => [name, inNames(error, form.fields)]));
  return <FieldsForm {...others} form={{ ...form, errors }} refusal={refusal && inNames(refusal, form.fields)} />;
}

import { type KeyboardEvent, useEffect, useEffectEvent, useState } from "react";
import type { Field, Fields } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { readerOf } from "../../../scenes.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import { type Form, readForm, type Texts, textsOf } from "../../form/use-form.ts";
import { useTable } from "../table/table.ts";

/** So that a few presses of a stepper, or one turn of a dial, make one entry of the log. */
const SETTLES_AFTER = 500;

const isTyping = () => document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio])") ?? false;

interface Props {
  fields: Fields;
  values: RawValues;
  leads: (name: string, field: Field) => boolean;
  /** Null clears a field. */
  onChange: (changes: RawValues) => Refusal | undefined;
}

/** A form with no button: it shows the scene's values, and writes a change back as soon as it is whole. */
export function LiveForm({ fields, values, leads, onChange }: Props) {
  const { homebrew } = readerOf(useTable().scene);
  const [typed, setTyped] = useState<Texts>({});
  const [refusal, setRefusal] = useState<Refusal>();
  const stored = textsOf(values);
  const texts = { ...stored, ...typed };
  const reading = readForm(fields, texts, homebrew);

  function commit(): void {
    const pending = Object.entries(typed);
    if (pending.length === 0) return;
    const changed = pending.filter(([name, text]) => !reading.errors.has(name) && text !== (stored[name] ?? ""));
    const changes = Object.fromEntries(changed.map(([name]) => [name, reading.values[name] ?? null]));
    const refused = changed.length > 0 ? onChange(changes) : undefined;
    setRefusal(refused);
    const faulty = pending.filter(([name]) => reading.errors.has(name));
    if (faulty.length < pending.length) setTyped(Object.fromEntries(faulty));
  }

  const settle = useEffectEvent(commit);
  useEffect(() => {
    const names = Object.keys(typed);
    if (names.length === 0 || isTyping()) return;
    const isGradual = names.some((name) => fields[name]?.shape.kind === "number");
    const timer = setTimeout(() => settle(), isGradual ? SETTLES_AFTER : 0);
    return () => clearTimeout(timer);
  }, [typed, fields]);

  const form: Form = {
    ...{ ...reading, fields, homebrew, texts },
    isValid: reading.errors.size === 0,
    setText: (name, text) => setTyped((before) => ({ ...before, [name]: text })),
    reset: setTyped,
  };
  const onKeyDown = ({ key, target }: KeyboardEvent) =>
    key === "Enter" && target instanceof HTMLInputElement && commit();

  return (
    <fieldset onBlur={commit} onKeyDown={onKeyDown}>
      <FieldsForm form={form} refusal={refusal} leads={leads} />
    </fieldset>
  );
}

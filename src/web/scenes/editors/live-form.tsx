import { type KeyboardEvent, useEffect, useEffectEvent, useRef, useState } from "react";
import type { Field, Fields } from "../../../engine/fields/field.ts";
import { inNames } from "../../../engine/fields/in-names.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { readerOf } from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import { type Form, readForm, type Texts, textsOf } from "../../form/use-form.ts";
import { toast } from "../../ui/toast.tsx";
import { useTable } from "../table/table.ts";
import { keepUnsent, readUnsent } from "./unsent.ts";

/** So that a few presses of a stepper, or one turn of a dial, make one entry of the log. */
const SETTLES_AFTER = 500;

const isTyping = () => document.activeElement?.matches("textarea, input:not([type=checkbox], [type=radio])") ?? false;

const notWritten = phrase("“{label}” was not changed: {reason}", "« {label} » n'a pas changé : {reason}");

interface Props {
  /** Tells it from the scene's other forms. */
  id: string;
  fields: Fields;
  values: RawValues;
  /** What an empty field stands for. */
  implied?: RawValues;
  leads: (name: string, field: Field) => boolean;
  /** Null clears a field. */
  onChange: (changes: RawValues) => Promise<Refusal | undefined>;
}

/**
 * A form with no button: it shows the scene's values, and writes a change back as soon as it is whole, or the game
 * master turns to anything else. What can't be written stays in its field, and is never dropped without a word.
 */
export function LiveForm({ id, fields, values, implied, leads, onChange }: Props) {
  const { seat, scene } = useTable();
  const { homebrew } = readerOf(scene);
  const key = `${seat.id}.${id}`;
  const frame = useRef<HTMLFieldSetElement>(null);
  const [typed, showTyped] = useState(() => readUnsent(key));
  const [refused, setRefused] = useState<{ texts: Texts; refusal?: Refusal }>({ texts: {} });
  // One gesture may ask for a commit several times before anything is drawn again.
  const unsent = useRef(typed);
  const stored = textsOf(values);
  const texts = { ...stored, ...refused.texts, ...typed };
  const reading = readForm(fields, texts, homebrew);

  function setTyped(next: Texts): void {
    unsent.current = next;
    keepUnsent(key, next);
    showTyped(next);
  }

  async function commit(): Promise<void> {
    if (Object.keys(unsent.current).length === 0) return;
    const pending = Object.entries({ ...refused.texts, ...unsent.current });
    const { errors, values: read } = readForm(fields, { ...stored, ...Object.fromEntries(pending) }, homebrew);
    const changed = pending.filter(([name, text]) => !errors.has(name) && text !== (stored[name] ?? ""));
    const faulty = pending.filter(([name]) => errors.has(name));
    setTyped({});
    setRefused({ texts: Object.fromEntries(faulty) });
    const changes = Object.fromEntries(changed.map(([name]) => [name, read[name] ?? null]));
    const refusal = changed.length > 0 ? await onChange(changes) : undefined;
    if (refusal) setRefused({ texts: Object.fromEntries([...faulty, ...changed]), refusal });
    const fault = refusal ?? errors.get(faulty[0]?.[0] ?? "");
    if (fault && !frame.current) tell(fault);
  }

  function tell(fault: Refusal): void {
    const { label, reason } = inNames(fault, fields);
    toast(label ? notWritten({ label, reason }) : reason);
  }

  const settle = useEffectEvent(commit);
  const leave = useEffectEvent(() => {
    const fault = refused.refusal ?? reading.errors.get(Object.keys(refused.texts)[0] ?? "");
    if (Object.keys(unsent.current).length > 0) commit();
    else if (fault) tell(fault);
  });

  useEffect(() => {
    const names = Object.keys(typed);
    if (names.length === 0 || isTyping()) return;
    const isGradual = names.some((name) => fields[name]?.shape.kind === "number");
    const timer = setTimeout(() => settle(), isGradual ? SETTLES_AFTER : 0);
    return () => clearTimeout(timer);
  }, [typed, fields]);

  // A touch on the map or a tab takes no focus, so no blur tells of it. The figure must count before what it starts.
  useEffect(() => {
    const onPointerDown = ({ target }: Event) => target instanceof Node && !frame.current?.contains(target) && settle();
    addEventListener("pointerdown", onPointerDown, true);
    return () => {
      removeEventListener("pointerdown", onPointerDown, true);
      leave();
    };
  }, []);

  const form: Form = {
    ...{ ...reading, fields, homebrew, texts },
    known: { ...implied, ...reading.known },
    isValid: reading.errors.size === 0,
    setText: (name, text) => setTyped({ ...unsent.current, [name]: text }),
    reset: setTyped,
  };
  const onKeyDown = ({ key, target }: KeyboardEvent) =>
    key === "Enter" && target instanceof HTMLInputElement && commit();

  return (
    <fieldset ref={frame} onBlur={commit} onKeyDown={onKeyDown}>
      <FieldsForm form={form} refusal={refused.refusal} leads={leads} />
    </fieldset>
  );
}

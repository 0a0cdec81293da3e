import "./form.css";
import { useEffect, useRef, useState } from "react";
import type { Field } from "../../engine/fields/field.ts";
import { inNames } from "../../engine/fields/in-names.ts";
import { valueToText } from "../../engine/fields/read-fields.ts";
import { t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import type { Refusal } from "../../text/refusal.ts";
import { useSay } from "../app/language.ts";
import { Fold } from "../ui/controls.tsx";
import { Notice } from "../ui/notice.tsx";
import { FieldRow } from "./field-row.tsx";
import { pairedAmong } from "./pairing.ts";
import type { Form } from "./use-form.ts";

const words = {
  more: t("More options", "Plus d'options"),
  changed: phrase("{count} set", "{count|# réglée|# réglées}"),
};

function isSet({ texts, values }: Form, name: string, { fallback }: Field): boolean {
  return Boolean(texts[name]) && (fallback === undefined || valueToText(values[name]) !== valueToText(fallback));
}

interface Props {
  form: Form;
  /** Counts the tries to submit. Missing values are pointed out from the first, and each moves to the first fault. */
  submissions?: number;
  /** From whatever took the values. It stands beside its field, or under the form if it names none. */
  refusal?: Refusal | undefined;
  /** The fields to show unfolded: by default, the prominent ones and those that start with a value. */
  leads?: (name: string, field: Field) => boolean;
  /** Without it, a form where no field leads shows them all. */
  mayFoldAll?: boolean;
}

/** The controls for any `Fields`. It holds no `<form>`: wrap it in one, with its buttons. */
export function FieldsForm({ form, submissions = 0, refusal, leads, mayFoldAll = false }: Props) {
  const say = useSay();
  const container = useRef<HTMLDivElement>(null);
  const [start] = useState(form);
  const [firstLack] = useState(refusal?.field);
  const fields = Object.entries(form.fields);

  const errorOf = (name: string) => {
    const error = form.errors.get(name) ?? (refusal?.field === name ? refusal : undefined);
    return !error || (error.missing && submissions === 0) ? undefined : inNames(error, form.fields);
  };
  const isLeading = ([name, field]: [string, Field]) =>
    leads ? leads(name, field) : field.isProminent || isSet(start, name, field) || name === firstLack;
  const leading = mayFoldAll || fields.some(isLeading) ? fields.filter(isLeading) : fields;
  const folded = fields.filter((entry) => !leading.includes(entry));
  const changed = folded.filter(([name, field]) => isSet(form, name, field)).length;

  useEffect(() => {
    if (submissions > 0) container.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [submissions]);

  const grid = (entries: [string, Field][]) => {
    const paired = pairedAmong(entries);
    return (
      <div className="fields">
        {entries.map(([name, field]) => (
          <FieldRow key={name} form={form} name={name} field={field} error={errorOf(name)} paired={paired.has(name)} />
        ))}
      </div>
    );
  };

  return (
    <div ref={container} className="stack">
      {leading.length > 0 && grid(leading)}
      {refusal && !own(form.fields, refusal.field ?? "") && <Notice tone="error">{say(refusal.wording())}</Notice>}
      {folded.length > 0 && (
        <Fold
          heldOpen={folded.some(([name]) => errorOf(name))}
          summary={
            <>
              {say(words.more)} {changed > 0 && <span className="count">{say(words.changed({ count: changed }))}</span>}
            </>
          }
        >
          {grid(folded)}
        </Fold>
      )}
    </div>
  );
}

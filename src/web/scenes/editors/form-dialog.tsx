import { type FormEvent, type ReactNode, useId, useState } from "react";
import type { Field, Fields } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import type { Homebrew } from "../../../engine/table.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import { textsOf, useForm } from "../../form/use-form.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface Props {
  title: string;
  submit: string;
  fields: Fields;
  initial?: RawValues;
  homebrew?: Homebrew;
  leads?: (name: string, field: Field) => boolean;
  /** The dialog closes unless this gives a refusal. */
  onSubmit: (values: RawValues) => Promise<Refusal | undefined>;
  onClose: () => void;
  /** Above the fields. */
  children?: ReactNode;
}

export function FormDialog({
  title,
  submit,
  fields,
  initial = {},
  homebrew,
  leads,
  onSubmit,
  onClose,
  children,
}: Props) {
  const id = useId();
  const form = useForm(fields, textsOf(initial), homebrew);
  const [submissions, setSubmissions] = useState(0);
  const [refusal, setRefusal] = useState<Refusal>();

  async function send(event: FormEvent): Promise<void> {
    event.preventDefault();
    setSubmissions(submissions + 1);
    if (!form.isValid) return;
    const refused = await onSubmit(form.values);
    if (refused) setRefusal(refused);
    else onClose();
  }

  const footer = (
    <Button type="submit" form={id} variant="primary">
      {submit}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <form id={id} className="stack" onSubmit={send} onChange={() => setRefusal(undefined)}>
        {children}
        <FieldsForm form={form} submissions={submissions} refusal={refusal} {...(leads && { leads })} />
      </form>
    </Dialog>
  );
}

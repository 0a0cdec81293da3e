import { CircleHelp } from "lucide-react";
import { useId, useState } from "react";
import { Button } from "react-aria-components";
import type { Field } from "../../engine/fields/field.ts";
import { phrase } from "../../text/phrase.ts";
import type { Refusal } from "../../text/refusal.ts";
import { capitalised, useSay } from "../app/language.ts";
import type { ControlProps } from "./control.ts";
import { ItemControl } from "./item-control.tsx";
import { CardsControl, ListControl } from "./list-controls.tsx";
import { NumberControl } from "./number-control.tsx";
import type { Form } from "./use-form.ts";
import { ChoiceControl, FlagControl, TextControl } from "./word-controls.tsx";

const words = {
  explain: phrase("Help: {label}", "Aide : {label}"),
  example: phrase("e.g. {example}", "ex. {example}"),
};

function Control(props: ControlProps) {
  const say = useSay();
  const { shape } = props;
  switch (shape.kind) {
    case "number":
      return <NumberControl {...props} shape={shape} />;
    case "flag":
      return <FlagControl {...props} shape={shape} />;
    case "choice":
      return <ChoiceControl {...props} shape={shape} />;
    case "item":
      return <ItemControl {...props} shape={shape} />;
    case "cards":
      return <CardsControl {...props} shape={shape} />;
    case "list":
      return <ListControl {...props} shape={shape} />;
    case "dice":
      return <TextControl {...props} hint={say(words.example({ example: shape.example }))} />;
    case "point":
    case "points":
    case "text":
      return <TextControl {...props} />;
  }
}

/** A default that a scene won't assume is not shown, or a list would offer no way to choose it. */
function standing({ known, errors }: Form, name: string, field: Field, error: Refusal | undefined): unknown {
  return errors.has(name) ? undefined : (known[name] ?? (error?.missing ? undefined : field.fallback));
}

interface Props {
  form: Form;
  name: string;
  field: Field;
  error: Refusal | undefined;
  /** Shares its line with another. */
  paired: boolean;
}

export function FieldRow({ form, name, field, error, paired }: Props) {
  const say = useSay();
  const id = useId();
  const [helping, setHelping] = useState(false);
  const { label, help, shape } = field;
  const remarks = field.reader.remarksOn?.(form.values[name]) ?? [];
  const notes = [error && `${id}-error`, remarks.length > 0 && `${id}-remarks`, help && `${id}-help`];
  const described = notes.filter(Boolean).join(" ") || undefined;
  return (
    <div className={`field ${shape.kind}-field ${paired ? "paired" : ""}`}>
      <div className="field-label">
        <label htmlFor={id}>{say(label)}</label>
        {help && (
          <Button
            aria-label={say(words.explain({ label }))}
            aria-expanded={helping}
            onPress={() => setHelping(!helping)}
          >
            <CircleHelp />
          </Button>
        )}
      </div>
      <Control
        field={field}
        shape={shape}
        homebrew={form.homebrew}
        text={form.texts[name] ?? ""}
        value={standing(form, name, field, error)}
        onChange={(text) => form.setText(name, text)}
        target={{ id, name, "aria-invalid": error !== undefined, "aria-describedby": described }}
      />
      <div className="field-notes">
        {error && (
          <p id={`${id}-error`} className="field-error">
            {capitalised(say(error.reason))}
          </p>
        )}
        {remarks.length > 0 && (
          <p id={`${id}-remarks`} className="hint">
            {remarks.map((remark) => say(remark)).join(" ")}
          </p>
        )}
        {help && (
          <p id={`${id}-help`} className="hint" hidden={!helping}>
            {say(help)}
          </p>
        )}
      </div>
    </div>
  );
}

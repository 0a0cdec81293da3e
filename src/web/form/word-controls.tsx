import type { Text } from "../../text/language.ts";
import { capitalised, type Say, useSay } from "../app/language.ts";
import { type Option, Select } from "../ui/controls.tsx";
import type { ControlProps } from "./control.ts";
import { typedAs } from "./use-form.ts";

const LONGEST_LINE = 300;

export const optionsOf = ({ values }: { values: Readonly<Record<string, Text>> }, say: Say): Option[] =>
  Object.entries(values).map(([value, name]) => ({ value, label: capitalised(say(name)) }));

export function ChoiceControl({ field, shape, value, onChange, target }: ControlProps<"choice">) {
  const say = useSay();
  const blank = field.presence === "optional" || value === undefined ? [{ value: "", label: "—" }] : [];
  return (
    <Select
      {...target}
      options={[...blank, ...optionsOf(shape, say)]}
      value={String(value ?? "")}
      onChange={onChange}
    />
  );
}

export function FlagControl({ value, onChange, target }: ControlProps<"flag">) {
  return (
    <input
      {...target}
      type="checkbox"
      className="switch"
      checked={value === true}
      onChange={(event) => onChange(String(event.target.checked))}
    />
  );
}

export function TextControl({ shape, text, value, onChange, target, hint }: ControlProps & { hint?: string }) {
  const Element = shape.kind === "text" && shape.maxLength > LONGEST_LINE ? "textarea" : "input";
  const isWords = shape.kind === "text";
  return (
    <Element
      {...target}
      className="box"
      autoComplete="off"
      autoCapitalize={isWords ? undefined : "none"}
      spellCheck={isWords}
      placeholder={typedAs(value ?? "") || hint}
      value={text}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

import { type ComponentProps, useId } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  hint: string;
  onChange(text: string): void;
}

export function TextField({ label, hint, onChange, ...input }: Props) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} className="box" required onChange={(event) => onChange(event.target.value)} {...input} />
      <p className="hint">{hint}</p>
    </div>
  );
}

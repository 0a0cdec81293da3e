import "./controls.css";
import { ChevronDown } from "lucide-react";
import { type ReactNode, type SelectHTMLAttributes, useId, useState } from "react";

export interface Option<Value extends string = string> {
  readonly value: Value;
  readonly label: string;
}

interface Choosing<Value extends string> {
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** The platform's own list, which is the easiest to use with one thumb. */
export function Select<Value extends string>(
  props: Choosing<Value> & Omit<SelectHTMLAttributes<HTMLSelectElement>, "onChange">,
) {
  const { options, onChange, ...rest } = props;
  return (
    <span className="select">
      <select className="box" onChange={(event) => onChange(event.target.value as Value)} {...rest}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </span>
  );
}

export function LabelledSelect<Value extends string>({ label, ...rest }: Choosing<Value> & { label: string }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Select id={id} {...rest} />
    </div>
  );
}

interface RadioProps<Value extends string> extends Choosing<Value> {
  label: string;
  /** A strip for a few short words, a list for sentences. */
  look?: "segmented" | "listed";
}

export function Radios<Value extends string>({ label, look = "segmented", ...choosing }: RadioProps<Value>) {
  const name = useId();
  return (
    <div className={look} role="radiogroup" aria-label={label}>
      {choosing.options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === choosing.value}
            onChange={() => choosing.onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}

interface FoldProps {
  summary: ReactNode;
  startOpen?: boolean;
  /** For when it holds something that must be seen, such as an error. */
  heldOpen?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

/** What it holds is rendered only while it is open. */
export function Fold({ summary, startOpen = false, heldOpen = false, onToggle, children }: FoldProps) {
  const [opened, setOpened] = useState(startOpen);
  const open = opened || heldOpen;
  return (
    <details
      className="fold"
      open={open}
      onToggle={({ currentTarget, target }) => {
        if (target !== currentTarget) return;
        setOpened(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>
        <span>{summary}</span>
        <ChevronDown />
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

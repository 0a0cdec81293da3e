import "./result.css";
import { formatValue } from "../../engine/display.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import { capitalised, useLang } from "../app/language.ts";

const LONGEST_LARGE_FIGURE = 12;

interface Props {
  rule: Rule;
  outcome: RawValues;
  /** The key figures, large; or else all of them, as a list. */
  keyOnly?: boolean;
}

export function Figures({ rule, outcome, keyOnly = false }: Props) {
  const lang = useLang();
  const fields = Object.entries(rule.outcome).filter(
    ([name, { traits }]) => !keyOnly || (traits.key && String(outcome[name] ?? "") !== ""),
  );
  if (fields.length === 0) return null;
  return (
    <dl className={keyOnly ? "key-figures" : "all-figures"}>
      {fields.map(([name, { label, shape }]) => {
        const text = formatValue(shape, outcome[name], lang);
        return (
          <div key={name} data-field={name}>
            <dt>{label[lang]}</dt>
            <dd className={text.length > LONGEST_LARGE_FIGURE ? "long" : undefined}>{capitalised(text)}</dd>
          </div>
        );
      })}
    </dl>
  );
}

import { Minus, Plus } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { withoutNoise } from "../../engine/arithmetic.ts";
import { phrase } from "../../text/phrase.ts";
import { UNITS } from "../../text/units.ts";
import { useLang, useSay } from "../app/language.ts";
import { IconButton } from "../ui/button.tsx";
import { AngleDial } from "./angle-dial.tsx";
import type { ControlProps } from "./control.ts";
import { typedAs } from "./use-form.ts";

const words = {
  less: phrase("{label}: one less", "{label} : un de moins"),
  more: phrase("{label}: one more", "{label} : un de plus"),
  dial: phrase("{label}: dial", "{label} : cadran"),
};

const KEY_STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A figure that was worked out is shown rounded. The form keeps it whole until it is typed over. */
function shown(figure: number): string {
  if (Number(figure.toFixed(4)) === figure) return typedAs(figure);
  return typedAs(Number(Math.abs(figure) < 1 ? figure.toPrecision(2) : figure.toFixed(2)));
}

export function NumberControl({ field, shape, text, value, onChange, target }: ControlProps<"number">) {
  const say = useSay();
  const { label } = field;
  const { min, max, integer, unit } = shape;
  const figure = typeof value === "number" ? value : undefined;
  const lang = useLang();
  const [typed, setTyped] = useState<string>();
  const isAsTyped = figure === undefined || text === "" || typed === `${lang} ${text}`;
  const stepped = integer && !unit;
  const step = (by: number) => onChange(typedAs(Math.min(max, Math.max(min, withoutNoise((figure ?? 0) + by)))));

  const nudge = (event: KeyboardEvent) => {
    const by = KEY_STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(event.shiftKey ? 10 * by : by);
  };

  const box = (
    <div className={stepped ? "box figure stepped" : "box figure"}>
      {stepped && (
        <IconButton icon={Minus} label={say(words.less({ label }))} excludeFromTabOrder onPress={() => step(-1)} />
      )}
      <input
        {...target}
        // A phone's numeric keyboards have no minus sign.
        inputMode={min < 0 ? "text" : integer ? "numeric" : "decimal"}
        autoComplete="off"
        placeholder={figure === undefined ? undefined : shown(figure)}
        value={isAsTyped ? text : shown(figure)}
        onChange={(event) => {
          setTyped(`${lang} ${event.target.value}`);
          onChange(event.target.value);
        }}
        onFocus={(event) => event.target.select()}
        onKeyDown={nudge}
      />
      {unit && <span className="muted">{say(UNITS[unit].symbol)}</span>}
      {stepped && (
        <IconButton icon={Plus} label={say(words.more({ label }))} excludeFromTabOrder onPress={() => step(1)} />
      )}
    </div>
  );
  if (unit !== "degrees") return box;
  return (
    <div className="angle">
      {box}
      <AngleDial
        label={say(words.dial({ label }))}
        min={min}
        max={max}
        value={figure ?? Math.max(min, 0)}
        onChange={(degrees) => onChange(typedAs(degrees))}
      />
    </div>
  );
}

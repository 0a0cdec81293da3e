import { defaultOf, type Ruling, type Rulings } from "../../engine/ruling.ts";
import { phrase } from "../../text/phrase.ts";
import { capitalised, useSay } from "../app/language.ts";
import { Radios } from "../ui/controls.tsx";
import { soundChoice } from "./rulings.ts";

const words = {
  byDefault: phrase("{meaning} (default)", "{meaning} (par défaut)"),
  why: phrase("Why this default: {why}", "Pourquoi ce choix par défaut : {why}"),
};

export interface RulingChoice {
  readonly chosen: Rulings;
  readonly onChange: (id: string, value: string) => void;
}

export function RulingSwitch({ ruling, chosen, onChange }: RulingChoice & { ruling: Ruling }) {
  const say = useSay();
  const options = Object.entries(ruling.values).map(([value, meaning]) => ({
    value,
    label: capitalised(say(value === defaultOf(ruling) ? words.byDefault({ meaning }) : meaning)),
  }));
  return (
    <div className="field">
      <strong>{say(ruling.question)}</strong>
      <Radios
        look="listed"
        label={say(ruling.question)}
        options={options}
        value={soundChoice(chosen, ruling)}
        onChange={(value) => onChange(ruling.id, value)}
      />
      <p className="hint">{say(words.why({ why: ruling.why }))}</p>
    </div>
  );
}

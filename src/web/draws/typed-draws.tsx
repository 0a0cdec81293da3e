import { useId, useState } from "react";
import { cardName } from "../../chance/card-names.ts";
import { cardGone } from "../../chance/draw-refusals.ts";
import { dieNeeded } from "../../chance/faces.ts";
import { cardsTyped, facesTyped } from "../../engine/typed-answers.ts";
import { t } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { useSay } from "../app/language.ts";
import type { Shown } from "./entries.ts";

const words = {
  faces: t("Type the faces, then Enter", "Tapez les faces, puis Entrée"),
  cards: t("Type the cards, then Enter", "Tapez les cartes, puis Entrée"),
};

function read(typed: string, need: Need<Wording>, gone: readonly string[]): Shown[] {
  if ("die" in need) return facesTyped(typed, need).map((face) => ({ die: dieNeeded(need), face }));
  return cardsTyped(typed, need).map((card, index, all) => {
    if (gone.includes(card) || all.indexOf(card) < index) throw cardGone(card);
    return { card };
  });
}

interface Props {
  need: Need<Wording>;
  gone: readonly string[];
  onEnter: (shown: Shown[]) => void;
}

/** A whole handful from the keyboard. It is no form of its own, so that it may stand inside one. */
export function TypedDraws({ need, gone, onEnter }: Props) {
  const say = useSay();
  const errorId = useId();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const label = say("die" in need ? words.faces : words.cards);

  // What was typed answered another question. A `key` would clear it too, but would lose the keyboard's focus.
  const question = `${label} ${say(need.text)}`;
  const [typedFor, setTypedFor] = useState(question);
  if (typedFor !== question) {
    setTypedFor(question);
    setTyped("");
    setRefusal(undefined);
  }

  const shown = attempt(() => read(typed, need, gone));
  const echo = shown instanceof Refusal ? [] : shown.map((one) => say("card" in one ? cardName(one.card) : one.face));

  const submit = () => {
    setRefusal(shown instanceof Refusal ? shown : undefined);
    if (shown instanceof Refusal || shown.length === 0) return;
    setTyped("");
    onEnter(shown);
  };

  return (
    <div className="field">
      <input
        className="box"
        aria-label={label}
        placeholder={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && errorId}
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="done"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setRefusal(undefined);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          submit();
        }}
      />
      <p className="typed-echo hint" aria-live="polite">
        {echo.join(", ")}
      </p>
      {refusal && (
        <p id={errorId} className="field-error" role="alert">
          {say(refusal.reason)}
        </p>
      )}
    </div>
  );
}

import { useId, useState } from "react";
import { readCards } from "../../chance/card-names.ts";
import { cardGone, checkedFace } from "../../chance/draw-refusals.ts";
import { dieNeeded } from "../../chance/faces.ts";
import { facesFromText } from "../../engine/request-from-text.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { useSay } from "../app/language.ts";
import { countOf, type Entry } from "./entries.ts";

const words = {
  faces: t("Or type the faces, then Enter", "Ou tapez les faces, puis Entrée"),
  cards: t("Or type the cards, then Enter", "Ou tapez les cartes, puis Entrée"),
  tooMany: phrase("That is {given}, where {count} will do.", "Cela en fait {given}, or il n'en faut que {count}."),
};

function readEntries(typed: string, need: Need<Wording>, gone: readonly string[]): Entry[] {
  const purpose = need.text;
  const entries: Entry[] =
    "die" in need
      ? facesFromText(typed).map((face) => {
          const die = dieNeeded(need);
          return { die, face: checkedFace(face, die, purpose), purpose };
        })
      : readCards(typed).map((card, index, all) => {
          if (gone.includes(card) || all.indexOf(card) < index) throw cardGone(card);
          return { card, purpose };
        });
  if (entries.length <= countOf(need)) return entries;
  throw new Refusal("unused-draws", words.tooMany({ given: entries.length, count: countOf(need) }));
}

interface Props {
  need: Need<Wording>;
  gone: readonly string[];
  onEnter: (entries: Entry[]) => void;
}

/** A whole handful from the keyboard. It is no form of its own, so that it may stand inside one. */
export function TypedDraws({ need, gone, onEnter }: Props) {
  const say = useSay();
  const errorId = useId();
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal>();
  const label = say("die" in need ? words.faces : words.cards);

  const submit = () => {
    const read = attempt(() => readEntries(typed, need, gone));
    setRefusal(read instanceof Refusal ? read : undefined);
    if (read instanceof Refusal || read.length === 0) return;
    setTyped("");
    onEnter(read);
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
        enterKeyHint="done"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          submit();
        }}
      />
      {refusal && (
        <p id={errorId} className="field-error" role="alert">
          {say(refusal.reason)}
        </p>
      )}
    </div>
  );
}

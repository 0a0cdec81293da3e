import "./draws.css";
import { Delete, Dices, Eraser, Undo2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { dieName, dieNeeded } from "../../chance/faces.ts";
import { t } from "../../text/language.ts";
import { phrase, renderBoth, type Wording } from "../../text/phrase.ts";
import type { Need } from "../../text/refusal.ts";
import { capitalised, useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { CardPicker } from "./card-picker.tsx";
import { cardsIn, type Entry, emptySlots, inUse, type Shown, withEntered } from "./entries.ts";
import { Keypad } from "./keypad.tsx";
import { slotKey } from "./slots.ts";
import { Tray } from "./tray.tsx";
import { TypedDraws } from "./typed-draws.tsx";

const words = {
  title: t("My dice", "Mes dés"),
  roll: phrase("Roll {count}{die}", "Lancez {count}{die}"),
  draw: phrase("Draw {count|a card|# cards}", "Tirez {count|une carte|# cartes}"),
  correctDie: t("Correct this die", "Corrigez ce dé"),
  correctCard: t("Correct this card", "Corrigez cette carte"),
  hint: t("Tap one to correct it.", "Touchez pour corriger."),
  takeBack: t("Take back", "Reprendre"),
  rollRest: t("Roll the rest", "Lancer le reste"),
  clear: t("New throw", "Nouveau tirage"),
  undo: t("Undo", "Annuler"),
};

const needFor = (entry: Entry): Need<Wording> =>
  "card" in entry
    ? { cards: 1, text: entry.purpose }
    : { die: entry.die.sides, faceValues: entry.die.faceValues, count: 1, text: entry.purpose };

export const cutTo = (need: Need<Wording>, count: number): Need<Wording> =>
  "die" in need ? { ...need, count } : { ...need, cards: count };

function promptFor(need: Need<Wording>, correcting: boolean): Wording {
  if ("cards" in need) return correcting ? words.correctCard : words.draw({ count: need.cards });
  return correcting ? words.correctDie : words.roll({ count: need.count, die: dieName(dieNeeded(need)) });
}

/** From the user's first action on, keeps the keyboard's focus in the panel, and brings each new question into sight. */
function useFollowing(question: string, count: number) {
  const [panel, asking] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const seen = useRef({ question, count });
  useEffect(() => {
    const before = seen.current;
    if (before.question === question && before.count === count) return;
    seen.current = { question, count };
    // The key that was pressed goes away when another kind of die is asked for.
    if (document.activeElement === document.body) (asking.current ?? panel.current)?.focus({ preventScroll: true });
    if (before.question === question || !panel.current?.contains(document.activeElement)) return;
    const isTall = (asking.current?.offsetHeight ?? 0) > innerHeight / 2;
    asking.current?.scrollIntoView({ block: isTall ? "start" : "nearest" });
  }, [question, count]);
  return { panel, asking };
}

interface Props {
  /** From a `needs-draw` refusal. Without one, the panel only offers to correct what was entered. */
  need: Need<Wording> | undefined;
  entries: readonly Entry[];
  cardsOut?: readonly string[] | undefined;
  /** Pass them through `stillCalledFor`, which finds those that apply. */
  onChange: (entries: Entry[]) => void;
  onUndo?: (() => void) | undefined;
  onRollRest?: (() => void) | undefined;
}

/** Asks for physical dice and cards, a handful at a time. */
export function DrawPanel({ need, entries, cardsOut = [], onChange, onUndo, onRollRest }: Props) {
  const say = useSay();
  const [selected, setSelected] = useState<string>();
  const corrected = entries.find(({ slot }) => slotKey(slot) === selected);
  const empty = need ? emptySlots(need, entries) : [];
  const slots = corrected ? [corrected.slot] : empty;
  const asked = corrected ? needFor(corrected) : need && cutTo(need, empty.length);
  const gone = [...cardsOut, ...cardsIn(entries.filter((entry) => entry !== corrected))];
  const takenBack = corrected ?? inUse(entries).at(-1);
  const { panel, asking } = useFollowing(`${say(asked?.text ?? "")} ${selected}`, entries.length);

  const change = (changed: Entry[]) => {
    setSelected(undefined);
    onChange(changed);
  };
  const enter = (shown: readonly Shown[]) => {
    const purpose = renderBoth(asked?.text ?? "");
    const entered = slots.flatMap((slot, place) => (shown[place] ? [{ ...shown[place], slot, purpose }] : []));
    change(withEntered(entries, entered));
  };

  return (
    <section ref={panel} className="draw-panel stack" aria-label={say(words.title)} tabIndex={-1}>
      {!asked && (
        <div>
          <h2 className="eyebrow">{say(words.title)}</h2>
          <p className="hint">{say(words.hint)}</p>
        </div>
      )}
      <Tray
        entries={entries}
        need={need}
        empty={empty}
        selected={corrected}
        onSelect={(entry) => setSelected(entry && slotKey(entry.slot))}
      />
      {asked && (
        <div ref={asking} className="stack" tabIndex={-1}>
          <div aria-live="polite">
            <h2>{say(promptFor(asked, corrected !== undefined))}</h2>
            <p className="muted">{capitalised(say(asked.text))}</p>
          </div>
          <TypedDraws need={asked} gone={gone} onEnter={enter} />
          {"die" in asked ? (
            <Keypad
              key={asked.die}
              die={dieNeeded(asked)}
              onFace={(face) => enter([{ die: dieNeeded(asked), face }])}
            />
          ) : (
            <CardPicker gone={gone} onPick={(card) => enter([{ card }])} />
          )}
        </div>
      )}
      <div className="draw-actions row spread">
        {takenBack && (
          <Button variant="quiet" icon={Delete} onPress={() => change(entries.filter((entry) => entry !== takenBack))}>
            {say(words.takeBack)}
          </Button>
        )}
        {need && onRollRest && (
          <Button variant="quiet" icon={Dices} onPress={onRollRest}>
            {say(words.rollRest)}
          </Button>
        )}
        {onUndo && (
          <Button variant="quiet" icon={Undo2} onPress={onUndo}>
            {say(words.undo)}
          </Button>
        )}
        {entries.length > 0 && (
          <Button variant="quiet" icon={Eraser} onPress={() => change([])}>
            {say(words.clear)}
          </Button>
        )}
      </div>
    </section>
  );
}

import "./draws.css";
import { Dices, Undo2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button as AriaButton } from "react-aria-components";
import { dieName, dieNeeded } from "../../chance/faces.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import type { Need } from "../../text/refusal.ts";
import { capitalised, useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { CardPicker } from "./card-picker.tsx";
import { DieShape } from "./die.tsx";
import { countOf, drawnOf, type Entry } from "./entries.ts";
import { EntryFace } from "./entry-face.tsx";
import { Keypad } from "./keypad.tsx";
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
};

const MOST_BLANKS = 12;

const needFor = (entry: Entry): Need<Wording> =>
  "card" in entry
    ? { cards: 1, text: entry.purpose }
    : { die: entry.die.sides, faceValues: entry.die.faceValues, count: 1, text: entry.purpose };

function promptFor(need: Need<Wording>, correcting: boolean): Wording {
  if ("cards" in need) return correcting ? words.correctCard : words.draw({ count: need.cards });
  return correcting ? words.correctDie : words.roll({ count: need.count, die: dieName(dieNeeded(need)) });
}

interface TrayProps {
  entries: readonly Entry[];
  need: Need<Wording> | undefined;
  selected: number | undefined;
  onSelect: (index: number | undefined) => void;
}

function Tray({ entries, need, selected, onSelect }: TrayProps) {
  const blanks = Array.from({ length: need ? Math.min(countOf(need), MOST_BLANKS) : 0 }, (_, place) => place);
  return (
    <div className="tray">
      {[...entries.entries()].map(([place, entry]) => (
        <AriaButton
          key={place}
          className="key"
          aria-pressed={place === selected}
          onPress={() => onSelect(place === selected ? undefined : place)}
        >
          <EntryFace entry={entry} />
        </AriaButton>
      ))}
      {blanks.map((place) =>
        need && "die" in need ? (
          <DieShape key={place} die={dieNeeded(need)} />
        ) : (
          <span key={place} className="playing-card blank" />
        ),
      )}
    </div>
  );
}

interface Props {
  /** From a `needs-draw` refusal. Without one, the panel only offers to correct what was entered. */
  need: Need<Wording> | undefined;
  entries: readonly Entry[];
  cardsOut?: readonly string[] | undefined;
  /** After a correction, later entries may no longer apply: see `stillCalledFor`. */
  onChange: (entries: Entry[]) => void;
  onRollRest?: (() => void) | undefined;
}

/** Asks for physical dice and cards, a handful at a time. */
export function DrawPanel({ need, entries, cardsOut = [], onChange, onRollRest }: Props) {
  const say = useSay();
  const panel = useRef<HTMLElement>(null);
  const [selected, setSelected] = useState<number>();
  const corrected = selected === undefined ? undefined : entries[selected];
  const asked = corrected ? needFor(corrected) : need;
  const gone = [...cardsOut, ...drawnOf(entries.filter((entry) => entry !== corrected)).cards];

  // The key that was pressed goes away when another kind of die is asked for.
  useEffect(() => {
    if (asked && document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [asked]);

  const change = (changed: Entry[]) => {
    setSelected(undefined);
    onChange(changed);
  };
  const enter = (added: Entry[]) =>
    change(corrected ? entries.flatMap((entry) => (entry === corrected ? added : [entry])) : [...entries, ...added]);

  return (
    <section ref={panel} className="draw-panel stack" aria-label={say(words.title)} tabIndex={-1}>
      <div aria-live="polite">
        <h2 className={asked ? undefined : "eyebrow"}>
          {say(asked ? promptFor(asked, corrected !== undefined) : words.title)}
        </h2>
        <p className={asked ? "muted" : "hint"}>{capitalised(say(asked?.text ?? words.hint))}</p>
      </div>
      <Tray entries={entries} need={need} selected={selected} onSelect={setSelected} />
      {asked && (
        <>
          {"die" in asked ? (
            <Keypad
              key={asked.die}
              die={dieNeeded(asked)}
              onFace={(face) => enter([{ die: dieNeeded(asked), face, purpose: asked.text }])}
            />
          ) : (
            <CardPicker gone={gone} onPick={(card) => enter([{ card, purpose: asked.text }])} />
          )}
          <TypedDraws need={asked} gone={gone} onEnter={enter} />
          <div className="row spread">
            <Button
              variant="quiet"
              icon={Undo2}
              isDisabled={entries.length === 0}
              onPress={() => change(entries.slice(0, -1))}
            >
              {say(words.takeBack)}
            </Button>
            {need && onRollRest && (
              <Button variant="quiet" icon={Dices} onPress={onRollRest}>
                {say(words.rollRest)}
              </Button>
            )}
          </div>
        </>
      )}
    </section>
  );
}

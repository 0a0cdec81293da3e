import { Button } from "react-aria-components";
import { dieNeeded } from "../../chance/faces.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import type { Need } from "../../text/refusal.ts";
import { capitalised, useSay } from "../app/language.ts";
import { DieShape } from "./die.tsx";
import { type Entry, inUse } from "./entries.ts";
import { EntryFace } from "./entry-face.tsx";
import { type Slot, slotKey } from "./slots.ts";

const setAside = phrase("{purpose} (set aside)", "{purpose} (de côté)");

const MOST_BLANKS = 12;

interface Handful {
  readonly purpose: Wording;
  readonly places: { readonly slot: Slot; readonly entry?: Entry }[];
}

interface Props {
  entries: readonly Entry[];
  need: Need<Wording> | undefined;
  /** The slots of that need still to be filled. */
  empty: readonly Slot[];
  selected: Entry | undefined;
  onSelect: (entry: Entry | undefined) => void;
}

function handfulsOf({ entries, need, empty }: Props): Handful[] {
  const handfuls = new Map<string, Handful>();
  const add = (purpose: Wording, slot: Slot, entry?: Entry) => {
    const key = `${render(purpose, "en")} ${slot.handful}`;
    if (!handfuls.has(key)) handfuls.set(key, { purpose, places: [] });
    handfuls.get(key)?.places.push({ slot, entry });
  };
  for (const entry of inUse(entries)) add(entry.purpose, entry.slot, entry);
  if (need) for (const slot of empty.slice(0, MOST_BLANKS)) add(need.text, slot);
  for (const entry of entries) if (entry.aside) add(entry.purpose, entry.slot, entry);
  return [...handfuls.values()];
}

/** Every draw so far, under what it was drawn for. */
export function Tray(props: Props) {
  const { need, selected, onSelect } = props;
  const say = useSay();
  const blank = need && "die" in need ? <DieShape die={dieNeeded(need)} /> : <span className="playing-card blank" />;
  return (
    <div className="tray">
      {[...handfulsOf(props).entries()].map(([order, { purpose, places }]) => (
        <fieldset key={order}>
          <legend>
            {capitalised(say(places.every(({ entry }) => entry?.aside) ? setAside({ purpose }) : purpose))}
          </legend>
          {places
            .sort(({ slot: first }, { slot: second }) => first.again - second.again || first.place - second.place)
            .map(({ slot, entry }) =>
              entry ? (
                <Button
                  key={slotKey(slot)}
                  className={entry.aside ? "key aside" : "key"}
                  aria-pressed={entry === selected}
                  onPress={() => onSelect(entry === selected ? undefined : entry)}
                >
                  <EntryFace entry={entry} />
                </Button>
              ) : (
                <span key={slotKey(slot)} className="drawn">
                  {blank}
                </span>
              ),
            )}
        </fieldset>
      ))}
    </div>
  );
}

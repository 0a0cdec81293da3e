import { type Card, DECK } from "../../chance/cards.ts";
import { dieNeeded, type Faces, faceOn, valueOn } from "../../chance/faces.ts";
import { generatorFor } from "../../chance/generator.ts";
import type { Text } from "../../text/language.ts";
import { renderBoth, type Wording } from "../../text/phrase.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { type Slot, slotKey, slotsOf } from "./slots.ts";

export type Shown = { readonly die: Faces; readonly face: number } | { readonly card: Card };

/** One physical die or card, and what it was drawn for. It is plain data, so that a reload can keep it. */
export type Entry = Shown & {
  readonly slot: Slot;
  readonly purpose: Text;
  /** The rule doesn't call for it, or not yet. It is kept until it does. */
  readonly aside?: boolean;
};

export interface Drawn {
  readonly dice: readonly number[];
  readonly cards: readonly Card[];
}

/** Runs a rule on these draws alone, changing nothing, and throws its refusal. */
export type Trial = (drawn: Drawn) => unknown;

export const inUse = (entries: readonly Entry[]): Entry[] => entries.filter(({ aside }) => !aside);

export const cardsIn = (entries: readonly Shown[]): Card[] =>
  entries.flatMap((one) => ("card" in one ? [one.card] : []));

export const drawnOf = (entries: readonly Entry[]): Drawn => ({
  dice: inUse(entries).flatMap((entry) => ("face" in entry ? [entry.face] : [])),
  cards: cardsIn(inUse(entries)),
});

const slotsAfter = (need: Need<Wording>, used: readonly Entry[]): Slot[] =>
  slotsOf(
    need,
    used.map(({ slot }) => slot),
  );

const bySlot = (entries: readonly Entry[]) => new Map(entries.map((entry) => [slotKey(entry.slot), entry]));

/** The part of a need that nothing set aside answers. */
export function emptySlots(need: Need<Wording>, entries: readonly Entry[]): Slot[] {
  const filled = bySlot(entries);
  return slotsAfter(need, inUse(entries)).filter((slot) => !filled.has(slotKey(slot)));
}

/** Puts dice or cards in their slots, in place of what was there. */
export const withEntered = (entries: readonly Entry[], entered: readonly Entry[]): Entry[] => [
  ...bySlot([...entries, ...entered]).values(),
];

/** Fills one slot after another, for as long as `supply` can. */
function replay(trial: Trial, supply: (slot: Slot, need: Need<Wording>) => Shown | undefined): Entry[] {
  const used: Entry[] = [];
  for (;;) {
    const outcome = attempt(() => trial(drawnOf(used)));
    const need = outcome instanceof Refusal && outcome.need;
    if (!need) return used;
    const purpose = renderBoth(need.text);
    for (const slot of slotsAfter(need, used)) {
      const shown = supply(slot, need);
      if (!shown) return used;
      used.push({ ...shown, slot, purpose, aside: false });
    }
  }
}

/** Finds what each face and card was drawn for. It stops at the first that the rule can't use. */
export function entriesOf({ dice, cards }: Drawn, trial: Trial): Entry[] {
  const [faces, held] = [dice.values(), cards.values()];
  return replay(trial, (_, need) => {
    if ("cards" in need) {
      const card = held.next().value;
      return card && { card };
    }
    const die = dieNeeded(need);
    const face = faceOn(die, faces.next().value ?? Number.NaN);
    return face === undefined ? undefined : { die, face };
  });
}

/** After any change, puts first the draws that the rule calls for, in its order, and sets the others aside. */
export function stillCalledFor(entries: readonly Entry[], trial: Trial): Entry[] {
  const kept = bySlot(entries);
  const used = replay(trial, (slot) => kept.get(slotKey(slot)));
  for (const { slot } of used) kept.delete(slotKey(slot));
  return [...used, ...Array.from(kept.values(), (entry) => ({ ...entry, aside: true }))];
}

/** Before a seed rolls the rest: a seed would pass over what is set aside, so in that case the rest is drawn here. */
export function withGapsFilled(
  entries: readonly Entry[],
  trial: Trial,
  seed: number,
  cardsOut: readonly string[] = [],
) {
  if (!entries.some(({ aside }) => aside)) return entries;
  const [kept, generator] = [bySlot(entries), generatorFor(seed)];
  const deck = DECK.filter((card) => !cardsOut.includes(card) && !cardsIn(entries).includes(card));
  const atRandom = (need: Need<Wording>): Shown | undefined => {
    if ("die" in need) return { die: dieNeeded(need), face: valueOn(dieNeeded(need), generator.die(need.die)) };
    const [card] = deck.length > 0 ? deck.splice(generator.die(deck.length) - 1, 1) : [];
    return card && { card };
  };
  const all = replay(trial, (slot, need) => kept.get(slotKey(slot)) ?? atRandom(need));
  return stillCalledFor(withEntered(entries, all), trial);
}

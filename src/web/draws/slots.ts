import { dieName, dieNeeded } from "../../chance/faces.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { render, type Value, type Wording } from "../../text/phrase.ts";
import type { Need } from "../../text/refusal.ts";

/** Which die or card of a run this is, whatever is drawn before it. */
export interface Slot {
  /** Its kind and its purpose. */
  readonly handful: string;
  /** Whose it is, where that is an item of a list input, counted from 1. */
  readonly roller?: { readonly list: string; readonly number: number } | undefined;
  readonly place: number;
  /** How many times the die in that place has been rolled before. */
  readonly again: number;
}

const handfulKey = ({ handful, roller }: Pick<Slot, "handful" | "roller">) => `${handful}|${roller?.number ?? ""}`;

export const slotKey = (slot: Slot): string => `${handfulKey(slot)}|${slot.place}|${slot.again}`;

export const countOf = (need: Need<Wording>): number => ("die" in need ? need.count : need.cards);

/** Parts a purpose's words from the values that say whose draw it is, and which dice roll again. */
function readPurpose(purpose: Wording) {
  const marks: { roller?: Slot["roller"]; again?: { places: readonly number[]; among: number } } = {};
  function bare(value: Value): Value {
    if (typeof value !== "object" || !("template" in value)) return value;
    const { places, among, list, number, purpose: first } = value.values;
    if (Array.isArray(places) && first) {
      marks.again = { places, among: Number(among) };
      return bare(first);
    }
    const values = Object.fromEntries(Object.entries(value.values).map(([name, inner]) => [name, bare(inner)]));
    if (typeof list !== "string") return { ...value, values };
    marks.roller = { list, number: Number(number) };
    return { ...value, values: { ...values, number: list } };
  }
  const words = render(bare(purpose), "en");
  return { words, ...marks };
}

/** The slots that a rule asks for, once it has had those of `before`. */
export function slotsOf(need: Need<Wording>, before: readonly Slot[]): Slot[] {
  const { words, roller, again } = readPurpose(need.text);
  const owner = { handful: `${"die" in need ? dieName(dieNeeded(need)) : "card"} ${words}`, roller };
  const rolls: number[] = [];
  for (const slot of before) if (handfulKey(slot) === handfulKey(owner)) rolls[slot.place] = slot.again + 1;
  const places = again
    ? again.places.slice(-countOf(need)).map((place) => rolls.length - again.among + place)
    : Array.from({ length: countOf(need) }, (_, index) => rolls.length + index);
  return places.map((place) => ({ ...owner, place, again: rolls[place] ?? 0 }));
}

/** Where each item of a list has gone, or -1. One that was edited stays who it was. */
function movesIn(before: readonly unknown[], after: readonly unknown[]): number[] {
  const moves = before.map((item, place) => (before.length === after.length && after[place] === item ? place : -1));
  for (const isMatch of [(one: unknown, other: unknown) => one === other, () => true]) {
    for (const [place, item] of before.entries()) {
      if (moves[place] === -1)
        moves[place] = after.findIndex((other, at) => !moves.includes(at) && isMatch(item, other));
    }
  }
  return moves;
}

/** Follows each roller through a change of inputs. The draws of one who has left go to nobody. */
export function followRollers<Drawn extends { slot: Slot }>(draws: readonly Drawn[], from: RawValues, to: RawValues) {
  const itemsOf = (list: unknown) => (Array.isArray(list) ? list : []);
  const lowest = draws.reduce((least, { slot }) => Math.min(least, slot.roller?.number ?? 0), 0);
  return draws.map((draw): Drawn => {
    const { roller } = draw.slot;
    const moved = roller && movesIn(itemsOf(from[roller.list]), itemsOf(to[roller.list]))[roller.number - 1];
    if (!roller || moved === undefined) return draw;
    const number = moved < 0 ? lowest - roller.number : moved + 1;
    return { ...draw, slot: { ...draw.slot, roller: { ...roller, number } } };
  });
}

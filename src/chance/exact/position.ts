import type { Card } from "../cards.ts";

/** How far a path has gone through the given draws and the deck. Paths merge only at the same position. */
export interface Position {
  /** Of the given faces and cards. */
  readonly diceUsed: number;
  readonly cardsUsed: number;
  /** A die was left to chance while given cards were still to come. */
  readonly rolledBlind: boolean;
  /** Cards dealt beyond the given ones. */
  readonly dealt: number;
  /** Those of them that were turned up, sorted. */
  readonly shown: readonly Card[];
  /** Those of them that are only known not to be jokers. */
  readonly plain: number;
  /** A hand or a score was counted, which says too much about the deck for any card to follow. */
  readonly counted: boolean;
}

/** A block's result, and where it left the given draws and the deck. */
export interface Reached<T> {
  readonly value: T;
  readonly position: Position;
}

export const START: Position = {
  diceUsed: 0,
  cardsUsed: 0,
  rolledBlind: false,
  dealt: 0,
  shown: [],
  plain: 0,
  counted: false,
};

/** In a key, for what holds at any position. */
export const NOWHERE: Position = { ...START, diceUsed: -1 };

/** The same, but for the cards that nobody has seen. Where nothing else has happened it is `START`, which keys quickly. */
export function undealt(position: Position): Position {
  const { diceUsed, cardsUsed, rolledBlind, shown, counted } = position;
  const isFresh = diceUsed + cardsUsed + shown.length === 0 && !rolledBlind && !counted;
  return isFresh ? START : advanced(position, { dealt: 0, plain: 0 });
}

export function advanced(from: Position, change: Partial<Position>): Position {
  // Field by field, which is several times quicker than spreading two objects.
  const { diceUsed = from.diceUsed, cardsUsed = from.cardsUsed, rolledBlind = from.rolledBlind } = change;
  const { dealt = from.dealt, shown = from.shown, plain = from.plain, counted = from.counted } = change;
  return { diceUsed, cardsUsed, rolledBlind, dealt, shown, plain, counted };
}

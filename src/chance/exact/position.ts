import type { Card } from "../cards.ts";

interface Progress {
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
  /** A hand or a score was counted, which says too much about the deck for any later question. */
  readonly counted: boolean;
}

/** How far a path has gone through the given draws and the deck. Paths merge only at the same position. */
export interface Position extends Progress {
  readonly key: string;
}

export const START: Position = {
  diceUsed: 0,
  cardsUsed: 0,
  rolledBlind: false,
  dealt: 0,
  shown: [],
  plain: 0,
  counted: false,
  key: "",
};

export function advanced(from: Position, change: Partial<Progress>): Position {
  const { diceUsed, cardsUsed, rolledBlind, dealt, shown, plain, counted } = { ...from, ...change };
  const key = `${diceUsed} ${cardsUsed} ${+rolledBlind} ${dealt} ${shown} ${plain} ${+counted}|`;
  return { diceUsed, cardsUsed, rolledBlind, dealt, shown, plain, counted, key };
}

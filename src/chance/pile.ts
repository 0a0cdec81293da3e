import { type Card, isJoker, type Joker } from "./cards.ts";

/**
 * Cards that a rule holds. When they are really drawn, all are in `faceUp`. For odds they stay face down until the
 * rule asks the source of chance a question about them, so that one branch stands for every hand with that answer.
 */
export interface Pile {
  /** In the order drawn. */
  readonly faceUp: readonly Card[];
  /** Found by `showJokers` among cards that were face down. */
  readonly jokers: readonly Joker[];
  /** Face down, and known not to be jokers. */
  readonly plain: number;
  /** Face down, and never looked at. */
  readonly unseen: number;
}

export const EMPTY_PILE: Pile = { faceUp: [], jokers: [], plain: 0, unseen: 0 };

export const pileOf = (faceUp: readonly Card[], unseen = 0): Pile => ({ faceUp, jokers: [], plain: 0, unseen });

export const pileSize = (pile: Pile): number => pile.faceUp.length + pile.jokers.length + pile.plain + pile.unseen;

export const joinPiles = (first: Pile, second: Pile): Pile => ({
  faceUp: [...first.faceUp, ...second.faceUp],
  jokers: [...first.jokers, ...second.jokers].sort(),
  plain: first.plain + second.plain,
  unseen: first.unseen + second.unseen,
});

/** The jokers of a pile that came back from `showJokers`. */
export const jokersIn = (pile: Pile): Joker[] => [...pile.faceUp.filter(isJoker), ...pile.jokers];

export const withoutFaceUp = (pile: Pile, index: number): Pile => ({
  ...pile,
  faceUp: pile.faceUp.toSpliced(index, 1),
});

import { type Card, isJoker, type Joker } from "./cards.ts";

/** Known cards, no joker among them, of which so many were lost unseen that `kept` are left. */
export interface Thinned {
  readonly cards: readonly Card[];
  readonly kept: number;
}

/**
 * Cards that a rule holds. When they are really drawn, all are in `faceUp`. For odds they stay face down until the
 * rule asks the source of chance a question about them, so that one branch stands for every hand with that answer.
 */
export interface Pile {
  /** In the order drawn. */
  readonly faceUp: readonly Card[];
  /** Found by `showJokers` among cards that were face down. */
  readonly jokers: readonly Joker[];
  readonly thinned: readonly Thinned[];
  /** Face down, and known not to be jokers. */
  readonly plain: number;
  /** Face down, and never looked at. */
  readonly unseen: number;
}

export const EMPTY_PILE: Pile = { faceUp: [], jokers: [], thinned: [], plain: 0, unseen: 0 };

export const pileOf = (faceUp: readonly Card[], unseen = 0): Pile => ({ ...EMPTY_PILE, faceUp, unseen });

export const pileSize = (pile: Pile): number =>
  pile.faceUp.length +
  pile.jokers.length +
  pile.thinned.reduce((sum, { kept }) => sum + kept, 0) +
  pile.plain +
  pile.unseen;

const joined = <T>(first: readonly T[], second: readonly T[]) => (second.length === 0 ? first : [...first, ...second]);

export const joinPiles = (first: Pile, second: Pile): Pile => ({
  faceUp: joined(first.faceUp, second.faceUp),
  jokers: second.jokers.length === 0 ? first.jokers : [...first.jokers, ...second.jokers].sort(),
  thinned: joined(first.thinned, second.thinned),
  plain: first.plain + second.plain,
  unseen: first.unseen + second.unseen,
});

/** The jokers of a pile that came back from `showJokers`. */
export const jokersIn = (pile: Pile): Joker[] => [...pile.faceUp.filter(isJoker), ...pile.jokers];

export const withoutFaceUp = (pile: Pile, index: number): Pile => ({
  ...pile,
  faceUp: pile.faceUp.toSpliced(index, 1),
});

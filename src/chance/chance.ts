import type { Wording } from "../text/phrase.ts";
import type { Card } from "./cards.ts";
import type { Busts, Handful, Highest } from "./handful.ts";
import type { Pile } from "./pile.ts";
import type { Hand } from "./poker.ts";

export interface Fold<State, Item, Drawn> {
  readonly start: State;
  /** One round for each. */
  readonly over: readonly Item[];
  /** The round's dice. It can't see the state, so odds work it out once a round, and not once a state. */
  readonly draw: (item: Item, round: number) => Drawn;
  /** May draw dice or cards that do depend on the state. */
  readonly step: (state: State, drawn: Drawn, item: Item, round: number) => State;
  /** Checked before each round. */
  readonly until?: (state: State) => boolean;
}

export interface Scored {
  readonly pile: Pile;
  /** A whole number. */
  readonly score: (card: Card) => number;
}

/**
 * Where a rule gets its dice and cards: rolled, typed in, or every possibility at once.
 *
 * For odds, the rule runs again for each path through its draws. So a rule changes nothing outside itself, and the
 * blocks given to `merge`, `fold` and `only` change nothing outside themselves and return plain JSON data.
 * `purpose` tells whoever holds the physical dice what they are for.
 */
export interface Chance {
  die(sides: number, purpose: Wording): number;

  /** The faces of a handful. Odds branch on every sequence, so prefer `sum` unless the faces feed a list. */
  dice(count: number, sides: number, purpose: Wording): readonly number[];

  /** The total of the dice that are kept. */
  sum(handful: Handful, purpose: Wording): number;

  /** The highest of acing dice, with whether the throw busts: the two are not independent. */
  highest(count: number, sides: number, busts: Busts, purpose: Wording): Highest;

  /** The faces of a die that is rolled again for as long as it shows `face`. */
  rollWhile(face: number, sides: number, purpose: Wording): readonly number[];

  /** Runs a block. For odds, its equal results become one branch. */
  merge<Result>(block: () => Result): Result;

  /** A draw, then a step on a small state, repeated. For odds, equal states merge after each round. */
  fold<State, Item, Drawn>(fold: Fold<State, Item, Drawn>): State;

  /**
   * Runs a block whose result feeds only these outcome fields. For the odds of any other field it is skipped, and
   * `skipped` stands for it, though it still uses up the faces and cards that were given.
   */
  only<Result>(fields: readonly string[], skipped: Result, block: () => Result): Result;

  /** One card, face up. */
  card(purpose: Wording): Card;

  deal(count: number, purpose: Wording): Pile;

  /** The same pile with its jokers found, for `jokersIn`. Use the result from then on: a card is looked at once. */
  showJokers(pile: Pile): Pile;

  /** Loses a card at random, picked by a die as large as the pile. A last card goes without a roll. */
  discard(pile: Pile, purpose: Wording): Pile;

  /** The best poker hand. No question about cards may follow it. */
  hand(pile: Pile): Hand;

  /** The total score of all these piles' cards. No question about cards may follow it. */
  score(piles: readonly Scored[]): number;
}

/** What a request brings to the table before anything is drawn. */
export interface Given {
  readonly dice: readonly number[];
  readonly cards: readonly Card[];
  readonly cardsOut: readonly Card[];
}

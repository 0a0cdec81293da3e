import type { Wording } from "../text/phrase.ts";
import type { Card } from "./cards.ts";
import type { Expression, Pool } from "./expression/tree.ts";
import type { Busts, Fallen, Handful, Highest, Marks } from "./handful.ts";
import type { Pile } from "./pile.ts";
import type { Hand } from "./poker.ts";

export interface Rounds<State, Item, Drawn, Result> {
  /** One round for each. */
  readonly over: readonly Item[];
  /** The round's dice. It can't see the state, so odds work it out once a round, and not once a state. */
  readonly draw: (item: Item, round: number) => Drawn;
  /** May draw dice or cards that do depend on the state. */
  readonly step: (state: State, drawn: Drawn, item: Item, round: number) => State;
  /** Checked before each round. */
  readonly until?: (state: State) => boolean;
  /** What is made of the last state, after so many rounds. It may draw too. Without it, that state is the result. */
  readonly end?: (state: State, rounds: number) => Result;
  /**
   * A name, for a fold that works the same way in every round and on every path: the working aside, `draw` reads only
   * its item, `step` only its state and what was drawn, and `end` only its arguments. Odds then take each step once.
   */
  readonly steady?: string;
}

export interface Fold<State, Item, Drawn, Result = State> extends Rounds<State, Item, Drawn, Result> {
  readonly start: State;
  /**
   * For a total that starts at 0, and that `until` stops at this figure or more. Every round draws alike, and `step`
   * draws nothing and adds a whole number, 0 or more, that the total doesn't change. Odds then skip most rounds.
   */
  readonly climbsTo?: number;
}

export interface Opening<Aside, State> {
  readonly start: State;
  /** What else the opening found, which the rounds have no use for. */
  readonly aside: Aside;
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

  /** The total of the dice that are kept, or how many of them pass. */
  sum(handful: Handful, purpose: Wording): number;

  /**
   * For a rule that is one dice expression: it draws nothing else, and has no outcome but this value. Odds then run
   * it once, and not once for each value. `onFall` hears how each pool fell, when it is really thrown.
   */
  conclude(expression: Expression, onFall?: (pool: Pool, fallen: Fallen) => void): number;

  /**
   * The highest of acing dice, with whether the throw busts: the two are not independent. With `marks`, odds have one
   * branch for the busts, and one for all the throws that reach the same mark.
   */
  highest(count: number, sides: number, busts: Busts, purpose: Wording, marks?: Marks): Highest;

  /** The faces of a die that is rolled again for as long as it shows `face`. */
  rollWhile(face: number, sides: number, purpose: Wording): readonly number[];

  /** Runs a block. For odds, its equal results become one branch. */
  merge<Result>(block: () => Result): Result;

  /** A draw, then a step on a small state, repeated. For odds, equal states merge after each round. */
  fold<State, Item, Drawn, Result = State>(fold: Fold<State, Item, Drawn, Result>): Result;

  /** A fold whose start is drawn. Odds play it once for each `aside`, and not once for each start. */
  foldAfter<Aside, State, Item, Drawn, Result = State>(
    open: () => Opening<Aside, State>,
    rounds: Rounds<State, Item, Drawn, Result>,
  ): { aside: Aside; result: Result };

  /**
   * Runs a block whose result feeds only these outcome fields. For the odds of any other field it is skipped, and
   * `skipped` stands for it, though it still uses up the faces and cards that were given.
   */
  only<Result>(fields: readonly string[], skipped: Result, block: () => Result): Result;

  /** False for the odds of any other field. It may simplify a figure that no later draw depends on. */
  wants(fields: readonly string[]): boolean;

  /** One card, face up. */
  card(purpose: Wording): Card;

  deal(count: number, purpose: Wording): Pile;

  /** The same pile with its jokers found, for `jokersIn`. Use the result from then on: a card is looked at once. */
  showJokers(pile: Pile): Pile;

  /** Loses a card at random, picked by a die as large as the pile. A last card goes without a roll. */
  discard(pile: Pile, purpose: Wording): Pile;

  /**
   * The best poker hand. No card may be dealt or looked at after it. A rule that only asks whether it is `needed` or
   * better should say so: odds then give that hand or `nothing`, and count no others.
   */
  hand(pile: Pile, needed?: Hand): Hand;

  /** The total score of all these piles' cards. No card may be dealt or looked at after it. */
  score(piles: readonly Scored[]): number;

  /**
   * The same, when the total is an outcome field once `convert` has changed its unit. Odds then don't run the rule
   * again for each total, and those of another field skip it. It may not stand in a `merge` or a `fold`.
   */
  scoreAs(field: string, piles: readonly Scored[], convert: (total: number) => number): number;
}

/** What a request brings to the table before anything is drawn. */
export interface Given {
  readonly dice: readonly number[];
  readonly cards: readonly Card[];
  readonly cardsOut: readonly Card[];
}

import type { Wording } from "../../text/phrase.ts";
import { type Card, DECK, isJoker, isPlain, type Joker } from "../cards.ts";
import type { Scored } from "../chance.ts";
import { cardsAheadOfDie } from "../draw-refusals.ts";
import { type Pile, pileOf, pileSize, withoutFaceUp } from "../pile.ts";
import { bestHand, type Hand } from "../poker.ts";
import { choose, type Distribution, uniform, weighted } from "./distribution.ts";
import type { ExactDice } from "./exact-dice.ts";
import type { Explorer } from "./explorer.ts";
import { HandCounter } from "./hand-counts.ts";
import { advanced } from "./position.ts";
import { ScoreCounter, type Share } from "./scores.ts";

const subsetsOf = (jokers: readonly Joker[]): Joker[][] =>
  jokers.reduce<Joker[][]>((subsets, joker) => subsets.flatMap((subset) => [subset, [...subset, joker]]), [[]]);

/**
 * The cards of exact odds. A card that nobody has looked at changes no chance, so dealing only counts cards, and
 * paths part when the rule asks something about them.
 */
export class ExactCards {
  private readonly explorer: Explorer;
  private readonly dice: ExactDice;
  /** Without the cards that are out or given. */
  private readonly deck: readonly Card[];
  private readonly hands: HandCounter;
  private readonly scores: ScoreCounter;

  constructor(explorer: Explorer, dice: ExactDice) {
    const { cards, cardsOut } = explorer.given;
    this.explorer = explorer;
    this.dice = dice;
    this.scores = new ScoreCounter(explorer.budget);
    this.hands = new HandCounter(explorer.budget);
    this.deck = DECK.filter((card) => !cards.includes(card) && !cardsOut.includes(card));
  }

  deal(count: number): Pile {
    const { given, position } = this.explorer;
    const faceUp = given.cards.slice(position.cardsUsed, position.cardsUsed + count);
    if (faceUp.length > 0 && position.rolledBlind) throw cardsAheadOfDie();
    const unseen = count - faceUp.length;
    const dealt = position.dealt + unseen;
    if (dealt > this.deck.length) this.explorer.runOutOfCards();
    this.explorer.position = advanced(position, { cardsUsed: position.cardsUsed + faceUp.length, dealt });
    return pileOf(faceUp, unseen);
  }

  card(): Card {
    const { faceUp, jokers } = this.showJokers(this.deal(1));
    const known = faceUp[0] ?? jokers[0];
    if (known) return known;
    const card = this.explorer.branch(() => uniform(this.pool().filter(isPlain)));
    this.look([card], -1);
    return card;
  }

  showJokers(pile: Pile): Pile {
    const { faceUp, unseen } = pile;
    if (unseen === 0) return pile;
    const found = this.explorer.branch(() => this.jokersAmong(unseen));
    const plain = unseen - found.length;
    this.look(found, plain);
    return { faceUp, jokers: [...pile.jokers, ...found].sort(), plain: pile.plain + plain, unseen: 0 };
  }

  discard(pile: Pile, purpose: Wording): Pile {
    const held = pileSize(pile);
    if (held === 0) return pile;
    const [face] = held > 1 ? this.dice.givenFaces(1, held, purpose) : [];
    if (face !== undefined && face <= pile.faceUp.length) return withoutFaceUp(pile, face - 1);
    // Cards that are face up came first, so a given face past them points at one that is face down.
    const faceUp = face === undefined ? pile.faceUp : [];
    return this.explorer.branch(() =>
      weighted<Pile>(
        [
          ...faceUp.map((_, index) => [withoutFaceUp(pile, index), 1n] as const),
          ...pile.jokers.map((_, index) => [{ ...pile, jokers: pile.jokers.toSpliced(index, 1) }, 1n] as const),
          [{ ...pile, plain: pile.plain - 1 }, BigInt(pile.plain)],
          [{ ...pile, unseen: pile.unseen - 1 }, BigInt(pile.unseen)],
        ],
        BigInt(held - pile.faceUp.length + faceUp.length),
      ),
    );
  }

  hand(pile: Pile): Hand {
    const { faceUp, jokers, plain } = this.showJokers(pile);
    const held = [...faceUp, ...jokers];
    if (plain === 0) return bestHand(held);
    return this.count(() => this.hands.count(held, this.pool(), plain));
  }

  score(piles: readonly Scored[]): number {
    let known = 0;
    const shares: Share[] = [];
    for (const { pile, score } of piles) {
      const { faceUp, jokers, plain } = this.showJokers(pile);
      for (const card of [...faceUp, ...jokers]) known += score(card);
      if (plain > 0) shares.push({ count: plain, score });
    }
    if (shares.length === 0) return known;
    return known + this.count(() => this.scores.count(this.pool().filter(isPlain), shares));
  }

  /** The cards that one still face down could be. */
  private pool(): Card[] {
    const { shown, counted } = this.explorer.position;
    if (counted) throw new Error("A rule asked about cards after counting a hand or a score");
    return this.deck.filter((card) => !shown.includes(card));
  }

  private jokersAmong(count: number): Distribution<Joker[]> {
    const pool = this.pool();
    const jokers = pool.filter(isJoker);
    const plain = pool.length - jokers.length - this.explorer.position.plain;
    const entries = subsetsOf(jokers).map((found) => [found, choose(plain, count - found.length)] as const);
    return weighted(entries, choose(plain + jokers.length, count));
  }

  private look(found: readonly Card[], morePlain: number): void {
    const { position } = this.explorer;
    const [shown, plain] = [[...position.shown, ...found].sort(), position.plain + morePlain];
    if (shown.length + plain > position.dealt) throw new Error("A rule looked twice at the same cards");
    this.explorer.position = advanced(position, { shown, plain });
  }

  private count<T>(make: () => Distribution<T>): T {
    const value = this.explorer.branch(make);
    this.explorer.position = advanced(this.explorer.position, { counted: true });
    return value;
  }
}

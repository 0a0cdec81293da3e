import type { Wording } from "../../text/phrase.ts";
import { type Card, DECK, isPlain, type Joker } from "../cards.ts";
import type { Scored } from "../chance.ts";
import { cardsAheadOfDie } from "../draw-refusals.ts";
import { type Pile, pileOf, pileSize, withoutFaceUp } from "../pile.ts";
import { bestHand, type Hand, STRENGTH } from "../poker.ts";
import { valueCost } from "./budget.ts";
import { afterDiscard, choicesOf } from "./discards.ts";
import { certain, choose, type Distribution, fromCounts, uniform } from "./distribution.ts";
import type { ExactDice } from "./exact-dice.ts";
import type { Explorer } from "./explorer.ts";
import { HandCounter } from "./hand-counts.ts";
import { jokersAmong } from "./jokers.ts";
import { advanced, START } from "./position.ts";
import { Register } from "./register.ts";
import { ScoreCounter, type Share } from "./scores.ts";
import { Tally } from "./tally.ts";

/**
 * The cards of exact odds. A card that nobody has looked at changes no chance, so dealing only counts cards, and
 * paths part when the rule asks something about them.
 */
export class ExactCards {
  private readonly explorer: Explorer;
  private readonly dice: ExactDice;
  /** Without the cards that are out or given. */
  private readonly deck: readonly Card[];
  private readonly pools = new Map<string, readonly Card[]>();
  private readonly piles = new Register<unknown>();
  private readonly handOdds: Distribution<Hand>[] = [];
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
    this.checkNotCounted();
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
    const card = this.explorer.branch(() => uniform(this.pool()));
    this.look([card], -1);
    return card;
  }

  showJokers(pile: Pile): Pile {
    const { faceUp, thinned, unseen } = pile;
    if (unseen > 0 || pile.plain > 0) this.checkNotCounted();
    if (unseen === 0) return pile;
    const found = this.explorer.branch(() => this.jokersAmong(unseen));
    const plain = unseen - found.length;
    this.look(found, plain);
    return { faceUp, jokers: [...pile.jokers, ...found].sort(), thinned, plain: pile.plain + plain, unseen: 0 };
  }

  discard(pile: Pile, purpose: Wording): Pile {
    const held = pileSize(pile);
    if (held === 0) return pile;
    const [face] = held > 1 ? this.dice.givenFaces(1, { sides: held }, purpose) : [];
    if (face !== undefined && face <= pile.faceUp.length) return withoutFaceUp(pile, face - 1);
    // Cards that are face up came first, so a given face past them points at one that is face down.
    return this.explorer.branch(() => afterDiscard(pile, face === undefined));
  }

  hand(pile: Pile, needed?: Hand): Hand {
    const { explorer } = this;
    this.checkNotCounted();
    const hand = explorer.branch(() => {
      const { shown, plain } = explorer.position;
      // Cards that nobody has seen don't matter, however many were dealt to others.
      const known = this.piles.numberOf([pile, shown, plain, needed], START);
      this.handOdds[known] ??= this.handsOf(pile, needed);
      return this.handOdds[known];
    });
    this.putAway();
    return hand;
  }

  /** With `convert`, the odds of the path's result are those of the converted total, and it branches no further. */
  score(piles: readonly Scored[], convert?: (total: number) => number): number {
    let known = 0;
    const shares: Share[] = [];
    for (const { pile, score } of piles) {
      const shown = this.showJokers(pile);
      for (const card of this.turnUp(shown)) known += score(card);
      if (shown.plain > 0) shares.push({ count: shown.plain, score });
    }
    if (shares.length === 0) return known;
    const count = () => this.scores.count(this.pool(), shares);
    if (convert) this.explorer.conclude(count, known, convert);
    const total = convert ? known : known + this.explorer.branch(() => fromCounts(count()));
    this.putAway();
    return total;
  }

  private handsOf(pile: Pile, needed: Hand | undefined): Distribution<Hand> {
    const { explorer } = this;
    const tally = new Tally<Hand>(explorer.budget);
    explorer.eachPath(
      explorer.position,
      () => this.handsOnceShown(this.showJokers(pile), needed),
      ({ values, weights, denominator }, weight, whole) => {
        const common = whole * denominator;
        values.forEach((hand, place) => {
          tally.add(hand, START, weight * (weights[place] as bigint), common);
        });
      },
    );
    return tally.values();
  }

  private handsOnceShown(shown: Pile, needed: Hand | undefined): Distribution<Hand> {
    // With no card face down, looking at what is kept is quicker than counting.
    if (shown.plain === 0) {
      const hand = bestHand(this.turnUp(shown));
      return certain(needed && STRENGTH[hand] < STRENGTH[needed] ? "nothing" : (needed ?? hand));
    }
    const held = this.turnUp({ ...shown, thinned: shown.thinned.slice(1) });
    return this.hands.count(held, this.pool(), shown.plain, shown.thinned[0], needed);
  }

  /** All the cards of a pile but those face down. */
  private turnUp({ faceUp, jokers, thinned }: Pile): Card[] {
    const kept = thinned.flatMap(({ cards, kept }) =>
      this.explorer.branch(() => {
        this.explorer.budget.spend(Number(choose(cards.length, kept)) * valueCost(0));
        return uniform(choicesOf(cards, kept));
      }),
    );
    return [...faceUp, ...jokers, ...kept];
  }

  /** The plain cards that one still face down could be. It is the same list on every path that saw the same. */
  private pool(): readonly Card[] {
    const seen = this.explorer.position.shown.filter(isPlain);
    const pool = this.pools.get(String(seen)) ?? this.deck.filter((card) => isPlain(card) && !seen.includes(card));
    this.pools.set(String(seen), pool);
    return pool;
  }

  private jokersAmong(count: number): Distribution<Joker[]> {
    const { shown, plain } = this.explorer.position;
    const jokers = this.explorer.jokers.filter((joker) => !shown.includes(joker));
    return jokersAmong(count, this.deck.length - shown.length - plain, jokers);
  }

  private look(found: readonly Card[], morePlain: number): void {
    const { position } = this.explorer;
    const shown = found.length === 0 ? position.shown : [...position.shown, ...found].sort();
    const plain = position.plain + morePlain;
    if (shown.length + plain > position.dealt) throw new Error("A rule looked twice at the same cards");
    // That a card is no joker says nothing once they are all out.
    const isNews = this.explorer.jokers.some((joker) => !shown.includes(joker));
    this.explorer.position = advanced(position, { shown, plain: isNews ? plain : 0 });
  }

  /** Once cards are counted, what was seen of them no longer tells paths apart. */
  private putAway(): void {
    this.explorer.position = advanced(this.explorer.position, { counted: true, shown: [], plain: 0 });
  }

  private checkNotCounted(): void {
    if (this.explorer.position.counted) throw new Error("A rule went on with cards after counting a hand or a score");
  }
}

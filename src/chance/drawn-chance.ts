import { phrase, type Wording } from "../text/phrase.ts";
import type { Refusal } from "../text/refusal.ts";
import { type Card, DECK } from "./cards.ts";
import type { Chance, Fold, Given, Opening, Rounds, Scored } from "./chance.ts";
import { rollsAgain } from "./die.ts";
import { cardsAheadOfDie, checkedFace, deckRunOut, leftOver, needsDraw } from "./draw-refusals.ts";
import { type Expression, type Pool, purposeOf, valueWith } from "./expression/tree.ts";
import { type Faces, valueOn } from "./faces.ts";
import type { Generator } from "./generator.ts";
import {
  type Busts,
  type Fallen,
  type Handful,
  type Highest,
  highestOf,
  type OnFace,
  type Shown,
  throwHandful,
} from "./handful.ts";
import { type Pile, pileOf, withoutFaceUp } from "./pile.ts";
import { bestHand, type Hand } from "./poker.ts";
import { read, sumOf } from "./reading.ts";

/** One handful of dice, or of cards. */
export type Draw =
  | (Faces & { readonly faces: readonly number[]; readonly purpose: Wording })
  | { readonly cards: readonly Card[]; readonly purpose: Wording };

interface Options {
  /** Supplies what was not given. Without one, a missing draw is refused as `needs-draw`. */
  readonly generator: Generator | undefined;
  readonly onDraw?: (draw: Draw) => void;
  /** Set for a run of a simulation: the outcome fields being counted. */
  readonly estimating?: readonly string[];
}

const again = phrase("{purpose}, rolled again", "{purpose}, relance");

/** `places` and `among` are not worded: they say which dice of the handful roll again, so that each keeps its own. */
const rolledAgain = (values: { purpose: Wording; places: readonly number[]; among: number }) => again(values);

/** One run of a rule on actual faces and cards: those given first, then the generator's. */
export class DrawnChance implements Chance {
  /** How many faces and cards were drawn, given or not. */
  drawn = 0;
  private readonly given: Given;
  private readonly options: Options;
  private diceUsed = 0;
  private cardsUsed = 0;
  private deck: Card[] | undefined;
  private rolledBlind = false;

  constructor(given: Given, options: Options) {
    this.given = given;
    this.options = options;
  }

  /** Once the rule has run: the refusal for the given draws that it had no use for. */
  leftOver(): Refusal | undefined {
    return leftOver(this.given, this.diceUsed, this.cardsUsed);
  }

  die(sides: number, purpose: Wording): number {
    return this.faces(1, { sides }, purpose)[0] as number;
  }

  dice(count: number, sides: number, purpose: Wording): readonly number[] {
    return this.faces(count, { sides }, purpose);
  }

  sum(handful: Handful, purpose: Wording): number {
    return read(this.totals(handful, purpose), handful);
  }

  conclude(expression: Expression, onFall?: (pool: Pool, fallen: Fallen) => void): number {
    return valueWith(expression, (pool) => {
      if (!onFall) return this.sum(pool, purposeOf(pool));
      const shown: Shown[][] = [];
      const totals = this.totals(pool, purposeOf(pool), (die, face, rerolled) => {
        shown[die] ??= [];
        shown[die].push({ face, rerolled });
      });
      onFall(pool, { totals, shown });
      return read(totals, pool);
    });
  }

  highest(count: number, sides: number, busts: Busts, purpose: Wording): Highest {
    return highestOf(this.totals({ count, sides, aces: true }, purpose), busts);
  }

  rollWhile(face: number, sides: number, purpose: Wording): readonly number[] {
    const faces = [this.die(sides, purpose)];
    while (faces.at(-1) === face) faces.push(this.die(sides, purpose));
    return faces;
  }

  merge<Result>(block: () => Result): Result {
    return block();
  }

  fold<State, Item, Drawn, Result>({ start, over, draw, step, until, end }: Fold<State, Item, Drawn, Result>): Result {
    let [state, round] = [start, 0];
    for (; round < over.length && !until?.(state); round++) {
      const item = over[round] as Item;
      state = step(state, draw(item, round), item, round);
    }
    return end ? end(state, round) : (state as unknown as Result);
  }

  foldAfter<Aside, State, Item, Drawn, Result>(
    open: () => Opening<Aside, State>,
    rounds: Rounds<State, Item, Drawn, Result>,
  ) {
    const { start, aside } = open();
    return { aside, result: this.fold({ ...rounds, start }) };
  }

  wants(fields: readonly string[]): boolean {
    return this.options.estimating?.some((field) => fields.includes(field)) ?? true;
  }

  only<Result>(fields: readonly string[], skipped: Result, block: () => Result): Result {
    const givenLeft = this.diceUsed < this.given.dice.length || this.cardsUsed < this.given.cards.length;
    return this.wants(fields) || givenLeft ? block() : skipped;
  }

  card(purpose: Wording): Card {
    return this.deal(1, purpose).faceUp[0] as Card;
  }

  deal(count: number, purpose: Wording): Pile {
    const { generator, onDraw, estimating } = this.options;
    const { cards: givenCards, cardsOut } = this.given;
    const cards = givenCards.slice(this.cardsUsed, this.cardsUsed + count);
    if (estimating && this.rolledBlind && cards.length > 0) throw cardsAheadOfDie();
    this.cardsUsed += cards.length;
    if (cards.length < count) {
      this.deck ??= DECK.filter((card) => !cardsOut.includes(card) && !givenCards.includes(card));
      if (count - cards.length > this.deck.length) throw deckRunOut();
      if (!generator) throw needsDraw({ cards: count - cards.length, text: purpose });
      while (cards.length < count) cards.push(...this.deck.splice(generator.die(this.deck.length) - 1, 1));
    }
    this.drawn += count;
    if (count > 0) onDraw?.({ cards, purpose });
    return pileOf(cards);
  }

  showJokers(pile: Pile): Pile {
    return pile;
  }

  discard(pile: Pile, purpose: Wording): Pile {
    const held = pile.faceUp.length;
    return withoutFaceUp(pile, held > 1 ? this.die(held, purpose) - 1 : 0);
  }

  hand(pile: Pile): Hand {
    return bestHand(pile.faceUp);
  }

  score(piles: readonly Scored[]): number {
    return sumOf(piles.flatMap(({ pile, score }) => pile.faceUp.map((card) => score(card))));
  }

  scoreAs(_field: string, piles: readonly Scored[], convert: (total: number) => number): number {
    return convert(this.score(piles));
  }

  private faces(count: number, die: Faces, purpose: Wording): readonly number[] {
    const { generator, onDraw } = this.options;
    const { sides, faceValues } = die;
    // At its full length at once: a list that grows takes room for 17 faces.
    const faces = new Array<number>(count);
    let place = 0;
    while (place < count && this.diceUsed < this.given.dice.length) {
      faces[place++] = checkedFace(this.given.dice[this.diceUsed++] as number, die, purpose);
    }
    if (place < count) {
      if (!generator)
        throw needsDraw({ die: sides, ...(faceValues && { faceValues }), count: count - place, text: purpose });
      this.rolledBlind = true;
      while (place < count) faces[place++] = valueOn(die, generator.die(sides));
    }
    this.drawn += count;
    if (count > 0) onDraw?.({ sides, faceValues, faces, purpose });
    return faces;
  }

  private totals(handful: Handful, purpose: Wording, onFace?: OnFace): readonly number[] {
    if (!rollsAgain(handful)) return this.faces(handful.count, handful, purpose);
    const facesFor = (left: number, isAgain: boolean, places: readonly number[]) =>
      this.faces(left, handful, isAgain ? rolledAgain({ purpose, places, among: handful.count }) : purpose);
    return throwHandful(handful, facesFor, onFace).totals;
  }
}

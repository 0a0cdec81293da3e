import type { Refusal } from "../../text/refusal.ts";
import type { Chance, Given } from "../chance.ts";
import { deckRunOut, leftOver } from "../draw-refusals.ts";
import { Budget, reportCost, TooMuchWork } from "./budget.ts";
import { bitLength, type Distribution, mapValues, resolvedWeight } from "./distribution.ts";
import { ExactCards } from "./exact-cards.ts";
import { ExactDice } from "./exact-dice.ts";
import { Explorer } from "./explorer.ts";
import { foldStates } from "./fold.ts";
import { START } from "./position.ts";
import { Tally } from "./tally.ts";

/** At most one part in this many of a request's weight is left unresolved. */
const RESOLUTION = 1_000_000_000n;

/** What each draw may cut. The first serves unless a request has very many dice that roll again. */
const TAILS = [1e-11, 1e-14];

function exactChance(explorer: Explorer, field: string): Chance {
  const dice = new ExactDice(explorer);
  const cards = new ExactCards(explorer, dice);
  const die: Chance["die"] = (sides, purpose) => dice.sum({ count: 1, sides }, purpose);
  return {
    die,
    dice: (count, sides, purpose) => Array.from({ length: count }, () => die(sides, purpose)),
    sum: (handful, purpose) => dice.sum(handful, purpose),
    highest: (count, sides, busts, purpose) => dice.highest(count, sides, busts, purpose),
    rollWhile: (face, sides, purpose) => dice.rollWhile(face, sides, purpose),
    merge: (block) => explorer.resume(() => explorer.explore(block)),
    fold: (fold) => explorer.resume(() => foldStates(explorer, fold)),
    only: (fields, skipped, block) => (fields.includes(field) ? block() : explorer.drain(skipped, block)),
    card: () => cards.card(),
    deal: (count) => cards.deal(count),
    showJokers: (pile) => cards.showJokers(pile),
    discard: (pile, purpose) => cards.discard(pile, purpose),
    hand: (pile) => cards.hand(pile),
    score: (piles) => cards.score(piles),
  };
}

function explore<T>(explorer: Explorer, field: string, play: (chance: Chance) => T): Distribution<T> {
  const chance = exactChance(explorer, field);
  const tally = new Tally<T>(explorer.budget);
  let spare: Refusal | undefined;
  explorer.eachPath(
    explorer.position,
    () => play(chance),
    (value, weight, denominator) => {
      // Held back until the end: a later path may show that these are cards given ahead of their die.
      if (explorer.givenLeft)
        spare ??= leftOver(explorer.given, explorer.position.diceUsed, explorer.position.cardsUsed);
      tally.add(value, START, weight, denominator);
    },
  );
  if (spare) throw spare;
  return mapValues(tally.result(), ({ value }) => value);
}

/** The distribution of one outcome field, a number, word, boolean or null that `play` gives. */
export function exactDistribution<T>(given: Given, field: string, play: (chance: Chance) => T): Distribution<T> {
  const budget = new Budget();
  let deckRanOut = false;
  for (const tail of TAILS) {
    const explorer = new Explorer(given, tail, budget);
    const found = explore(explorer, field, play);
    budget.spend(found.values.length * reportCost(bitLength(found.denominator)));
    if (!explorer.hasTail && !explorer.deckRanOut) return found;
    const unresolved = found.denominator - resolvedWeight(found);
    if (unresolved * RESOLUTION <= found.denominator) return found;
    deckRanOut = explorer.deckRanOut;
  }
  throw deckRanOut ? deckRunOut() : new TooMuchWork();
}

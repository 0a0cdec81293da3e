import type { Refusal } from "../../text/refusal.ts";
import type { Chance, Fold, Given, Opening, Rounds } from "../chance.ts";
import { deckRunOut, leftOver } from "../draw-refusals.ts";
import { Budget, reportCost, TooMuchWork } from "./budget.ts";
import { mixtureOf } from "./conclusions.ts";
import { bitLength, type Distribution, type Found, mapValues, resolvedWeight } from "./distribution.ts";
import { ExactCards } from "./exact-cards.ts";
import { ExactDice } from "./exact-dice.ts";
import { type Conclusion, Explorer } from "./explorer.ts";
import { type AnyFold, Folder } from "./fold.ts";
import { resultsAfter } from "./openings.ts";
import { START } from "./position.ts";
import { Tally } from "./tally.ts";

/** At most one part in this many of a request's weight is left unresolved. */
const RESOLUTION = 1_000_000_000n;

/** What each draw may cut. The first serves unless a request has very many dice that roll again. */
const TAILS = [1e-11, 1e-14];

function exactChance(explorer: Explorer, field: string): Chance {
  const dice = new ExactDice(explorer);
  const folders = new Map<string, Folder>();
  const folderFor = (name: string | undefined) => {
    const folder = folders.get(name ?? "") ?? new Folder(explorer);
    if (name) folders.set(name, folder);
    return folder;
  };
  let deck: ExactCards | undefined;
  const cards = () => (deck ??= new ExactCards(explorer, dice));
  const die: Chance["die"] = (sides, purpose) => dice.sum({ count: 1, sides }, purpose);
  return {
    die,
    dice: (count, sides, purpose) => Array.from({ length: count }, () => die(sides, purpose)),
    sum: (handful, purpose) => dice.sum(handful, purpose),
    conclude: (expression) => dice.conclude(expression),
    highest: (count, sides, busts, purpose, marks) => dice.highest({ count, sides, aces: true }, busts, purpose, marks),
    rollWhile: (face, sides, purpose) => dice.rollWhile(face, sides, purpose),
    merge: (block) => explorer.resume(() => explorer.explore(block)),
    fold: <State, Item, Drawn, Result>(fold: Fold<State, Item, Drawn, Result>) =>
      explorer.resume(() => folderFor(fold.steady).resultsFrom(fold.start, fold as AnyFold)) as Result,
    foldAfter: <Aside, State, Item, Drawn, Result>(
      open: () => Opening<Aside, State>,
      rounds: Rounds<State, Item, Drawn, Result>,
    ) =>
      explorer.resume(() => resultsAfter(explorer, folderFor(rounds.steady), open, rounds as AnyFold)) as {
        aside: Aside;
        result: Result;
      },
    only: (fields, skipped, block) => (fields.includes(field) ? block() : explorer.drain(skipped, block)),
    wants: (fields) => fields.includes(field),
    card: () => cards().card(),
    deal: (count) => cards().deal(count),
    showJokers: (pile) => cards().showJokers(pile),
    discard: (pile, purpose) => cards().discard(pile, purpose),
    hand: (pile, needed) => cards().hand(pile, needed),
    score: (piles) => cards().score(piles),
    scoreAs: (name, piles, convert) => (name === field ? convert(cards().score(piles, convert)) : 0),
  };
}

function explore<T>(explorer: Explorer, field: string, play: (chance: Chance) => T): Distribution<T> {
  const chance = exactChance(explorer, field);
  const tally = new Tally<T | { conclusion: number }>(explorer.budget);
  const conclusions: Conclusion[] = [];
  let spare: Refusal | undefined;
  const endOf = (value: T) => {
    const { conclusion } = explorer;
    if (!conclusion) return value;
    explorer.conclusion = undefined;
    const known = conclusions.findIndex(({ odds, offset }) => odds === conclusion.odds && offset === conclusion.offset);
    return { conclusion: known < 0 ? conclusions.push(conclusion) - 1 : known };
  };
  explorer.eachPath(
    explorer.position,
    () => play(chance),
    (value, weight, denominator) => {
      // Held back until the end: a later path may show that these are cards given ahead of their die.
      if (explorer.givenLeft)
        spare ??= leftOver(explorer.given, explorer.position.diceUsed, explorer.position.cardsUsed);
      tally.add(endOf(value), START, weight, denominator);
    },
  );
  if (spare) throw spare;
  if (conclusions.length === 0) return tally.values() as Distribution<T>;
  const ends = tally.values() as Distribution<number | { conclusion: number }>;
  const concluded = mapValues(ends, (end) =>
    typeof end === "number" ? end : (conclusions[end.conclusion] as Conclusion),
  );
  return mixtureOf(concluded, explorer.budget) as Distribution<T>;
}

/** The distribution of one outcome field, a number, word, boolean or null that `play` gives. */
export function exactDistribution<T>(given: Given, field: string, play: (chance: Chance) => T): Found<T> {
  const budget = new Budget();
  let deckRanOut = false;
  for (const tail of TAILS) {
    const explorer = new Explorer(given, tail, budget);
    const found = explore(explorer, field, play);
    budget.spend(found.values.length * reportCost(bitLength(found.denominator)));
    if (!explorer.hasTail && !explorer.deckRanOut) return { ...found, unresolved: 0n };
    const unresolved = found.denominator - resolvedWeight(found);
    if (unresolved * RESOLUTION <= found.denominator) return { ...found, unresolved };
    deckRanOut = explorer.deckRanOut;
  }
  throw deckRanOut ? deckRunOut() : new TooMuchWork();
}

import { type Card, isJoker, isPlain, RANKS } from "../cards.ts";
import type { Thinned } from "../pile.ts";
import { HANDS, type Hand, ranksBySuit, STRENGTH, sizeOf, strengthOfRun, strengthOfSuit } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { type Marks, type Ways, waysUnder } from "./capped-hands.ts";
import { type Distribution, weighted } from "./distribution.ts";
import { diagramOf, RANK_SETS, type RankDiagram } from "./rank-diagram.ts";

const SET_UP_COST = 8e6;
const LOOK_UP_COST = 10_000;

/** Above every hand: the strength of what a suit can't hold. */
const IMPOSSIBLE = HANDS.length;

const NONE: Thinned = { cards: [], kept: 0 };

/** The strength of each set of ranks that has all of `held`, and otherwise only ranks of `free`. */
function strengthsBetween(held: number, free: number, strengthOf: typeof strengthOfRun, jokers: number): Uint8Array {
  const strengths = new Uint8Array(RANK_SETS).fill(IMPOSSIBLE);
  for (let drawn = free; ; drawn = (drawn - 1) & free) {
    strengths[held | drawn] = strengthOf(held | drawn, jokers);
    if (drawn === 0) return strengths;
  }
}

/** The ways to hold one suit, when nothing ties it to the others. */
function waysInSuit(strengths: Uint8Array, strength: number, marked: number, stride: number): Ways {
  const ways = new Float64Array((RANKS.length + 1) * stride);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) {
    if ((strengths[ranks] as number) <= strength) (ways[sizeOf(ranks) * stride + sizeOf(ranks & marked)] as number)++;
  }
  return ways;
}

function together(first: Ways, second: Ways): Ways {
  const ways = new Float64Array(first.length + second.length);
  for (let one = 0; one < first.length; one++) {
    for (let other = 0; other < second.length; other++) {
      (ways[one + other] as number) += (first[one] as number) * (second[other] as number);
    }
  }
  return ways;
}

/** What `make` gives for each suit. It is called once for suits with the same key. */
function bySuit<T>(keys: readonly unknown[], make: (suit: number) => T): T[] {
  const made: T[] = [];
  for (const [suit, key] of keys.entries()) made.push(made[keys.indexOf(key)] ?? make(suit));
  return made;
}

/** For each hand, the ways to hold none better, for every number of plain cards at once. */
function waysAtMost(held: number[], free: number[], marks: Marks, jokers: number, budget: Budget): Ways[] {
  budget.spend(SET_UP_COST);
  const keys = held.map((ranks, suit) => `${ranks} ${free[suit]} ${marks.ranks[suit]}`);
  const suits = bySuit(keys, (suit) =>
    strengthsBetween(held[suit] as number, free[suit] as number, strengthOfSuit, jokers),
  );
  const runs = strengthsBetween(0, RANK_SETS - 1, strengthOfRun, jokers);
  const [noFlush, noStraightFlush] = [diagramOf(suits, STRENGTH.nothing), diagramOf(suits, STRENGTH.flush)];
  const [noStraight, anyRun] = [diagramOf([runs], STRENGTH.nothing), diagramOf([runs], STRENGTH.straight)];
  return HANDS.map((_, strength) => {
    if (strength >= STRENGTH.four) {
      const ways = (suit: number) =>
        waysInSuit(suits[suit] as Uint8Array, strength, marks.ranks[suit] as number, marks.stride);
      return bySuit(keys, ways).reduce(together);
    }
    const run: RankDiagram = strength < STRENGTH.straight ? noStraight : anyRun;
    return waysUnder(
      { strength, jokers, suits: strength < STRENGTH.flush ? noFlush : noStraightFlush, run },
      marks,
      budget,
    );
  });
}

/** Counts poker hands without dealing them. Paths that differ only by their number of cards share one count. */
export class HandCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<string, Ways[]>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The best hands made by `held`, by what is kept of `thinned`, and by `count` more of the plain cards in `pool`. */
  count(held: readonly Card[], pool: readonly Card[], count: number, thinned = NONE): Distribution<Hand> {
    this.budget.spend(LOOK_UP_COST);
    const [heldRanks, jokers] = [ranksBySuit(held), held.filter(isJoker).length];
    const marks = { ranks: ranksBySuit(thinned.cards), stride: thinned.cards.length + 1 };
    const freeRanks = ranksBySuit(pool).map((ranks, suit) => ranks | (marks.ranks[suit] as number));
    const key = `${heldRanks} ${freeRanks} ${marks.ranks} ${jokers}`;
    const counts = this.counted.get(key) ?? waysAtMost(heldRanks, freeRanks, marks, jokers, this.budget);
    this.counted.set(key, counts);

    const place = (held.filter(isPlain).length + thinned.kept + count) * marks.stride + thinned.kept;
    const atMost = (strength: number) => BigInt(counts[strength]?.[place] ?? 0);
    const entries = HANDS.map((hand, strength) => [hand, atMost(strength) - atMost(strength - 1)] as const);
    return weighted(entries, atMost(HANDS.length - 1));
  }
}

import { type Card, isPlain, RANKS } from "../cards.ts";
import type { Thinned } from "../pile.ts";
import { HANDS, type Hand, ranksBySuit, STRENGTH, sizeOf, strengthOfRun, strengthOfSuit } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { type Ways, waysUnder } from "./capped-hands.ts";
import { type Distribution, weighted } from "./distribution.ts";
import { diagramOf, type Family, RANK_SETS } from "./rank-diagram.ts";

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

/** For each hand from four of a kind up, the ways to hold one suit that makes none better. */
function waysInSuit({ strengths, marked }: Family, stride: number): Ways[] {
  const length = (RANKS.length + 1) * stride;
  const ways = new Float64Array((IMPOSSIBLE + 1) * length);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) {
    (ways[(strengths[ranks] as number) * length + sizeOf(ranks) * stride + sizeOf(ranks & marked)] as number)++;
  }
  for (let place = length; place < ways.length; place++) (ways[place] as number) += ways[place - length] as number;
  return HANDS.map((_, strength) => ways.subarray(strength * length, (strength + 1) * length)).slice(STRENGTH.four);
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
function waysAtMost(held: number[], free: number[], marks: number[], jokers: number, budget: Budget): Ways[] {
  budget.spend(SET_UP_COST);
  const room: Float64Array[] = [];
  const stride = 1 + marks.reduce((count, ranks) => count + sizeOf(ranks), 0);
  const keys = held.map((ranks, suit) => `${ranks} ${free[suit]} ${marks[suit]}`);
  const suits = bySuit(keys, (suit): Family => {
    const marked = marks[suit] as number;
    const strengths = strengthsBetween(held[suit] as number, (free[suit] as number) | marked, strengthOfSuit, jokers);
    return { strengths, marked };
  });
  const runs = { strengths: strengthsBetween(0, RANK_SETS - 1, strengthOfRun, jokers), marked: 0 };
  const run = diagramOf([runs], STRENGTH.nothing);
  const between = (weakest: number, strongest: number) =>
    waysUnder({ weakest, strongest, jokers, suits: diagramOf(suits, strongest), run, stride }, room, budget);
  // From four of a kind up, nothing ties a suit to the others.
  const apart = bySuit(keys, (suit) => waysInSuit(suits[suit] as Family, stride));
  return [
    ...between(STRENGTH.nothing, STRENGTH.straight),
    ...between(STRENGTH.flush, STRENGTH["full-house"]),
    ...HANDS.slice(STRENGTH.four).map((_, above) => apart.map((ways) => ways[above] as Ways).reduce(together)),
  ];
}

/**
 * Counts poker hands without dealing them. Paths that differ only by their number of cards, from the very same
 * pool, share one count.
 */
export class HandCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<readonly Card[], Map<string, Ways[]>>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The best hands made by `held`, by what is kept of `thinned`, and by `count` more of the plain cards in `pool`. */
  count(held: readonly Card[], pool: readonly Card[], count: number, thinned = NONE): Distribution<Hand> {
    this.budget.spend(LOOK_UP_COST);
    const byCards = this.counted.get(pool) ?? new Map<string, Ways[]>();
    this.counted.set(pool, byCards);
    const [plain, marked] = [held.filter(isPlain), thinned.cards];
    const jokers = held.length - plain.length;
    const key = `${plain.sort()} ${marked} ${jokers}`;
    const counts =
      byCards.get(key) ?? waysAtMost(ranksBySuit(plain), ranksBySuit(pool), ranksBySuit(marked), jokers, this.budget);
    byCards.set(key, counts);

    const place = (plain.length + thinned.kept + count) * (marked.length + 1) + thinned.kept;
    const atMost = (strength: number) => BigInt(counts[strength]?.[place] ?? 0);
    const entries = HANDS.map((hand, strength) => [hand, atMost(strength) - atMost(strength - 1)] as const);
    return weighted(entries, atMost(HANDS.length - 1));
  }
}

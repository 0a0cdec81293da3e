import { type Card, isPlain, RANKS } from "../cards.ts";
import type { Thinned } from "../pile.ts";
import { HANDS, type Hand, NO_FLUSH, NO_LIMIT, NO_ROYAL, NO_RUN, ranksBySuit, STRENGTH, sizeOf } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { type Ways, waysUnder } from "./capped-hands.ts";
import { type Distribution, weighted } from "./distribution.ts";
import { diagramOf, END, type RankDiagram } from "./rank-diagram.ts";

const SET_UP_COST = 5e5;
const LOOK_UP_COST = 10_000;

const NONE: Thinned = { cards: [], kept: 0 };
const ANY_RANKS = { held: 0, free: (1 << RANKS.length) - 1, marked: 0 };

/** Hands that are counted together, and what no suit may then make. */
const BANDS = [
  { weakest: STRENGTH.nothing, strongest: STRENGTH.straight, limit: NO_FLUSH },
  { weakest: STRENGTH.flush, strongest: STRENGTH["full-house"], limit: NO_RUN },
  { weakest: STRENGTH.four, strongest: STRENGTH.four, limit: NO_RUN },
  { weakest: STRENGTH["straight-flush"], strongest: STRENGTH["straight-flush"], limit: NO_ROYAL },
  { weakest: STRENGTH["royal-flush"], strongest: STRENGTH["royal-flush"], limit: NO_LIMIT },
];

/** The ways to hold four suits, when nothing ties one to the others. */
function waysApart({ roots, next }: RankDiagram, stride: number): Ways {
  const bySuit = new Map<number, Ways>();
  for (const root of new Set(roots)) bySuit.set(root, waysInSuit(root, next, stride));
  return roots.map((root) => bySuit.get(root) as Ways).reduce(together);
}

function waysInSuit(root: number, next: RankDiagram["next"], stride: number): Ways {
  const length = (RANKS.length + 1) * stride;
  let ways = new Float64Array((root + 1) * length);
  ways[root * length] = 1;
  next.forEach((nodes, rank) => {
    const after = new Float64Array(((next[rank + 1]?.length ?? 3 * (END + 1)) / 3) * length);
    for (let node = 1; node * length < ways.length; node++) {
      const without = (nodes[3 * node] as number) * length;
      const withIt = (nodes[3 * node + 1] as number) * length + stride + (nodes[3 * node + 2] as number);
      for (let place = 0; place < (rank + 1) * stride; place++) {
        const count = ways[node * length + place] as number;
        if (count === 0) continue;
        (after[without + place] as number) += count;
        (after[withIt + place] as number) += count;
      }
    }
    ways = after;
  });
  return ways.subarray(END * length);
}

function together(first: Ways, second: Ways): Ways {
  const ways = new Float64Array(first.length + second.length - 1);
  for (let one = 0; one < first.length; one++) {
    for (let other = 0; other < second.length && first[one] !== 0; other++) {
      (ways[one + other] as number) += (first[one] as number) * (second[other] as number);
    }
  }
  return ways;
}

/** The ways to hold no hand better than a strength, for every number of plain cards at once. */
type WaysAtMost = (strength: number) => Ways;

/** Each strength is counted when it is first asked for, with those that come at no further cost. */
function waysAtMost(held: number[], free: number[], marks: number[], jokers: number, budget: Budget): WaysAtMost {
  const room: Float64Array[] = [];
  const stride = 1 + marks.reduce((count, ranks) => count + sizeOf(ranks), 0);
  const families = held.map((ranks, suit) => ({
    held: ranks,
    free: free[suit] as number,
    marked: marks[suit] as number,
  }));
  const known: Ways[] = [];
  return (strength) => {
    if (known[strength]) return known[strength];
    budget.spend(SET_UP_COST);
    const { weakest, strongest, limit } = BANDS.find(
      ({ strongest }) => strength <= strongest,
    ) as (typeof BANDS)[number];
    const suits = diagramOf(families, limit, jokers);
    // From four of a kind up, nothing ties a suit to the others.
    const run =
      strongest < STRENGTH.four && diagramOf([ANY_RANKS], weakest < STRENGTH.straight ? NO_RUN : NO_LIMIT, jokers);
    const found = run
      ? waysUnder({ weakest, strongest, jokers, suits, run, stride }, room, budget)
      : [waysApart(suits, stride)];
    for (const [above, ways] of found.entries()) known[weakest + above] = ways;
    return found[strength - weakest] as Ways;
  };
}

/**
 * Counts poker hands without dealing them. Paths that differ only by their number of cards, from the very same
 * pool, share one count.
 */
export class HandCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<readonly Card[], Map<string, WaysAtMost>>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /**
   * The best hands made by `held`, by what is kept of `thinned`, and by `count` more of the plain cards in `pool`.
   * With `needed`, they are only that hand, for it or better, and `nothing`.
   */
  count(
    held: readonly Card[],
    pool: readonly Card[],
    count: number,
    thinned = NONE,
    needed?: Hand,
  ): Distribution<Hand> {
    this.budget.spend(LOOK_UP_COST);
    const byCards = this.counted.get(pool) ?? new Map<string, WaysAtMost>();
    this.counted.set(pool, byCards);
    const [plain, marked] = [held.filter(isPlain), thinned.cards];
    const jokers = held.length - plain.length;
    const key = `${plain.sort()} ${marked} ${jokers}`;
    const counts =
      byCards.get(key) ?? waysAtMost(ranksBySuit(plain), ranksBySuit(pool), ranksBySuit(marked), jokers, this.budget);
    byCards.set(key, counts);

    const place = (plain.length + thinned.kept + count) * (marked.length + 1) + thinned.kept;
    const below = (strength: number) => (strength === 0 ? 0 : (counts(strength - 1)[place] ?? 0));
    const hands: readonly Hand[] = needed ? ["nothing", needed] : HANDS;
    const floors = [...hands.map((hand) => below(STRENGTH[hand])), below(HANDS.length)];
    const entries = hands.map(
      (hand, at) => [hand, BigInt((floors[at + 1] as number) - (floors[at] as number))] as const,
    );
    return weighted(entries, BigInt(floors.at(-1) as number));
  }
}

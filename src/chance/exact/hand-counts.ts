import { type Card, isPlain, RANKS } from "../cards.ts";
import type { Thinned } from "../pile.ts";
import {
  HANDS,
  type Hand,
  NO_FLUSH,
  NO_LIMIT,
  NO_ROYAL,
  NO_RUN,
  type RankLimit,
  ranksBySuit,
  STRENGTH,
  sizeOf,
} from "../poker.ts";
import type { Budget } from "./budget.ts";
import { type Ways, waysUnder } from "./capped-hands.ts";
import { type Distribution, withoutZeros } from "./distribution.ts";
import { diagramOf, type RankDiagram } from "./rank-diagram.ts";
import { waysApart } from "./suits-apart.ts";

const SET_UP_COST = 5e5;
const LOOK_UP_COST = 30_000;

const NONE: Thinned = { cards: [], kept: 0 };
const ANY_RANKS = { held: 0, free: (1 << RANKS.length) - 1, marked: 0 };

/** Hands that are counted together. */
interface Band {
  readonly weakest: number;
  readonly strongest: number;
  /** What no suit may make. */
  readonly inSuit: RankLimit;
  /** What the suits may make together. From four of a kind up, nothing ties one to the others. */
  readonly inAll?: RankLimit;
}

const BANDS: readonly Band[] = [
  { weakest: STRENGTH.nothing, strongest: STRENGTH.straight, inSuit: NO_FLUSH, inAll: NO_RUN },
  { weakest: STRENGTH.flush, strongest: STRENGTH["full-house"], inSuit: NO_RUN, inAll: NO_LIMIT },
  { weakest: STRENGTH.four, strongest: STRENGTH.four, inSuit: NO_RUN },
  { weakest: STRENGTH["straight-flush"], strongest: STRENGTH["straight-flush"], inSuit: NO_ROYAL },
  { weakest: STRENGTH["royal-flush"], strongest: STRENGTH["royal-flush"], inSuit: NO_LIMIT },
];

/** The ways to hold no hand better than a strength, for every number of plain cards at once. */
type WaysAtMost = (strength: number) => Ways;

const partOfDiagram = ({ roots, next }: RankDiagram, start: number, end?: number): RankDiagram => ({
  roots: roots.slice(start, end),
  next,
});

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
  const diagrams = new Map<RankLimit, RankDiagram>();
  // The ranks of all suits together come after the four suits, and share their nodes where no card is known.
  const diagramWithin = (limit: RankLimit) => {
    const diagram = diagrams.get(limit) ?? diagramOf([...families, ANY_RANKS], limit, jokers);
    diagrams.set(limit, diagram);
    return diagram;
  };
  return (strength) => {
    if (known[strength]) return known[strength];
    budget.spend(SET_UP_COST);
    const { weakest, strongest, inSuit, inAll } = BANDS.find((band) => strength <= band.strongest) as Band;
    const suits = partOfDiagram(diagramWithin(inSuit), 0, families.length);
    const run = inAll && partOfDiagram(diagramWithin(inAll), families.length);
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
    const all = below(HANDS.length);
    const weights: bigint[] = [];
    // From the top: the longest count comes before the shorter ones, which then run on code that is warm.
    for (let at = hands.length - 1, ceiling = all; at >= 0; at--) {
      const floor = below(STRENGTH[hands[at] as Hand]);
      weights[at] = BigInt(ceiling - floor);
      ceiling = floor;
    }
    return withoutZeros({ values: hands, weights, denominator: BigInt(all) });
  }
}

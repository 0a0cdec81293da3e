import type { Card } from "../cards.ts";
import { sumOf } from "../handful.ts";
import type { Budget } from "./budget.ts";
import { choose, type Distribution, weighted } from "./distribution.ts";

export interface Share {
  /** How many cards this pile gets from the pool. */
  readonly count: number;
  readonly score: (card: Card) => number;
}

const STEP_COST = 120;

/** Every way to hand out at most `size` alike cards to piles that have `room` left. */
function* handOuts(size: number, room: readonly number[]): Generator<{ taken: number[]; ways: bigint }> {
  const [first, ...others] = room;
  if (first === undefined) {
    yield { taken: [], ways: 1n };
    return;
  }
  for (let taken = 0; taken <= Math.min(first, size); taken++) {
    for (const rest of handOuts(size - taken, others)) {
      yield { taken: [taken, ...rest.taken], ways: choose(size, taken) * rest.ways };
    }
  }
}

/** Cards that score alike in every pile. */
interface Class {
  readonly scores: readonly number[];
  readonly size: number;
}

/** The smallest scores come first: their sums often coincide, which keeps the totals few for longer. */
function classesOf(pool: readonly Card[], shares: readonly Share[]): Class[] {
  const classes = new Map<string, Class>();
  for (const card of pool) {
    const scores = shares.map(({ score }) => score(card));
    classes.set(String(scores), { scores, size: (classes.get(String(scores))?.size ?? 0) + 1 });
  }
  return [...classes.values()].sort((first, second) => (first.scores[0] as number) - (second.scores[0] as number));
}

/** The deals so far that leave the piles the same room, with the weight of each total. */
interface Deals {
  readonly room: readonly number[];
  readonly totals: Map<number, { weight: bigint }>;
}

function withClass(all: readonly Deals[], { scores, size }: Class, cardsLeft: number, budget: Budget): Deals[] {
  const next = new Map<string, Deals>();
  for (const { room, totals } of all) {
    for (const { taken, ways } of handOuts(size, room)) {
      const roomLeft = room.map((places, pile) => places - (taken[pile] as number));
      if (sumOf(roomLeft) > cardsLeft) continue;
      budget.spend((totals.size + 10) * STEP_COST);
      const gain = sumOf(taken.map((count, pile) => count * (scores[pile] as number)));
      const deals = next.get(String(roomLeft)) ?? { room: roomLeft, totals: new Map() };
      next.set(String(roomLeft), deals);
      totals.forEach(({ weight }, total) => {
        const known = deals.totals.get(total + gain);
        if (known) known.weight += weight * ways;
        else deals.totals.set(total + gain, { weight: weight * ways });
      });
    }
  }
  return [...next.values()];
}

function totalScores(classes: readonly Class[], counts: readonly number[], budget: Budget): Distribution<number> {
  let all: Deals[] = [{ room: counts, totals: new Map([[0, { weight: 1n }]]) }];
  let cardsLeft = sumOf(classes.map(({ size }) => size));
  for (const alike of classes) {
    cardsLeft -= alike.size;
    all = withClass(all, alike, cardsLeft, budget);
  }
  const entries = all.flatMap(({ totals }) => Array.from(totals, ([total, { weight }]) => [total, weight] as const));
  return weighted(
    entries,
    entries.reduce((sum, [, weight]) => sum + weight, 0n),
  );
}

/** Counts the total scores of piles. It goes through the classes of cards that score alike, not the cards. */
export class ScoreCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<string, Distribution<number>>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  count(pool: readonly Card[], shares: readonly Share[]): Distribution<number> {
    const [classes, counts] = [classesOf(pool, shares), shares.map(({ count }) => count)];
    const key = JSON.stringify([classes, counts]);
    const totals = this.counted.get(key) ?? totalScores(classes, counts, this.budget);
    this.counted.set(key, totals);
    return totals;
  }
}

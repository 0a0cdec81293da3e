import { type Card, isJoker, isPlain, RANKS } from "../cards.ts";
import { HANDS, type Hand, ranksBySuit, STRENGTH, sizeOf, strengthOfRun, strengthOfSuit } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { type Ways, waysUnder } from "./capped-hands.ts";
import { type Distribution, weighted } from "./distribution.ts";
import { diagramOf, RANK_SETS } from "./rank-diagram.ts";

const SET_UP_COST = 8e6;
const LOOK_UP_COST = 10_000;

/** Above every hand: the strength of what a suit can't hold. */
const IMPOSSIBLE = HANDS.length;

/** The strength of each set of ranks that has all of `held`, and otherwise only ranks of `free`. */
function strengthsBetween(held: number, free: number, strengthOf: (ranks: number) => number): Uint8Array {
  const strengths = new Uint8Array(RANK_SETS).fill(IMPOSSIBLE);
  for (let drawn = free; ; drawn = (drawn - 1) & free) {
    strengths[held | drawn] = strengthOf(held | drawn);
    if (drawn === 0) return strengths;
  }
}

function allowedUpTo(strengths: Uint8Array, strength: number): Uint8Array {
  const allowed = new Uint8Array(RANK_SETS);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) allowed[ranks] = (strengths[ranks] as number) <= strength ? 1 : 0;
  return allowed;
}

/** The ways to add one more suit, when nothing ties it to the others. */
function withSuit(ways: Ways, allowed: Uint8Array): Ways {
  const inSuit: Ways = Array(RANKS.length + 1).fill(0);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) if (allowed[ranks]) (inSuit[sizeOf(ranks)] as number)++;
  return Array.from({ length: ways.length + RANKS.length }, (_, size) =>
    inSuit.reduce((sum, count, taken) => sum + count * (ways[size - taken] ?? 0), 0),
  );
}

/** For each hand, the ways to hold none better, for every number of plain cards at once. */
function waysAtMost(held: readonly number[], free: readonly number[], jokers: number, budget: Budget): Ways[] {
  budget.spend(SET_UP_COST);
  const suits = held.map((ranks, suit) =>
    strengthsBetween(ranks, free[suit] as number, (all) => strengthOfSuit(all, jokers)),
  );
  const runs = strengthsBetween(0, RANK_SETS - 1, (all) => strengthOfRun(all, jokers));
  return HANDS.map((_, strength) => {
    const allowed = suits.map((strengths) => allowedUpTo(strengths, strength));
    if (strength >= STRENGTH.four) return allowed.reduce(withSuit, [1]);
    const run = diagramOf([allowedUpTo(runs, strength)]);
    return waysUnder({ strength, jokers, suits: diagramOf(allowed), run }, budget);
  });
}

/** Counts poker hands without dealing them. Paths that differ only by their number of cards share one count. */
export class HandCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<string, Ways[]>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** The best hands made by `held` and `count` more of the plain cards in `pool`. */
  count(held: readonly Card[], pool: readonly Card[], count: number): Distribution<Hand> {
    this.budget.spend(LOOK_UP_COST);
    const [heldRanks, freeRanks, jokers] = [ranksBySuit(held), ranksBySuit(pool), held.filter(isJoker).length];
    const key = `${heldRanks} ${freeRanks} ${jokers}`;
    const counts = this.counted.get(key) ?? waysAtMost(heldRanks, freeRanks, jokers, this.budget);
    this.counted.set(key, counts);

    const size = held.filter(isPlain).length + count;
    const atMost = (strength: number) => BigInt(counts[strength]?.[size] ?? 0);
    const entries = HANDS.map((hand, strength) => [hand, atMost(strength) - atMost(strength - 1)] as const);
    return weighted(entries, atMost(HANDS.length - 1));
  }
}

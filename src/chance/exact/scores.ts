import type { Card } from "../cards.ts";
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

/** The total score of piles dealt from a pool. It goes through the classes of cards that score alike, not the cards. */
export function totalScores(pool: readonly Card[], shares: readonly Share[], budget: Budget): Distribution<number> {
  const classes = new Map<string, { scores: number[]; size: number }>();
  for (const card of pool) {
    const scores = shares.map(({ score }) => score(card));
    classes.set(String(scores), { scores, size: (classes.get(String(scores))?.size ?? 0) + 1 });
  }

  const counts = shares.map(({ count }) => count);
  let states = new Map([[String(counts), { room: counts, totals: new Map([[0, 1n]]) }]]);
  let cardsLeft = pool.length;
  // Low scores first, so that the totals stay few for as long as they can.
  const rising = [...classes.values()].sort((first, second) => (first.scores[0] ?? 0) - (second.scores[0] ?? 0));
  for (const { scores, size } of rising) {
    cardsLeft -= size;
    const next: typeof states = new Map();
    for (const { room, totals } of states.values()) {
      for (const { taken, ways } of handOuts(size, room)) {
        const roomLeft = room.map((places, pile) => places - (taken[pile] as number));
        if (roomLeft.reduce((sum, places) => sum + places, 0) > cardsLeft) continue;
        budget.spend((totals.size + 10) * STEP_COST);
        const gain = taken.reduce((sum, count, pile) => sum + count * (scores[pile] as number), 0);
        const state = next.get(String(roomLeft)) ?? { room: roomLeft, totals: new Map<number, bigint>() };
        next.set(String(roomLeft), state);
        for (const [total, weight] of totals) {
          state.totals.set(total + gain, (state.totals.get(total + gain) ?? 0n) + weight * ways);
        }
      }
    }
    states = next;
  }
  const totals = [...states.values()].flatMap((state) => [...state.totals]);
  return weighted(
    totals,
    totals.reduce((sum, [, weight]) => sum + weight, 0n),
  );
}

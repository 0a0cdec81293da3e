import type { Card, PlainCard } from "../cards.ts";
import type { Hand } from "../poker.ts";
import { type Budget, TooMuchWork } from "./budget.ts";
import type { Distribution } from "./distribution.ts";

/** The best hands made by `held` and `count` more cards from `pool`. */
export function countHands(
  _held: readonly Card[],
  _pool: readonly PlainCard[],
  _count: number,
  _budget: Budget,
): Distribution<Hand> {
  throw new TooMuchWork();
}

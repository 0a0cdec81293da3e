import type { Joker } from "../cards.ts";
import { certain, type Distribution, partOf } from "./distribution.ts";

/** The ways to place so many jokers, which nobody has found, among the cards that they could be. */
export const placings = (jokers: number, left: number): number =>
  jokers === 0 ? 1 : left * (left - 1) ** (jokers - 1);

/** Which of `jokers` are among `count` of the `left` cards that they could be. Each in turn takes one of the places. */
export function jokersAmong(count: number, left: number, jokers: Joker[]): Distribution<Joker[]> {
  if (jokers.length === 0) return certain([]);
  const others = left - count;
  const all =
    jokers.length === 1
      ? { values: [[], jokers], ways: [others, count] }
      : {
          values: [[], jokers.slice(0, 1), jokers.slice(1), jokers],
          ways: [others * (others - 1), count * others, count * others, count * (count - 1)],
        };
  const found = {
    values: all.values,
    weights: all.ways.map(BigInt),
    denominator: BigInt(placings(jokers.length, left)),
  };
  return all.ways.includes(0) ? partOf(found, (_, place) => all.ways[place] !== 0) : found;
}

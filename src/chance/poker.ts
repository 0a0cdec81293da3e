import { type Card, isJoker, RANKS, rankOf, SUITS, suitOf } from "./cards.ts";

/** Lowest first. `jacks` is a pair of jacks or better. */
export const HANDS = [
  "nothing",
  "pair",
  "jacks",
  "two-pair",
  "three",
  "straight",
  "flush",
  "full-house",
  "four",
  "straight-flush",
  "royal-flush",
] as const;

export type Hand = (typeof HANDS)[number];

// A set of ranks is a mask, with the 2 in its lowest bit.
const ROYAL = 0b1111100000000;
const ACE_LOW = 0b1000000001111;
const STRAIGHTS = [ACE_LOW, ...Array.from({ length: 9 }, (_, lowest) => 0b11111 << lowest)];
const JACK = RANKS.indexOf("J");

function size(ranks: number): number {
  let count = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The best hand of five cards or fewer among any number held. Jokers are wild, and five of a kind is `four`. */
export function bestHand(held: readonly Card[]): Hand {
  let jokers = 0;
  const suits = [0, 0, 0, 0];
  const copies: number[] = Array(RANKS.length).fill(0);
  for (const card of held) {
    if (isJoker(card)) {
      jokers++;
      continue;
    }
    const [rank, suit] = [RANKS.indexOf(rankOf(card)), SUITS.indexOf(suitOf(card))];
    suits[suit] = (suits[suit] ?? 0) | (1 << rank);
    copies[rank] = (copies[rank] ?? 0) + 1;
  }
  const completes = (ranks: number, wanted: number) => size(ranks & wanted) + jokers >= 5;
  const hasStraight = (ranks: number) => STRAIGHTS.some((straight) => completes(ranks, straight));
  const [most = 0, second = 0] = copies.toSorted((a, b) => b - a);

  if (suits.some((ranks) => completes(ranks, ROYAL))) return "royal-flush";
  if (suits.some(hasStraight)) return "straight-flush";
  if (most + jokers >= 4) return "four";
  if (Math.max(0, 3 - most) + Math.max(0, 2 - second) <= jokers) return "full-house";
  if (suits.some((ranks) => size(ranks) + jokers >= 5)) return "flush";
  if (hasStraight(suits.reduce((all, ranks) => all | ranks))) return "straight";
  if (most + jokers >= 3) return "three";
  if (second >= 2) return "two-pair";
  if (copies.slice(JACK).some((count) => count + jokers >= 2)) return "jacks";
  return most + jokers >= 2 ? "pair" : "nothing";
}

import { type Card, DECK, isJoker, RANKS, SUITS } from "./cards.ts";

/** Lowest first. A pair from jacks up ranks apart, as `jacks`. */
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

/** A hand's place in `HANDS`. */
export const STRENGTH = Object.fromEntries(HANDS.map((hand, place) => [hand, place])) as Record<Hand, number>;

// A set of ranks is a mask, with the ace in its lowest bit, then the 2, and so on up to the king.
const ROYAL = 0b1111000000001;
const COURT = 0b1110000000001;
/** From the ace up to the 10. */
const STRAIGHT_STARTS = 0b1111111111;
const PLACES = new Map(DECK.map((card, place) => [card, place]));

/** How many of the lowest 16 bits are set, added up in pairs, then in fours. */
export function sizeOf(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  return (fours & 15) + ((fours >> 4) & 15) + ((fours >> 8) & 15) + (fours >> 12);
}

/** The ranks held in each suit. */
export function ranksBySuit(cards: readonly Card[]): number[] {
  const suits = SUITS.map(() => 0);
  for (const card of cards) {
    if (isJoker(card)) continue;
    const place = PLACES.get(card) as number;
    const suit = Math.floor(place / RANKS.length);
    suits[suit] = (suits[suit] as number) | (1 << ((place + 1) % RANKS.length));
  }
  return suits;
}

// The three ways to make a hand. Each gives a strength that no further card can lower.

/** From the ranks held, whatever their suits. */
function strengthOfRun(ranks: number, jokers: number): number {
  // A bit for each rank that may start a straight, set while so many of the ranks from there on, at most, are missing.
  const withHighAce = ranks | ((ranks & 1) << RANKS.length);
  let none = STRAIGHT_STARTS;
  let one = STRAIGHT_STARTS;
  let two = STRAIGHT_STARTS;
  for (let above = 0; above < 5; above++) {
    const held = withHighAce >> above;
    two = (two & held) | one;
    one = (one & held) | none;
    none &= held;
  }
  return (jokers === 0 ? none : jokers === 1 ? one : two) === 0 ? STRENGTH.nothing : STRENGTH.straight;
}

/** From the ranks held in one suit. */
function strengthOfSuit(ranks: number, jokers: number): number {
  if (sizeOf(ranks) + jokers < 5) return STRENGTH.nothing;
  if (sizeOf(ranks & ROYAL) + jokers >= 5) return STRENGTH["royal-flush"];
  return strengthOfRun(ranks, jokers) === STRENGTH.straight ? STRENGTH["straight-flush"] : STRENGTH.flush;
}

/** From the copies of the rank at bit `rank`, and the most copies of any rank before it. */
export function strengthOfCopies(rank: number, copies: number, mostBefore: number, jokers: number): number {
  const most = Math.max(copies, mostBefore);
  const second = Math.min(copies, mostBefore);
  if (most + jokers >= 4) return STRENGTH.four;
  if (3 - most + Math.max(0, 2 - second) <= jokers) return STRENGTH["full-house"];
  if (most + jokers >= 3) return STRENGTH.three;
  if (second >= 2) return STRENGTH["two-pair"];
  if (copies + jokers < 2) return STRENGTH.nothing;
  return (COURT >> rank) & 1 ? STRENGTH.jacks : STRENGTH.pair;
}

/** A hand that a set of ranks must not make, for counting such sets rank by rank. */
export interface RankLimit {
  readonly allows: (ranks: number, jokers: number) => boolean;
  /** Of some ranks before `rank`, the least that `allows` still needs to know, as ranks before it too. */
  readonly recall: (ranks: number, rank: number) => number;
}

export const NO_FLUSH: RankLimit = {
  allows: (ranks, jokers) => strengthOfSuit(ranks, jokers) < STRENGTH.flush,
  recall: (ranks) => (1 << sizeOf(ranks)) - 1,
};
export const NO_RUN: RankLimit = {
  allows: (ranks, jokers) => strengthOfRun(ranks, jokers) < STRENGTH.straight,
  // The last four ranks, and the ace, which comes back after the king.
  recall: (ranks, rank) => ranks & (((0b1111 << rank) >> 4) | 1),
};
export const NO_ROYAL: RankLimit = {
  allows: (ranks, jokers) => strengthOfSuit(ranks, jokers) < STRENGTH["royal-flush"],
  recall: (ranks) => ranks & ROYAL,
};
export const NO_LIMIT: RankLimit = { allows: () => true, recall: () => 0 };

/** The best hand of five cards or fewer among any number held. Jokers are wild, and five of a kind is `four`. */
export function bestHand(held: readonly Card[]): Hand {
  const jokers = held.filter(isJoker).length;
  const suits = ranksBySuit(held);
  let [strength, ranks, most] = [0, 0, 0];
  for (const suit of suits) {
    strength = Math.max(strength, strengthOfSuit(suit, jokers));
    ranks |= suit;
  }
  for (let rank = 0; rank < RANKS.length; rank++) {
    let copies = 0;
    for (const suit of suits) copies += (suit >> rank) & 1;
    strength = Math.max(strength, strengthOfCopies(rank, copies, most, jokers));
    most = Math.max(most, copies);
  }
  return HANDS[Math.max(strength, strengthOfRun(ranks, jokers))] as Hand;
}

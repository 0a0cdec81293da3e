export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
const JOKERS = ["RJ", "BJ"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Joker = (typeof JOKERS)[number];
export type PlainCard = `${Rank}${Suit}`;
export type Card = PlainCard | Joker;

/** The order in which a seed picks cards, so it never changes. */
export const DECK: readonly Card[] = [
  ...SUITS.flatMap((suit) => RANKS.map((rank) => `${rank}${suit}` as const)),
  ...JOKERS,
];

export const isJoker = (card: Card): card is Joker => card === "RJ" || card === "BJ";
export const isPlain = (card: Card): card is PlainCard => !isJoker(card);
export const rankOf = (card: PlainCard): Rank => card.slice(0, -1) as Rank;
export const suitOf = (card: PlainCard): Suit => card.slice(-1) as Suit;

/** 2 to 14, aces high. */
export const rankValue = (rank: Rank): number => RANKS.indexOf(rank) + 2;

import { type Text, t, verbatim } from "../text/language.ts";
import { foldCase } from "../text/names.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal, type RefusalCode } from "../text/refusal.ts";
import { type Card, DECK, isJoker, RANKS, type Rank, rankOf, SUITS, type Suit, suitOf } from "./cards.ts";

const COURT_NAMES: Partial<Record<Rank, Text>> = {
  J: t("jack", "valet"),
  Q: t("queen", "dame"),
  K: t("king", "roi"),
  A: t("ace", "as"),
};
export const SUIT_NAMES: Record<Suit, Text> = {
  S: t("spades", "pique"),
  H: t("hearts", "cœur"),
  D: t("diamonds", "carreau"),
  C: t("clubs", "trèfle"),
};
const SUIT_SYMBOLS: Record<Suit, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
const JOKER_NAMES = { RJ: t("red joker", "joker rouge"), BJ: t("black joker", "joker noir") };

const say = {
  card: phrase("{rank} of {suit}", "{rank} de {suit}"),
  notACard: phrase(
    "{given} is not a card; type a code such as AS, 10H or RJ, or a name such as “queen of spades”.",
    "{given} n'est pas une carte ; tapez un code comme AS, 10H ou RJ, ou un nom comme « dame de pique », « D de pique » ou « D♠ ».",
  ),
};

export const rankName = (rank: Rank): Text => COURT_NAMES[rank] ?? verbatim(rank);

export const cardName = (card: Card): Wording =>
  isJoker(card) ? JOKER_NAMES[card] : say.card({ rank: rankName(rankOf(card)), suit: SUIT_NAMES[suitOf(card)] });

const SPELT_RANKS = "two deux,three trois,four quatre,five cinq,six,seven sept,eight huit,nine neuf,ten dix".split(",");
/** As in the corner of a French card. They go with a suit's symbol or name: a code is English, so RC is no card. */
const FRENCH_RANKS: Partial<Record<Rank, string[]>> = { J: ["V"], Q: ["D", "reine"], K: ["R"], A: ["1"] };
const LONGEST_NAME_IN_WORDS = 3;

function spellingsOf(card: Card): string[] {
  if (isJoker(card))
    return [card, JOKER_NAMES[card].en, JOKER_NAMES[card].fr, `joker ${card === "RJ" ? "red" : "black"}`];
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const spelt = SPELT_RANKS[RANKS.indexOf(rank)]?.split(" ") ?? [];
  const ranks = [rank, rankName(rank).en, rankName(rank).fr, ...spelt, ...(FRENCH_RANKS[rank] ?? [])];
  const { en, fr } = SUIT_NAMES[suit];
  const suits = [en, en.slice(0, -1), fr, `${fr}s`];
  const symbols = [SUIT_SYMBOLS[suit], "♤♡♢♧".charAt(SUITS.indexOf(suit))];
  return [
    card,
    ...ranks.flatMap((name) => symbols.flatMap((symbol) => [name + symbol, `${name} ${symbol}`])),
    ...ranks.flatMap((name) => suits.flatMap((of) => [`${name} ${of}`, `${name} of ${of}`, `${name} de ${of}`])),
  ];
}

let cardsBySpelling: Map<string, Card> | undefined;

function cardSpelt(words: readonly string[]): Card | undefined {
  cardsBySpelling ??= new Map(DECK.flatMap((card) => spellingsOf(card).map((name) => [foldCase(name), card] as const)));
  return cardsBySpelling.get(words.join(" "));
}

/** Reads cards by code or by name. The longest name wins, so "as" is a code and "as de cœur" a name. */
export function readCards(typed: string, code: RefusalCode = "bad-draw"): Card[] {
  const cards: Card[] = [];
  for (const group of typed.split(/[,;]/)) {
    const words = foldCase(group).replaceAll("\ufe0f", "").replace(/[♠-♧]/g, "$& ").split(/\s+/).filter(Boolean);
    for (let start = 0; start < words.length; ) {
      let length = Math.min(LONGEST_NAME_IN_WORDS, words.length - start);
      while (length > 1 && !cardSpelt(words.slice(start, start + length))) length--;
      const card = cardSpelt(words.slice(start, start + length));
      if (!card) throw new Refusal(code, say.notACard({ given: quote(group.trim()) }));
      cards.push(card);
      start += length;
    }
  }
  return cards;
}

export function readCard(given: unknown, code: RefusalCode = "bad-draw"): Card {
  if (DECK.includes(given as Card)) return given as Card;
  const [card, extra] = typeof given === "string" && given.length < 100 ? readCards(given, code) : [];
  if (!card || extra) throw new Refusal(code, say.notACard({ given: quote(given) }));
  return card;
}

import {
  defineTable,
  field,
  HANDS,
  type Hand,
  note,
  out,
  type PlainCard,
  SUIT_NAMES,
  SUITS,
  suitOf,
  type Text,
  t,
} from "../../../engine/index.ts";

export const HAND_NAMES: Record<Hand, Text> = {
  nothing: t("nothing", "rien"),
  pair: t("pair", "paire"),
  jacks: t("jacks or better", "paire de valets ou mieux"),
  "two-pair": t("two pair", "double paire"),
  three: t("three of a kind", "brelan"),
  straight: t("straight", "suite"),
  flush: t("flush", "couleur"),
  "full-house": t("full house", "full"),
  four: t("four of a kind", "carré"),
  "straight-flush": t("straight flush", "quinte flush"),
  "royal-flush": t("royal flush", "quinte flush royale"),
};

export const rungOf = (hand: Hand): number => HANDS.indexOf(hand);

export const handOutcome = out.word(t("Hand", "Main"), HAND_NAMES).ranked();
export const cardsOutcome = out.cards(t("Cards", "Cartes"));

/** A hand to be reached goes by the text's own, shorter name. */
export const NEEDED_NAMES = { ...HAND_NAMES, jacks: t("pair of jacks", "paire de valets") };
export const neededField = field.choice(t("Hand needed", "Main requise"), NEEDED_NAMES);

export const handNote = note(
  "base-game",
  "A hand is the best five cards held, or fewer. Jokers are wild, an ace is high or low, and five of a kind counts as four.",
  "Une main est faite des cinq meilleures cartes au plus. Un joker remplace toute carte, l'as est haut ou bas, et cinq cartes identiques valent un carré.",
);

const SUIT_WORTH = { S: 4, H: 3, D: 2, C: 1 };

export const worthOf = (card: PlainCard): number => SUIT_WORTH[suitOf(card)];

export const suitTable = defineTable({
  name: "suits",
  title: t("Worth of the suits", "Valeur des couleurs"),
  rows: SUITS.map((id) => ({ id })),
  columns: {
    suit: { label: t("Suit", "Couleur"), cell: ({ id }) => SUIT_NAMES[id] },
    worth: { label: t("Worth", "Valeur"), cell: ({ id }) => SUIT_WORTH[id] },
  },
  usedBy: () => ({ "deadlands.ingredients": {}, "deadlands.quality": {} }),
});

import { bandOf, bands, type Card, defineTable, isJoker, rankOf, rankValue, t } from "../../../engine/index.ts";

export const RARITY_NAMES = {
  common: t("common", "courant"),
  uncommon: t("uncommon", "peu courant"),
  rare: t("rare", "rare"),
  exotic: t("exotic", "exotique"),
};

const JOKER = rankValue("A") + 1;

/** Prices are in cents an ounce, since odds add up whole numbers. */
const ROWS = bands([
  {
    upTo: rankValue("7"),
    id: "common",
    cards: t("2 to 7", "2 à 7"),
    cents: { least: 5, most: 5 },
    examples: t("salt, alcohol", "sel, alcool"),
  },
  {
    upTo: rankValue("Q"),
    id: "uncommon",
    cards: t("8 to queen", "8 à dame"),
    cents: { least: 100, most: 100 },
    examples: t("laudanum, silver nitrate, cyanide", "laudanum, nitrate d'argent, cyanure"),
  },
  {
    upTo: rankValue("A"),
    id: "rare",
    cards: t("king, ace", "roi, as"),
    cents: { least: 1000, most: 1000 },
    examples: t("gold, silver, ghost rock, cinnabar", "or, argent, roche fantôme, cinabre"),
  },
  {
    upTo: JOKER,
    id: "exotic",
    cards: t("joker", "joker"),
    cents: { least: 10_000, most: 100_000 },
    examples: t(
      "a zombie's cranial fluid, the heart of a victim of ghost rock",
      "fluide crânien de zombi, cœur d'une victime de la roche fantôme",
    ),
  },
]);

export type Rarity = (typeof ROWS)[number];

export const EXOTIC = bandOf(ROWS, JOKER);

export const rarityOf = (card: Card): Rarity => (isJoker(card) ? EXOTIC : bandOf(ROWS, rankValue(rankOf(card))));

export const dollars = (cents: number): number => cents / 100;

export const rarityTable = defineTable({
  name: "ingredients",
  title: t("Ingredients", "Ingrédients"),
  rows: ROWS,
  columns: {
    cards: { label: t("Card", "Carte"), cell: ({ cards }) => cards },
    rarity: { label: t("Rarity", "Rareté"), cell: ({ id }) => RARITY_NAMES[id] },
    least: { label: t("An ounce, from ($)", "L'once, de ($)"), cell: ({ cents }) => dollars(cents.least) },
    most: { label: t("To ($)", "À ($)"), cell: ({ cents }) => dollars(cents.most) },
    examples: { label: t("Examples", "Exemples"), cell: ({ examples }) => examples },
  },
  usedBy: () => ({ "deadlands.ingredients": {} }),
});

import {
  type Card,
  type Context,
  cardName,
  countTo,
  defineRule,
  EMPTY_PILE,
  field,
  isJoker,
  isPlain,
  joinPiles,
  jokersIn,
  note,
  out,
  type Pile,
  phrase,
  printed,
  reading,
  steps,
  t,
  type Wording,
} from "../../../engine/index.ts";
import { worthOf } from "../basics/cards.ts";
import { dollars, EXOTIC, RARITY_NAMES, type Rarity, rarityOf, rarityTable } from "./rarities.ts";

const MOST_INGREDIENTS = 25;

const say = steps("deadlands.ingredients", {
  ordinary: printed(
    "Ingredient {number}, {card}: {rarity} ({examples}…), {ounces|# ounce|# ounces} at {least:dollars} an ounce.",
    "Ingrédient {number}, {card} : {rarity} ({examples}…), {ounces|# once|# onces} à {least:dollars} l'once.",
  ),
  exotic: reading(
    "Ingredient {number}, a joker then the {card}: {rarity} ({examples}…), {ounces|# ounce|# ounces} at {least:dollars} to {most:dollars} an ounce.",
    "Ingrédient {number}, joker puis {card} : {rarity} ({examples}…), {ounces|# once|# onces} valant de {least:dollars} à {most:dollars} l'once.",
  ),
});

const words = {
  draw: phrase("ingredient {number}", "ingrédient {number}"),
  quantity: phrase("quantity of exotic ingredient {number}", "quantité de l'ingrédient exotique {number}"),
  cost: phrase("The ingredients cost {costMin:dollars}.", "Les ingrédients coûtent {costMin:dollars}."),
  range: phrase(
    "The ingredients cost from {costMin:dollars} to {costMax:dollars}.",
    "Les ingrédients coûtent de {costMin:dollars} à {costMax:dollars}.",
  ),
};

/** The cards whose suits give the ounces, and what those that are face up stand for. */
interface Basket {
  readonly ordinary: Pile;
  readonly exotic: Pile;
  readonly listed: readonly { readonly rarity: Rarity["id"]; readonly ounces: number }[];
}

function drawIngredient(basket: Basket, number: number, context: Context): Basket {
  const { chance, tell, cite } = context;
  const drawOne = (purpose: Wording) => chance.showJokers(chance.deal(1, purpose));
  let pile = drawOne(words.draw({ number }));
  const kind = jokersIn(pile).length > 0 ? "exotic" : "ordinary";
  while (jokersIn(pile).length > 0) pile = drawOne(words.quantity({ number }));

  const filled = { ...basket, [kind]: joinPiles(basket[kind], pile) };
  const card = pile.faceUp.find(isPlain);
  if (!card) return filled;
  const row = kind === "exotic" ? EXOTIC : rarityOf(card);
  const ounces = worthOf(card);
  const prices = { least: dollars(row.cents.least), most: dollars(row.cents.most) };
  cite(rarityTable, row);
  tell(
    say[kind]({
      number,
      card: cardName(card),
      rarity: RARITY_NAMES[row.id],
      examples: row.examples,
      ounces,
      ...prices,
    }),
  );
  return { ...filled, listed: [...basket.listed, { rarity: row.id, ounces }] };
}

function costOf({ ordinary, exotic }: Basket, name: string, end: keyof Rarity["cents"], { chance }: Context): number {
  const ounces = (card: Card) => (isJoker(card) ? 0 : worthOf(card));
  const piles = [
    { pile: ordinary, score: (card: Card) => ounces(card) * rarityOf(card).cents[end] },
    { pile: exotic, score: (card: Card) => ounces(card) * EXOTIC.cents[end] },
  ];
  return chance.scoreAs(name, piles, dollars);
}

// Source: deadlands.txt, lines 97–111.
export const ingredients = defineRule({
  id: "deadlands.ingredients",
  title: t("Ingredients", "Ingrédients"),
  summary: t(
    "How rare a formula's ingredients are, how much it takes and the price.",
    "La rareté des ingrédients d'une formule, leur quantité et leur prix.",
  ),
  input: {
    count: field
      .integer(t("Number of ingredients", "Nombre d'ingrédients"), { min: 1, max: MOST_INGREDIENTS })
      .default(1)
      .prominent(),
  },
  outcome: {
    rarities: out.word(t("Rarities", "Raretés"), RARITY_NAMES).list(),
    ounces: out.number(t("Quantities", "Quantités"), "ounces").list(),
    costMin: out.number(t("Lowest cost", "Coût minimal"), "dollars").key(),
    costMax: out.number(t("Highest cost", "Coût maximal"), "dollars").key(),
  },
  notes: [
    note(
      "reading",
      "An exotic ingredient's $100 to $1,000 is the price of an ounce, like the others.",
      "Les 100 à 1 000 $ d'un ingrédient exotique sont le prix d'une once, comme pour les autres.",
    ),
  ],
  example: { count: 3 },

  resolve({ count }, context) {
    const { chance } = context;
    const basket = chance.fold<Basket, number, null>({
      start: { ordinary: EMPTY_PILE, exotic: EMPTY_PILE, listed: [] },
      over: countTo(count),
      draw: () => null,
      step: (so, _, number) => drawIngredient(so, number, context),
    });
    return {
      rarities: basket.listed.map(({ rarity }) => rarity),
      ounces: basket.listed.map(({ ounces }) => ounces),
      costMin: costOf(basket, "costMin", "least", context),
      costMax: costOf(basket, "costMax", "most", context),
    };
  },

  headline: ({ costMin, costMax }) => (costMin === costMax ? words.cost : words.range)({ costMin, costMax }),
});

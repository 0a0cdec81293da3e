import {
  cardName,
  defineRule,
  defineTable,
  isPlain,
  out,
  phrase,
  printed,
  rankOf,
  steps,
  t,
  verbatim,
} from "../../../engine/index.ts";
import { rowChoice } from "../row-choice.ts";
import { offerQuality } from "./quality.ts";

const ROWS = [
  { id: "salt-lake-city", name: verbatim("Salt Lake City"), factory: true },
  { id: "denver", name: verbatim("Denver"), factory: false },
  { id: "dodge-city", name: verbatim("Dodge City"), factory: false },
  { id: "virginia-city", name: verbatim("Virginia City"), factory: false },
] as const;

const say = steps("deadlands.find-item", {
  card: printed(
    "In {city}, a gizmo is in stock {when}. The card: {card}.",
    "À {city}, un gadget est en stock {when}. La carte : {card}.",
  ),
});

const words = {
  city: t("Outlet", "Point de vente"),
  inStock: t("In stock", "En stock"),
  draw: t("stock", "stock"),
  order: t("Order it", "Passer commande"),
  found: phrase("The gizmo is in stock in {city}.", "Le gadget est en stock à {city}."),
  soldOut: phrase(
    "The gizmo is not to be had in {city}: it must be ordered.",
    "Le gadget est épuisé à {city} : il faut le commander.",
  ),
};

const USUALLY = t("except on a 2 or a joker", "sauf sur un 2 ou un joker");
const SELDOM = t("only on an ace", "seulement sur un as");

const whenInStock = ({ factory }: (typeof ROWS)[number]) => (factory ? USUALLY : SELDOM);

export const outletTable = defineTable({
  name: "outlets",
  title: t("Smith & Robards outlets", "Points de vente Smith & Robards"),
  rows: ROWS,
  columns: {
    city: { label: words.city, cell: ({ name }) => name },
    inStock: { label: words.inStock, cell: whenInStock },
  },
  usedBy: ({ id }) => ({ "deadlands.find-item": { city: id } }),
});

// Source: deadlands.txt, lines 324–338.
export const findItem = defineRule({
  id: "deadlands.find-item",
  title: t("Find an item", "Trouver un article"),
  summary: t(
    "Whether an outlet has a gizmo in stock: a card for each.",
    "Savoir si un point de vente a un gadget en stock : une carte par article.",
  ),
  keywords: t("buy, shop", "acheter, boutique, magasin"),
  input: { city: rowChoice(words.city, outletTable) },
  outcome: { inStock: out.flag(words.inStock).key() },
  example: { city: "salt-lake-city" },

  resolve({ city }, context) {
    const { chance, tell, cite, offer } = context;
    const card = chance.card(words.draw);
    cite(outletTable, city);
    tell(say.card({ city: city.name, when: whenInStock(city), card: cardName(card) }));
    const inStock = isPlain(card) && (city.factory ? rankOf(card) !== "2" : rankOf(card) === "A");
    const channel = city.factory ? "salt-lake-city" : "outlet";
    if (inStock) offerQuality(undefined, context);
    else offer({ rule: "deadlands.order", input: { channel }, text: words.order, optional: true });
    return { inStock };
  },

  headline: ({ inStock }, { city }) => (inStock ? words.found : words.soldOut)({ city: city.name }),
});

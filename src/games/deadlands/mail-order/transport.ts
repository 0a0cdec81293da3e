import {
  type Card,
  type Context,
  cardName,
  ceil,
  DECK,
  defineRule,
  field,
  isJoker,
  note,
  out,
  phrase,
  RANKS,
  type Rank,
  rankName,
  rankOf,
  rankValue,
  reading,
  steps,
  type Text,
  t,
} from "../../../engine/index.ts";
import { bookRow, bookTable, onPage } from "../book-table.ts";
import { milesField } from "../vehicles/fields.ts";

const PAGE = 126;
const MILES_PER_CARD = 100;
export const LONGEST_JOURNEY = DECK.length * MILES_PER_CARD;

const say = steps("deadlands.transport", {
  cards: reading(
    "A card for every 100 miles begun: {count} for {miles|# mile|# miles}.",
    "Une carte par tranche entamée de 100 miles : {count} pour {miles|# mile|# miles}.",
  ),
  none: reading("No card ranks above the threshold ({threshold}).", "Aucune carte ne dépasse le seuil ({threshold})."),
  some: reading(
    "Above the threshold ({threshold}), with aces high and jokers higher: {cards}.",
    "Au-dessus du seuil ({threshold}), l'as étant fort et le joker plus encore : {cards}.",
  ),
});

const words = {
  draw: t("the journey", "le trajet"),
  offer: t("On arrival, draw for mishaps on the way", "À la réception, tirer les pépins du trajet"),
  safe: t("The gizmo travels safely.", "Le gadget voyage sans encombre."),
  mishaps: phrase(
    "{mishaps|# mishap|# mishaps} on the way: see Smith & Robards, p. 57.",
    "{mishaps|# pépin|# pépins} en route : voir Smith & Robards, p. 57.",
  ),
};

const RANK_NAMES = Object.fromEntries(RANKS.map((rank) => [rank, rankName(rank)])) as Record<Rank, Text>;
const thresholdField = field
  .choice(t("Highest safe card", "Plus haute carte sans pépin"), RANK_NAMES)
  .explained(onPage(PAGE));

export const routeTable = bookTable("routes", t("Risks of transport", "Risques du transport"), PAGE, {
  threshold: thresholdField,
});

export function offerTransport(miles: number, { offer }: Context): void {
  if (miles <= LONGEST_JOURNEY)
    offer({ rule: "deadlands.transport", input: { miles }, text: words.offer, optional: true });
}

// Source: deadlands.txt, lines 394–396.
export const transport = defineRule({
  id: "deadlands.transport",
  title: t("Mishaps in transport", "Problèmes de transport"),
  summary: t(
    "What befalls a gizmo on its way: a card for every 100 miles.",
    "Ce qui arrive à un gadget en chemin : une carte tous les 100 miles.",
  ),
  input: {
    miles: field.number(milesField.label, { max: LONGEST_JOURNEY, unit: "miles" }),
    threshold: thresholdField,
    route: bookRow(t("Route", "Itinéraire"), routeTable, (figures) => figures),
  },
  outcome: { mishaps: out.number(t("Mishaps", "Pépins")).key() },
  notes: [
    note(
      "reading",
      "A last stretch of under 100 miles draws a card too.",
      "Un dernier tronçon de moins de 100 miles fait aussi tirer une carte.",
    ),
    note("reading", "Aces are high, and jokers higher still.", "L'as est fort, et le joker plus encore."),
  ],
  example: { miles: 450, threshold: "Q" },

  resolve({ miles, threshold }, { chance, tell }) {
    const count = ceil(miles / MILES_PER_CARD);
    tell(say.cards({ count, miles }));
    const pile = chance.deal(count, words.draw);
    const isMishap = (card: Card) => isJoker(card) || rankValue(rankOf(card)) > rankValue(threshold);
    const cards = pile.faceUp.filter(isMishap).map(cardName);
    tell((cards.length > 0 ? say.some : say.none)({ threshold: RANK_NAMES[threshold], cards }));
    return { mishaps: chance.score([{ pile, score: (card) => (isMishap(card) ? 1 : 0) }]) };
  },

  headline: ({ mishaps }) => (mishaps > 0 ? words.mishaps({ mishaps }) : words.safe),
});

import { baseGame, bestHand, cardName, defineRule, field, phrase, steps, t } from "../../../engine/index.ts";
import { HAND_NAMES, handNote, handOutcome } from "./cards.ts";

const say = steps("deadlands.hand", {
  best: baseGame("Cards: {held}. Best combination: {hand}.", "Cartes : {held}. Meilleure combinaison : {hand}."),
});

const words = {
  noCard: t("none", "aucune"),
  result: phrase("Best hand: {hand}.", "Meilleure main : {hand}."),
};

// The base game's rule, taken for granted by deadlands.txt, lines 5 and 84.
export const hand = defineRule({
  id: "deadlands.hand",
  title: t("Poker hand", "Main de poker"),
  summary: t(
    "The best hand in any number of cards, jokers wild.",
    "La meilleure main parmi des cartes, jokers compris.",
  ),
  keywords: t("straight, flush, pair", "suite, quinte, couleur, paire, brelan, carré"),
  input: { held: field.cards(t("Cards held", "Cartes en main")) },
  outcome: { hand: handOutcome.key() },
  notes: [handNote],
  example: { held: ["QS", "QH", "7D", "7C", "RJ"] },

  resolve({ held }, { tell }) {
    const hand = bestHand(held);
    tell(say.best({ held: held.length > 0 ? held.map(cardName) : words.noCard, hand: HAND_NAMES[hand] }));
    return { hand };
  },

  headline: ({ hand }) => words.result({ hand: HAND_NAMES[hand] }),
});

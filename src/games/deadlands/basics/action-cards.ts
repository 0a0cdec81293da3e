import { baseGame, defineRule, naming, note, out, phrase, pileSize, reading, steps, t } from "../../../engine/index.ts";
import { paceField } from "../vehicles/fields.ts";
import { APTITUDES } from "./aptitudes.ts";
import { cardsOutcome } from "./cards.ts";
import { FAIR, rollTest, successesOf, testInput, testNote, testOutcome } from "./roll-test.ts";

const MOST_CARDS = 5;

const say = steps("deadlands.action-cards", {
  dealt: baseGame(
    "One card, and one more for each success and raise, five at most: {count|# card|# cards}.",
    "Une carte, plus une par succès et par degré, cinq au plus : {count|# carte|# cartes}.",
  ),
  none: baseGame("A bust earns no card this round.", "Un plantage ne donne aucune carte pour ce round."),
  pace: reading(
    "The vehicle moves on its driver's cards, as far on each: {pace} ÷ {count} = {pacePerCard} on each.",
    "Le véhicule avance sur les cartes de son conducteur, à parts égales : {pace} ÷ {count} = {pacePerCard} par carte.",
  ),
});

const words = {
  draw: t("action cards", "cartes d'action"),
  none: naming(
    "{@actor|No action|# has no action} this round.",
    "{@actor|Aucune action|# n'a aucune action} pour ce round.",
  ),
  dealt: phrase(
    "{@actor||# gets }{count|# action card|# action cards}.",
    "{@actor||# reçoit }{count|# carte|# cartes} d'action.",
  ),
  driving: phrase(
    "{@actor||# gets }{count|# action card|# action cards}; the vehicle moves {pacePerCard} m a card.",
    "{@actor||# reçoit }{count|# carte|# cartes} d'action ; le véhicule avance de {pacePerCard} m par carte.",
  ),
};

// The base game's rule, taken for granted by deadlands.txt, line 143.
export const actionCards = defineRule({
  id: "deadlands.action-cards",
  title: t("Action cards", "Cartes d'action"),
  summary: t(
    "A round's cards, and how far a driver's vehicle moves on each.",
    "Les cartes du round, et ce que parcourt sur chacune le véhicule d'un conducteur.",
  ),
  keywords: t("initiative", "initiative"),
  input: { ...testInput(APTITUDES.quickness.label), pace: paceField.default(0).prominent() },
  outcome: {
    ...testOutcome,
    cards: cardsOutcome.key(),
    actions: out.number(t("Actions", "Actions")).key(),
    pacePerCard: out.number(t("Move on each card", "Déplacement par carte"), "m"),
  },
  notes: [
    testNote,
    note(
      "base-game",
      "Quickness against TN 5 gives one card, and one more for each success and raise: five at most, none on a bust.",
      "La rapidité contre un SD de 5 donne une carte, plus une par succès et par degré : cinq au plus, aucune sur un plantage.",
    ),
    note(
      "reading",
      "A vehicle's pace is split evenly between its driver's cards.",
      "L'allure d'un véhicule se répartit à parts égales entre les cartes de son conducteur.",
    ),
  ],
  example: { trait: "3d8", pace: 30 },

  resolve(input, context) {
    const { chance, tell } = context;
    const { pace } = input;
    const test = rollTest(input, { tn: FAIR, purpose: APTITUDES.quickness.roll }, context);
    const count = test.bust ? 0 : Math.min(MOST_CARDS, 1 + successesOf(test));
    tell(test.bust ? say.none() : say.dealt({ count }));
    const pile = chance.deal(count, words.draw);
    const pacePerCard = count > 0 ? pace / count : 0;
    if (pacePerCard > 0) tell(say.pace({ pace, count, pacePerCard }));
    return { ...test, cards: pile.faceUp, actions: pileSize(pile), pacePerCard };
  },

  headline: ({ actions: count, pacePerCard }) =>
    count === 0 ? words.none : (pacePerCard > 0 ? words.driving : words.dealt)({ count, pacePerCard }),
});

import {
  type Context,
  defineRule,
  EMPTY_PILE,
  field,
  type Hand,
  jokersIn,
  out,
  phrase,
  printed,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { cardsOutcome, HAND_NAMES, handNote, handOutcome } from "../basics/cards.ts";
import { BASE_RELIABILITY, capNote, reliabilityOutcome } from "../basics/reliability.ts";
import { FAIR, rollTest, successesOf, testInput, testNote, testOutcome } from "../basics/roll-test.ts";
import { earnReliability, handFor, meetsNeed } from "../gizmos/invention.ts";
import { ELIXIR, elixirField } from "./elixir-table.ts";

const BASE_CARDS = 5;
const BY_JOKERS = ["dementia", "boosted", "sideEffect"];
const BY_HAND = ["hand", "achieved", "reliability", "minutes", "boosted", "sideEffect"];

const say = steps("deadlands.formula", {
  known: printed(
    "Each working formula of this potion gives +1: {knownFormulas:signed}.",
    "Chaque formule déjà au point de cette potion donne +1 : {knownFormulas:signed}.",
  ),
  cards: printed(
    "Five cards, and one for each success and raise: {count}.",
    "Cinq cartes, plus une par succès et par degré : {count}.",
  ),
  wasted: printed(
    "Half of the time is lost, {minutes:minutes}, and the work starts afresh.",
    "La moitié du temps prévu est perdue, soit {minutes:minutes}, et tout est à reprendre.",
  ),
  dementia: printed("A joker: the alchemist gains a dementia.", "Un joker : l'alchimiste écope d'une démence."),
  boosted: printed("The red joker makes the elixir stronger.", "Le joker rouge rend l'élixir plus puissant."),
  sideEffect: printed(
    "The black joker gives the elixir a serious side effect.",
    "Le joker noir donne à l'élixir un effet secondaire important.",
  ),
});

const words = {
  draw: t("formula's cards", "cartes de la formule"),
  ingredients: t("Draw the ingredients", "Tirer les ingrédients"),
  brew: t("Brew the elixir", "Préparer l'élixir"),
  achieved: phrase(
    "The formula works ({hand}), with reliability {reliability}.",
    "La formule est au point ({hand}), avec une fiabilité de {reliability}.",
  ),
  failed: phrase(
    "The formula comes to nothing, after {minutes:minutes}.",
    "La formule n'aboutit pas, après {minutes:minutes} de travail.",
  ),
};

const NO_FORMULA = {
  cards: [],
  hand: null,
  achieved: false,
  reliability: 0,
  dementia: false,
  boosted: false,
  sideEffect: false,
};

function drawHand(count: number, needed: Hand, context: Context) {
  const { chance, tell } = context;
  tell(say.cards({ count }));
  const dealt = chance.only([...BY_JOKERS, ...BY_HAND], EMPTY_PILE, () => chance.deal(count, words.draw));
  const pile = chance.only(BY_JOKERS, dealt, () => chance.showJokers(dealt));
  const jokers = jokersIn(pile);
  if (jokers.length > 0) tell(say.dementia());
  return { cards: pile.faceUp, jokers, hand: chance.only(BY_HAND, "nothing", () => handFor(needed, pile, context)) };
}

function wasteTime(planned: number, { tell }: Context): number {
  const minutes = planned / 2;
  tell(say.wasted({ minutes }));
  return minutes;
}

// Source: deadlands.txt, lines 74–95 and 125–127.
export const formula = defineRule({
  id: "deadlands.formula",
  title: t("Devise a formula", "Mettre au point une formule"),
  summary: t(
    "Invent or improve an elixir, by drawing the hand that it needs.",
    "Inventer ou améliorer un élixir, en tirant la main qu'il demande.",
  ),
  keywords: t("potion, recipe", "potion, recette"),
  input: {
    ...testInput(APTITUDES.alchemy.label),
    needed: ELIXIR.needed,
    minutes: ELIXIR.formulaMinutes,
    knownFormulas: field
      .integer(t("Known formulas", "Formules déjà connues"), { max: 100 })
      .default(0)
      .explained(
        t("Working formulas of the potion being improved.", "Les formules déjà au point de la potion à améliorer."),
      ),
    elixir: elixirField(({ needed, formulaMinutes }) => ({ needed, minutes: formulaMinutes })),
  },
  outcome: {
    ...testOutcome,
    cards: cardsOutcome,
    achieved: out.flag(t("Formula achieved", "Formule réussie")).decidedByHand().key(),
    hand: handOutcome.nullable().decidedByHand().key(),
    reliability: reliabilityOutcome.decidedByHand().key(),
    minutes: out.number(t("Time spent", "Temps passé"), "minutes").decidedByHand(),
    dementia: out.flag(t("Dementia", "Démence")),
    boosted: out.flag(t("Stronger elixir", "Élixir plus puissant")).decidedByHand(),
    sideEffect: out.flag(t("Side effect", "Effet secondaire")).decidedByHand(),
  },
  notes: [testNote, handNote, capNote],
  example: { trait: "4d10", needed: "two-pair", minutes: 120 },

  resolve(input, context) {
    const { tell, offer } = context;
    const { needed, minutes, knownFormulas, elixir } = input;
    if (knownFormulas > 0) tell(say.known({ knownFormulas }));
    const test = rollTest(input, { tn: FAIR, purpose: APTITUDES.alchemy.roll, bonus: knownFormulas }, context);
    if (!test.success) return { ...test, ...NO_FORMULA, minutes: wasteTime(minutes, context) };

    const { cards, jokers, hand } = drawHand(BASE_CARDS + successesOf(test), needed, context);
    const drawn = { ...test, ...NO_FORMULA, cards, hand, dementia: jokers.length > 0 };
    if (!meetsNeed(hand, needed, "printed", context)) return { ...drawn, minutes: wasteTime(minutes, context) };

    const reliability = earnReliability(BASE_RELIABILITY, test.raises, context);
    const [boosted, sideEffect] = [jokers.includes("RJ"), jokers.includes("BJ")];
    if (boosted) tell(say.boosted());
    if (sideEffect) tell(say.sideEffect());
    offer({ rule: "deadlands.ingredients", input: {}, text: words.ingredients, optional: true });
    offer({ rule: "deadlands.brew", input: { reliability, elixir: elixir?.id }, text: words.brew, optional: true });
    return { ...drawn, achieved: true, reliability, minutes, boosted, sideEffect };
  },

  headline: ({ achieved, hand, reliability, minutes }) =>
    achieved && hand ? words.achieved({ hand: HAND_NAMES[hand], reliability }) : words.failed({ minutes }),
});

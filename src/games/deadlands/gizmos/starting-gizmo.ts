import { defineRule, HANDS, phrase, printed, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { HAND_NAMES, handOutcome, rungOf } from "../basics/cards.ts";
import { BASE_RELIABILITY, capNote, reliabilityOutcome } from "../basics/reliability.ts";
import { FAIR, rollTest, testInput, testNote, testOutcome } from "../basics/roll-test.ts";
import { coordinationField, earnReliability } from "./invention.ts";

const say = steps("deadlands.starting-gizmo", {
  hand: printed(
    "From a pair of jacks, go up one hand for each point of coordination ({coordination}): {hand}.",
    "À partir de la paire de valets, on monte d'une main par point de coordination ({coordination}) : {hand}.",
  ),
});

const result = phrase(
  "{@subject|The scientist} starts with a gizmo of reliability {reliability}, worth this hand: {hand}.",
  "{@subject|Le savant} débute avec une machine de fiabilité {reliability}, qui vaut cette main : {hand}.",
);

// Source: deadlands.txt, lines 3–7.
export const startingGizmo = defineRule({
  id: "deadlands.starting-gizmo",
  title: t("Starting gizmo", "Machine de départ"),
  summary: t(
    "The machine that a new mad scientist already owns.",
    "La machine que possède déjà un nouveau savant fou.",
  ),
  input: {
    ...testInput(APTITUDES.science.label),
    coordination: coordinationField.explained(
      t("In the character's best science.", "Dans la meilleure aptitude scientifique du personnage."),
    ),
  },
  outcome: { ...testOutcome, reliability: reliabilityOutcome.key(), hand: handOutcome.key() },
  notes: [testNote, capNote],
  example: { trait: "4d10", coordination: 4 },

  resolve(input, context) {
    const { coordination } = input;
    const hand = HANDS[rungOf("jacks") + coordination] ?? "royal-flush";
    context.tell(say.hand({ coordination, hand: HAND_NAMES[hand] }));
    const test = rollTest(input, { tn: FAIR, purpose: APTITUDES.science.roll }, context);
    return { ...test, hand, reliability: earnReliability(BASE_RELIABILITY, test.raises, context) };
  },

  headline: ({ hand, reliability }) => result({ hand: HAND_NAMES[hand], reliability }),
});

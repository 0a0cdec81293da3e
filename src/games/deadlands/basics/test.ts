import { defineRule, phrase, t } from "../../../engine/index.ts";
import { keyTestOutcome, rollTest, testInput, testNote, tnField, verdictOf } from "./roll-test.ts";

const words = {
  roll: t("test", "jet"),
  result: phrase(
    "{@actor||# rolls }{total} against TN {tn}: {verdict}.",
    "{@actor||# obtient }{total} contre un SD de {tn} : {verdict}.",
  ),
};

// The base game's rule, taken for granted by deadlands.txt, lines 7 and 13–15.
export const test = defineRule({
  id: "deadlands.test",
  title: t("Test", "Jet"),
  summary: t(
    "Any trait or aptitude against a target number.",
    "Un trait ou une aptitude contre un seuil de difficulté.",
  ),
  input: { ...testInput(t("Trait or aptitude", "Trait ou aptitude")), tn: tnField },
  outcome: { ...keyTestOutcome, raises: keyTestOutcome.raises.key() },
  notes: [testNote],
  example: { trait: "3d8", tn: 5 },
  resolve: (input, context) => rollTest(input, { tn: input.tn, purpose: words.roll }, context),
  headline: (outcome, { tn }) => words.result({ total: outcome.total, tn, verdict: verdictOf(outcome) }),
});

import { defineRule, field, out, phrase, printed, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { rollTest, sameRoller, testInput, testNote, testOutcome } from "../basics/roll-test.ts";
import { elixirField } from "../elixirs/elixir-table.ts";
import { constructionInput, constructionNote, tellHouseTn } from "./construction.ts";

const RESULTS = {
  understood: t("understood", "compris"),
  retry: t("to study again", "à réétudier"),
  never: t("never to be understood", "à jamais incompréhensible"),
};

const say = steps("deadlands.study", {
  plans: printed(
    "Plans take as many hours to study as their construction TN: {hours} h.",
    "L'étude des plans dure autant d'heures que leur SD de construction : {hours} h.",
  ),
  formula: printed(
    "A colleague's formula takes as long to study as to prepare: {hours} h.",
    "L'étude de la formule d'un collègue dure autant que sa préparation : {hours} h.",
  ),
});

const words = {
  time: t("Time of study", "Temps d'étude"),
  again: t("Study for as long again, and test anew", "Étudier aussi longtemps, puis refaire le jet"),
  understood: phrase(
    "After {minutes:minutes}, it is understood and can be made.",
    "Après {minutes:minutes}, tout est compris : on peut passer à la pratique.",
  ),
  retry: phrase(
    "After {minutes:minutes} it is still unclear; another try takes as long.",
    "Après {minutes:minutes}, cela reste obscur ; un nouvel essai prendra autant de temps.",
  ),
  never: phrase(
    "After {minutes:minutes}, {@subject|the character} gives up: this work will never be of use.",
    "Après {minutes:minutes}, {@subject|le personnage} renonce : ces travaux ne lui serviront jamais.",
  ),
};

// Source: deadlands.txt, lines 9–15 and 129–137.
export const study = defineRule({
  id: "deadlands.study",
  title: t("Study plans or a formula", "Étudier des plans ou une formule"),
  summary: t("Make sense of another inventor's work.", "Déchiffrer les travaux d'un autre inventeur."),
  input: {
    ...testInput(APTITUDES.science.label),
    ...constructionInput,
    hours: field
      .number(words.time, { max: 10_000, unit: "hours" })
      .optional()
      .explained(
        t(
          "For a colleague's formula: its preparation time, with its preparation TN as “tn” (Smith & Robards, p. 27).",
          "Pour la formule d'un collègue : son temps de préparation, avec son SD de préparation en guise de SD de construction (Smith & Robards, p. 27).",
        ),
      ),
    elixir: elixirField(({ tn, minutes }) => ({ tn, hours: Number(minutes) / 60 })),
  },
  outcome: {
    ...testOutcome,
    result: out.word(t("Result", "Résultat"), RESULTS).key(),
    hours: out.number(words.time, "hours").key(),
  },
  notes: [testNote, constructionNote],
  example: { trait: "3d10", tn: 9 },

  resolve(input, context) {
    const { tn, hours = tn } = input;
    tellHouseTn(input, context);
    context.tell((input.hours === undefined ? say.plans : say.formula)({ hours }));
    const test = rollTest(input, { tn, purpose: APTITUDES.science.roll }, context);
    const result = test.success ? "understood" : test.bust ? "never" : "retry";
    if (result === "retry") {
      const again = { ...sameRoller(input), tn, hours: input.hours };
      context.offer({ rule: "deadlands.study", input: again, text: words.again, optional: true });
    }
    return { ...test, result, hours } as const;
  },

  headline: ({ result, hours }) => words[result]({ minutes: hours * 60 }),
});

import { defineRule, out, phrase, printed, steps, t } from "../../../engine/index.ts";
import { coordinationField } from "../gizmos/invention.ts";
import { STONES } from "./elixir-table.ts";

const say = steps("deadlands.alchemist", {
  formulas: printed(
    "One formula for each point of coordination in alchemy: {formulas}.",
    "Une formule par point de coordination en alchimie : {formulas}.",
  ),
  stones: printed(
    "The d20 gives the stock of philosopher's stone: {stones|# ounce|# ounces}.",
    "Le d20 donne la réserve de pierre philosophale : {stones|# once|# onces}.",
  ),
});

const words = {
  roll: t("ounces of philosopher's stone", "onces de pierre philosophale"),
  result: phrase(
    "{@subject|The alchemist} starts with {formulas|# formula|# formulas} and {stones|# ounce|# ounces} of philosopher's stone.",
    "{@subject|L'alchimiste} débute avec {formulas|# formule|# formules} et {stones|# once|# onces} de pierre philosophale.",
  ),
};

// Source: deadlands.txt, lines 52–58.
export const alchemist = defineRule({
  id: "deadlands.alchemist",
  title: t("New alchemist", "Nouvel alchimiste"),
  summary: t(
    "Starting formulas and stones. Science: alchemy and the arcane background are both required.",
    "Les formules et les pierres de départ. Il faut l'atout Arcane et Science : alchimie.",
  ),
  input: { coordination: coordinationField.explained(t("In Science: alchemy.", "En Science : alchimie.")) },
  outcome: { stones: out.number(STONES, "ounces").key(), formulas: out.number(t("Formulas", "Formules")).key() },
  example: { coordination: 3 },

  resolve({ coordination: formulas }, { chance, tell }) {
    tell(say.formulas({ formulas }));
    const stones = chance.die(20, words.roll);
    tell(say.stones({ stones }));
    return { formulas, stones };
  },

  headline: words.result,
});

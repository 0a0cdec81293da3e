import { defineRule, field, out, phrase, printed, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { rollTest, testInput, testNote, testOutcome } from "../basics/roll-test.ts";
import { STONES } from "./elixir-table.ts";

const TN = 9;
const MINUTES = { powder: 10, perOunce: 60 };

const say = steps("deadlands.philosopher-stone", {
  powder: printed(
    "With a bowl, a pestle, a crucible and a hot fire, grind {ounces|# ounce|# ounces} of ghost rock and heat the powder for 10 minutes.",
    "Avec un bol, un pilon, un creuset et un feu vif, on broie {ounces|# once|# onces} de roche fantôme, chauffée 10 minutes.",
  ),
  blood: printed(
    "The knife draws as many ounces of blood: {ounces} wind lost, which comes back at one a day.",
    "D'un coup de couteau, on y mêle autant d'onces de son sang : {ounces|# point|# points} de souffle en moins, à récupérer à raison d'un par jour.",
  ),
  heating: printed(
    "The mixture heats for an hour an ounce: {minutes:minutes} in all.",
    "Le mélange chauffe une heure par once : {minutes:minutes} en tout.",
  ),
});

const words = {
  made: phrase(
    "After {minutes:minutes}, the crucible holds {stones|# ounce|# ounces} of philosopher's stone.",
    "Après {minutes:minutes}, le creuset contient {stones|# once|# onces} de pierre philosophale.",
  ),
  wasted: phrase(
    "After {minutes:minutes}, the ghost rock and the blood are wasted.",
    "Après {minutes:minutes}, la roche fantôme et le sang sont perdus.",
  ),
};

// Source: deadlands.txt, lines 60–72.
export const philosopherStone = defineRule({
  id: "deadlands.philosopher-stone",
  title: t("Make philosopher's stone", "Créer de la pierre philosophale"),
  summary: t(
    "Ghost rock and the alchemist's own blood, ounce for ounce.",
    "De la roche fantôme et le sang de l'alchimiste, once pour once.",
  ),
  input: {
    ...testInput(APTITUDES.alchemy.label),
    ounces: field
      .integer(t("Quantity", "Quantité"), { max: 1000, unit: "ounces" })
      .explained(t("An ounce is just under 30 grams.", "Une once pèse un peu moins de 30 grammes.")),
  },
  outcome: {
    ...testOutcome,
    stones: out.number(STONES, "ounces").key(),
    minutes: out.number(t("Time", "Temps"), "minutes").key(),
    windLost: out.number(t("Wind lost", "Souffle perdu")).key(),
    ghostRock: out.number(t("Ghost rock used", "Roche fantôme utilisée"), "ounces"),
  },
  notes: [testNote],
  example: { trait: "4d10", ounces: 3 },

  resolve(input, context) {
    const { ounces } = input;
    const minutes = MINUTES.powder + MINUTES.perOunce * ounces;
    for (const step of [say.powder({ ounces }), say.blood({ ounces }), say.heating({ minutes })]) context.tell(step);
    const test = rollTest(input, { tn: TN, purpose: APTITUDES.alchemy.roll }, context);
    return { ...test, stones: test.success ? ounces : 0, minutes, windLost: ounces, ghostRock: ounces };
  },

  headline: ({ success, stones, minutes }) => (success ? words.made : words.wasted)({ stones, minutes }),
});

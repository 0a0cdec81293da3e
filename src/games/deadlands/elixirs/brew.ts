import {
  defineRule,
  defineRuling,
  field,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { BASE_RELIABILITY, capNote, reliabilityField, reliabilityOutcome } from "../basics/reliability.ts";
import { rollTest, testInput, testNote, testOutcome, tnOutcome } from "../basics/roll-test.ts";
import { earnReliability } from "../gizmos/invention.ts";
import { ELIXIR, elixirField } from "./elixir-table.ts";

const SPECIAL = { stones: 2, mortalPenalty: 5 };

export const forMortals = (reliability: number): number => Math.max(0, reliability - SPECIAL.mortalPenalty);

const batchRuling = defineRuling({
  id: "deadlands.batch-time",
  question: t(
    "How long does a batch of several doses take?",
    "Combien de temps prend une fournée de plusieurs doses ?",
  ),
  values: {
    "per-dose": t("The time of one dose, for each dose", "Le temps d'une dose, pour chaque dose"),
    printed: t("The time of one dose, for each extra dose", "Le temps d'une dose, pour chaque dose en plus"),
  },
  why: t(
    "Taken to the letter, the text makes two doses as quick as one.",
    "Pris à la lettre, le texte fait préparer deux doses aussi vite qu'une seule.",
  ),
});

const say = steps("deadlands.brew", {
  harder: printed(
    "Each extra dose adds 1 to the TN: {base} + {extraDoses} = {tn}.",
    "Chaque dose en plus ajoute 1 au SD : {base} + {extraDoses} = {tn}.",
  ),
  time: reading(
    "The batch takes {each:minutes} × {times} = {minutes:minutes}.",
    "La fournée prend {each:minutes} × {times} = {minutes:minutes}.",
    batchRuling,
  ),
  special: printed(
    "A special for the harrowed takes twice the stones.",
    "Une « spéciale déterrés » demande deux fois plus de pierres.",
  ),
  stones: reading(
    "It uses {stonesUsed|# ounce|# ounces} of philosopher's stone for {batch|# dose|# doses}, come what may.",
    "Il faut {stonesUsed|# once|# onces} de pierre philosophale pour {batch|# dose|# doses}, quoi qu'il arrive.",
  ),
  lost: printed("The time and the ingredients are lost.", "Le temps et les ingrédients sont perdus."),
  mortals: printed(
    "For mortals, a special's reliability is 5 less: {mortalReliability}.",
    "Pour les mortels, la fiabilité d'une spéciale baisse de 5 : {mortalReliability}.",
  ),
  living: printed("This elixir does nothing for the harrowed.", "Cet élixir est sans effet sur les déterrés."),
});

const words = {
  made: phrase(
    "After {minutes:minutes}: {doses|# dose|# doses}, of reliability {reliability}.",
    "Après {minutes:minutes} : {doses|# dose|# doses}, de fiabilité {reliability}.",
  ),
  failed: phrase("After {minutes:minutes}, the batch is spoilt.", "Après {minutes:minutes}, la préparation est ratée."),
};

// Source: deadlands.txt, lines 47–50 and 113–123.
export const brew = defineRule({
  id: "deadlands.brew",
  title: t("Brew an elixir", "Préparer un élixir"),
  summary: t("Make one or more doses from a known formula.", "Préparer une ou plusieurs doses d'une formule connue."),
  keywords: t("potion, mix", "potion, concocter"),
  input: {
    ...testInput(APTITUDES.alchemy.label),
    tn: ELIXIR.tn,
    minutes: ELIXIR.minutes,
    stones: ELIXIR.stones,
    extraDoses: field.integer(t("Extra doses", "Doses en plus"), { max: 100 }).default(0).prominent(),
    reliability: reliabilityField
      .labelled(t("Reliability of the formula", "Fiabilité de la formule"))
      .default(BASE_RELIABILITY),
    harrowed: field
      .flag(t("Special for the harrowed", "Spéciale déterrés"))
      .explained(t("Only specials work on the harrowed.", "Seules les spéciales agissent sur les déterrés.")),
    elixir: elixirField(({ tn, minutes, stones }) => ({ tn, minutes, stones })),
  },
  outcome: {
    ...testOutcome,
    tn: tnOutcome,
    doses: out.number(t("Doses", "Doses")).key(),
    minutes: out.number(t("Time", "Temps"), "minutes"),
    stonesUsed: out.number(t("Stones used", "Pierres utilisées"), "ounces"),
    reliability: reliabilityOutcome.key(),
    mortalReliability: out.number(t("Reliability for mortals", "Fiabilité pour les mortels")),
  },
  rulings: [batchRuling],
  notes: [
    testNote,
    capNote,
    note(
      "reading",
      "Each dose takes its own stones, also on a failure.",
      "Chaque dose consomme ses pierres, même en cas d'échec.",
    ),
  ],
  example: { trait: "4d10", tn: 5, minutes: 60, extraDoses: 2 },

  resolve(input, context) {
    const { tell, ruling } = context;
    const { extraDoses, harrowed } = input;
    const batch = 1 + extraDoses;
    const times = ruling(batchRuling) === "per-dose" ? batch : Math.max(1, extraDoses);
    const [tn, minutes] = [input.tn + extraDoses, input.minutes * times];
    const stonesUsed = input.stones * batch * (harrowed ? SPECIAL.stones : 1);
    if (extraDoses > 0) {
      tell(say.harder({ base: input.tn, extraDoses, tn }));
      tell(say.time({ each: input.minutes, times, minutes }));
    }
    if (harrowed) tell(say.special());
    tell(say.stones({ stonesUsed, batch }));

    const test = rollTest(input, { tn, purpose: APTITUDES.alchemy.roll }, context);
    const spent = { ...test, tn, minutes, stonesUsed };
    if (!test.success) {
      tell(say.lost());
      return { ...spent, doses: 0, reliability: 0, mortalReliability: 0 };
    }
    const reliability = earnReliability(input.reliability, test.raises, context);
    const mortalReliability = harrowed ? forMortals(reliability) : reliability;
    tell(harrowed ? say.mortals({ mortalReliability }) : say.living());
    return { ...spent, doses: batch, reliability, mortalReliability };
  },

  headline: ({ success, doses, minutes, reliability }) =>
    (success ? words.made : words.failed)({ doses, minutes, reliability }),
});

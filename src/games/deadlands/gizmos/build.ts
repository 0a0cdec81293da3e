import {
  baseGame,
  type Context,
  defineRule,
  floor,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import type { Dice } from "../basics/dice.ts";
import {
  BASE_RELIABILITY,
  capNote,
  raisesToBest,
  reliabilityField,
  reliabilityOutcome,
  withinLimits,
  withRaises,
} from "../basics/reliability.ts";
import { FAIR, keyTestOutcome, rollSuccesses, rollTest, testInput, testNote } from "../basics/roll-test.ts";
import { constructionInput, constructionNote, tellHouseTn } from "./construction.ts";
import { assistant, assistantRoll, assistantsField } from "./invention.ts";

const CROWD = { size: 5, penalty: 2 };

const say = steps("deadlands.build", {
  assistantTn: reading(
    "The assistants' TN is 5, +2 for every full five of them: {assistantTn} for {count|# assistant|# assistants}.",
    "Le SD des assistants est de 5, +2 par groupe complet de cinq : {assistantTn} pour {count|# assistant|# assistants}.",
  ),
  helps: printed(
    "Assistant {number} adds {successes} to the chief's test.",
    "L'assistant {number} ajoute {successes} au jet du chef.",
  ),
  hinders: printed(
    "Assistant {number} costs the machine a point of reliability.",
    "L'assistant {number} fait perdre un point de fiabilité à la machine.",
  ),
  spoilt: printed(
    "The assistants' mistakes take {failures|# point|# points} off the plans' reliability of {plans}.",
    "Les erreurs des assistants retirent {failures|# point|# points} à la fiabilité des plans, qui est de {plans}.",
  ),
  raised: baseGame(
    "Each of the chief's raises adds 2 to reliability: {raised}.",
    "Chaque degré du chef ajoute 2 à la fiabilité : {raised}.",
  ),
});

const words = {
  chiefRoll: t("chief's tinkerin' test", "jet de Bidouiller du chef"),
  built: phrase(
    "The gizmo is built, with reliability {reliability}.",
    "La machine est construite, avec une fiabilité de {reliability}.",
  ),
  failed: t("The construction fails.", "La construction échoue."),
};

function rollAssistants(assistants: readonly Dice[], tn: number, context: Context) {
  const { chance, tell } = context;
  return chance.fold({
    steady: "assistants",
    start: { bonus: 0, failures: 0 },
    over: assistants,
    draw(trait, round) {
      const number = round + 1;
      const successes = rollSuccesses(trait, tn, assistantRoll(assistant(number)), context);
      tell(successes > 0 ? say.helps({ number, successes }) : say.hinders({ number }));
      return { successes, failed: chance.only(["reliability"], 0, () => (successes > 0 ? 0 : 1)) };
    },
    step: ({ bonus, failures }, { successes, failed }) => ({ bonus: bonus + successes, failures: failures + failed }),
  });
}

function reliabilityOf(plans: number, failures: number, raises: number, context: Context): number {
  if (failures > 0) context.tell(say.spoilt({ plans, failures }));
  const raised = withRaises(plans - failures, raises);
  if (raises > 0) context.tell(say.raised({ raised }));
  return withinLimits(raised, context);
}

// Source: deadlands.txt, lines 36–43.
export const build = defineRule({
  id: "deadlands.build",
  title: t("Build a gizmo", "Construire une machine"),
  summary: t(
    "Turn plans into a machine. Builders need Tinkerin', but no arcane background.",
    "Passer des plans à la machine. Il faut savoir bidouiller, mais l'atout Arcane n'est pas requis.",
  ),
  keywords: t("make, craft, tinker", "fabriquer, bricoler, gadget"),
  input: {
    ...testInput(t("Chief's Tinkerin'", "Bidouiller du chef de projet")),
    ...constructionInput,
    reliability: reliabilityField
      .labelled(t("Reliability of the plans", "Fiabilité des plans"))
      .default(BASE_RELIABILITY)
      .prominent(),
    assistants: assistantsField(APTITUDES.tinkering.label),
  },
  outcome: {
    ...keyTestOutcome,
    assistantTn: out.number(t("Assistants' TN", "SD des assistants")),
    bonus: out.number(t("Assistants' bonus", "Bonus des assistants")),
    reliability: reliabilityOutcome.key(),
  },
  notes: [
    testNote,
    note(
      "reading",
      "Only a full group of five assistants raises their TN.",
      "Seul un groupe complet de cinq assistants augmente leur SD.",
    ),
    note(
      "base-game",
      "Each of the chief's raises adds 2 to reliability.",
      "Chaque degré du chef ajoute 2 à la fiabilité.",
    ),
    capNote,
    constructionNote,
  ],
  example: { trait: "4d10", tn: 9, reliability: 12, assistants: ["2d8", "3d6"] },

  resolve(input, context) {
    const { tell, explaining } = context;
    const { tn, reliability: plans, assistants } = input;
    if (explaining) tellHouseTn(input, context);
    const assistantTn = FAIR + CROWD.penalty * floor(assistants.length / CROWD.size);
    if (assistants.length > 0) tell(say.assistantTn({ count: assistants.length, assistantTn }));
    const { bonus, failures } = rollAssistants(assistants, assistantTn, context);
    const attempt = { tn, purpose: words.chiefRoll, bonus, usefulRaises: raisesToBest(plans - failures) };
    const { total, bust, success, raises } = rollTest(input, attempt, context);
    const reliability = success ? reliabilityOf(plans, failures, raises, context) : 0;
    return { total, bust, success, raises, assistantTn, bonus, reliability };
  },

  headline: ({ success, reliability }) => (success ? words.built({ reliability }) : words.failed),
});

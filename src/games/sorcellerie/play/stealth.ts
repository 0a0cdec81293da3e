import { bind, defineRule, from, phrase, printed, steps, t } from "../../../engine/index.ts";
import { levelsOf, rollTest, test, testInput, testNotes } from "../test.ts";
import { penaltyField, penaltySource } from "./hampering.ts";
import { character } from "./sheets.ts";

const say = steps("sorcellerie.stealth", {
  hampered: printed("Encumbrance gives {penalty:signed}.", "L'encombrement donne {penalty:signed}."),
});

const words = {
  heard: phrase(
    "{@actor|The attempt|#'s attempt} at stealth fails, with {total}.",
    "{@actor|La furtivité|La furtivité de #} échoue, avec {total}.",
  ),
  unheard: phrase(
    "{@actor|The attempt|#'s attempt} at stealth succeeds with {total}: {levels|# level|# levels} of success.",
    "{@actor|La furtivité|La furtivité de #} réussit avec {total} : {levels|# niveau|# niveaux} de réussite.",
  ),
};

// The base game's test, with the penalty of sorcellerie.txt, line 31.
const stealth = defineRule({
  id: "sorcellerie.stealth",
  title: t("Stealth", "Furtivité"),
  summary: t(
    "A test to move in silence, less encumbrance.",
    "Une épreuve pour se déplacer sans bruit, moins l'encombrement.",
  ),
  input: { ...testInput, penalty: penaltyField.default(0) },
  outcome: { total: test.outcome.total, success: test.outcome.success, levels: test.outcome.levels },
  notes: testNotes,
  example: { base: 5, penalty: -2 },

  resolve({ base, modifier, penalty }, context) {
    if (penalty !== 0) context.tell(say.hampered({ penalty }));
    const { total } = rollTest(base, modifier + penalty, context);
    const levels = levelsOf(total, context);
    return { total, success: levels > 0, levels };
  },

  headline: ({ success, total, levels }) => (success ? words.unheard({ total, levels }) : words.heard({ total })),
});

export const stealthBinding = bind(stealth, {
  actor: [character],
  overt: true,
  inputs: { base: from("actor", "stealth"), penalty: penaltySource("stealthPenalty") },
});

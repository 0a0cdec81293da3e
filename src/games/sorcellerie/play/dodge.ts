import { bind, defineRule, field, note, phrase, t } from "../../../engine/index.ts";
import { levelsOf, rollTest, test, testInput, testNotes } from "../test.ts";
import { checkAble } from "./arms.ts";
import { character } from "./sheets.ts";

const words = {
  failed: phrase(
    "{@actor|The defence|#'s defence} fails, with {total}.",
    "{@actor|La défense|La défense de #} échoue, avec {total}.",
  ),
  ready: phrase(
    "{@actor|The defence|#'s defence} is {total}: {levels|# level|# levels} of success.",
    "{@actor|La défense|La défense de #} est de {total} : {levels|# niveau|# niveaux} de réussite.",
  ),
};

// The base game's test, which sorcellerie.txt calls for at line 55.
const dodge = defineRule({
  id: "sorcellerie.dodge",
  title: t("Dodge or parry", "Esquive ou parade"),
  summary: t(
    "A test that stands against the next attack or blast this round.",
    "Une épreuve qui s'oppose à la prochaine attaque ou explosion du round.",
  ),
  input: testInput,
  outcome: { total: test.outcome.total, levels: test.outcome.levels },
  notes: [
    ...testNotes,
    note(
      "house",
      "A dodge or a parry serves once, and not beyond the round.",
      "Une esquive ou une parade sert une fois, et pas au-delà du round.",
    ),
  ],
  example: { base: 5 },

  resolve({ base, modifier }, context) {
    const { total } = rollTest(base, modifier, context);
    return { total, levels: levelsOf(total, context) };
  },

  headline: ({ total, levels }) => (levels > 0 ? words.ready({ total, levels }) : words.failed({ total })),
});

export const dodgeBinding = bind(dodge, {
  actor: [character],
  incidental: true,
  overt: true,
  options: {
    parry: field
      .flag(t("Parry", "Parade"))
      .explained(t("Uses the base of the first weapon.", "Utilise la base de la première arme.")),
  },
  inputs: {
    base: {
      about: t("The actor's dodge, or base for a parry", "L'esquive de l'acteur, ou sa base pour une parade"),
      value: ({ actor, given }) => (given.parry ? actor?.base : actor?.dodge),
    },
  },
  writes: t("The actor's defence.", "La défense de l'acteur."),
  check: ({ actor }) => checkAble(actor),
  apply({ actor, outcome }, stage) {
    if (actor) stage.set(actor, { defence: outcome.total });
  },
});

import {
  type Context,
  defineRule,
  field,
  house,
  naming,
  note,
  printed,
  steps,
  t,
  type ValuesOf,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import {
  FAIR,
  NO_ROLL,
  occasionalTestInput,
  occasionalTestOutcome,
  rollTest,
  testNote,
  tnOutcome,
} from "../basics/roll-test.ts";

const say = steps("deadlands.ram", {
  still: printed("A still target is hit without a test.", "Une cible immobile est touchée sans jet."),
  tn: printed(
    "{@target|The target}'s coordination adds to the TN: 5 + {targetLevel} = {tn}.",
    "La coordination de {@target|la cible} s'ajoute au SD : 5 + {targetLevel} = {tn}.",
  ),
  dodged: house(
    "{@target|The target} gives up its highest card to vamoose, and its total of {dodgeTotal} becomes the TN.",
    "{@target|La cible} défausse sa plus haute carte pour détaler, et son total de {dodgeTotal} devient le SD.",
  ),
  dodgedInVain: house(
    "{@target|The target} gives up its highest card to vamoose, but its total of {dodgeTotal} doesn't raise the TN.",
    "{@target|La cible} défausse sa plus haute carte pour détaler, mais son total de {dodgeTotal} ne relève pas le SD.",
  ),
});

const words = {
  crash: t("Resolve the collision, at the relative pace", "Résoudre la collision, à l'allure relative"),
  hit: naming(
    "{@actor|The ram|#'s ram} strikes {@target|home}.",
    "{@actor|L'éperonnage|L'éperonnage de #} {@target|réussit|atteint #}.",
  ),
  missed: naming("{@target|The target} gets away.", "{@target|La cible} s'échappe."),
};

const input = {
  ...occasionalTestInput(APTITUDES.driving.label),
  moving: field.flag(t("Moving target", "Cible en mouvement")).default(true).prominent(),
  targetLevel: field
    .integer(t("Target's coordination", "Coordination de la cible"), { max: 100 })
    .default(0)
    .prominent()
    .explained(t("In drivin', dodge or horse ridin'.", "En Conduire, Esquiver ou Équitation.")),
  dodgeTotal: field
    .integer(t("Total of the dodge", "Total de l'esquive"), { min: -100, max: 1000 })
    .optional()
    .explained(
      t("If the target vamooses, paying with its highest card.", "Si la cible détale, au prix de sa plus haute carte."),
    ),
};

function rollRam(ram: ValuesOf<typeof input>, context: Context) {
  const { tell } = context;
  const { moving, targetLevel, dodgeTotal } = ram;
  if (!moving) {
    tell(say.still());
    return { ...NO_ROLL, tn: null };
  }
  const usual = FAIR + targetLevel;
  tell(say.tn({ targetLevel, tn: usual }));
  if (dodgeTotal !== undefined) tell((dodgeTotal > usual ? say.dodged : say.dodgedInVain)({ dodgeTotal }));
  const tn = Math.max(usual, dodgeTotal ?? usual);
  return { ...rollTest(ram, { tn, purpose: APTITUDES.driving.roll }, context), tn };
}

// Source: deadlands.txt, lines 213–219.
export const ram = defineRule({
  id: "deadlands.ram",
  title: t("Ram", "Éperonner"),
  summary: t("Drive into an opponent on purpose.", "Foncer délibérément sur un adversaire."),
  keywords: t("chase, run over", "percuter, renverser, poursuite"),
  input,
  outcome: { ...occasionalTestOutcome, tn: tnOutcome.nullable() },
  notes: [
    testNote,
    note(
      "house",
      "A dodge's total replaces the TN when it is higher.",
      "Le total d'une esquive remplace le SD s'il est plus élevé.",
    ),
  ],
  example: { trait: "3d8", targetLevel: 2 },

  resolve(input, context) {
    const outcome = rollRam(input, context);
    if (outcome.success) context.offer({ rule: "deadlands.crash", input: {}, text: words.crash });
    return outcome;
  },

  headline: ({ success }) => (success ? words.hit : words.missed),
});

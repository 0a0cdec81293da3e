import { defineRule, field, naming, note, out, phrase, printed, reading, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { FAIR, keyTestOutcome, rollTest, testInput, testNote, tnOutcome } from "../basics/roll-test.ts";
import { rangeIncrementField, rangeInput, rangeModifier, rangeNote } from "./range.ts";

const METHODS = {
  thrown: { factor: 10, aptitude: APTITUDES.throwing },
  artillery: { factor: 100, aptitude: APTITUDES.artillery },
};

const say = steps("deadlands.bomb", {
  increment: reading(
    "This way of bombing multiplies the range increment by {factor}: {increment} m.",
    "Cette technique de bombardement multiplie la tranche de portée par {factor} : {increment} m.",
  ),
  water: printed(
    "In water, the blast reaches twice as far: {blast} m.",
    "Dans l'eau, le souffle porte deux fois plus loin : {blast} m.",
  ),
});

const words = {
  blast: t("Blast radius", "Portée du souffle"),
  hit: naming(
    "{@actor|The bomb|#'s bomb} {@target|is on target|hits #}.",
    "{@actor|La bombe|La bombe de #} atteint {@target|sa cible}.",
  ),
  blasted: phrase(
    "{@actor|The bomb|#'s bomb} {@target|is on target|hits #}, and its blast reaches {blast} m.",
    "{@actor|La bombe|La bombe de #} atteint {@target|sa cible}, et son souffle porte à {blast} m.",
  ),
  missed: naming(
    "{@actor|The bomb|#'s bomb} misses{@target|| #}.",
    "{@actor|La bombe|La bombe de #} manque {@target|sa cible}.",
  ),
};

export const blastOf = (blast: number, underwater: boolean): number => (underwater ? 2 * blast : blast);

// Source: deadlands.txt, lines 237–243.
export const bomb = defineRule({
  id: "deadlands.bomb",
  title: t("Bomb", "Bombarder"),
  summary: t(
    "Drop a bomb by hand, or aim it as artillery.",
    "Larguer une bombe à la main, ou la pointer en artilleur.",
  ),
  keywords: t("dynamite, explosive", "dynamite, explosif"),
  input: {
    ...testInput(t("Throwin' or artillery", "Lancer ou artillerie")),
    method: field.choice(t("Method", "Technique"), {
      thrown: t("thrown", "lancer"),
      artillery: t("artillery", "artillerie"),
    }),
    ...rangeInput,
    altitude: rangeInput.altitude.prominent(),
    rangeIncrement: rangeIncrementField.default(1),
    blast: field.number(words.blast, { max: 10_000, unit: "m" }).default(0),
    underwater: field.flag(t("In water", "Dans l'eau")),
  },
  outcome: { ...keyTestOutcome, tn: tnOutcome.key(), blast: out.number(words.blast, "m") },
  notes: [
    testNote,
    rangeNote,
    note(
      "reading",
      "The × 10 and × 100 apply to the range increment of an ordinary shot.",
      "Les × 10 et × 100 s'appliquent à la tranche de portée d'un tir ordinaire.",
    ),
  ],
  example: { trait: "3d8", method: "thrown", distance: 10, altitude: 40, blast: 10 },

  resolve(input, context) {
    const { factor, aptitude } = METHODS[input.method];
    const increment = input.rangeIncrement * factor;
    context.tell(say.increment({ factor, increment }));
    const tn = FAIR + rangeModifier(input, increment, context);
    const test = rollTest(input, { tn, purpose: aptitude.roll }, context);
    const blast = blastOf(input.blast, input.underwater);
    if (blast > input.blast) context.tell(say.water({ blast }));
    return { ...test, tn, blast };
  },

  headline: ({ success, blast }) => (!success ? words.missed : blast > 0 ? words.blasted({ blast }) : words.hit),
});

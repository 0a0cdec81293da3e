import {
  type Context,
  ceil,
  defineRule,
  field,
  naming,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../../engine/index.ts";
import { DIE_TYPES } from "../basics/dice.ts";
import { reliabilityField } from "../basics/reliability.ts";
import { FAIR } from "../basics/roll-test.ts";
import { lostField, stepField } from "../vehicles/fields.ts";
import { thresholdOf, thresholdRuling } from "./threshold.ts";

const TN_PER_DIE_TYPE = 2;

const say = steps("deadlands.flooding", {
  patched: printed("The leak is patched: no water comes in.", "La fuite est colmatée : l'eau n'entre plus."),
  sound: reading(
    "With {lost} lost, the damage is not past the first threshold, {threshold}: there is no leak.",
    "Avec {lost|# point|# points} de dégâts, le premier seuil, {threshold}, n'est pas dépassé : il n'y a pas de fuite.",
    thresholdRuling,
  ),
  leak: reading(
    "With {lost} lost, the damage is past {passed|# threshold|# thresholds} of {threshold}: the leak is a d{die}.",
    "Avec {lost|# point|# points} de dégâts, le bateau a dépassé {passed|# seuil|# seuils} de {threshold} : la fuite vaut un d{die}.",
    thresholdRuling,
  ),
  inflow: printed("The water rises by {inflow}.", "L'eau monte de {inflow}."),
  bailed: printed(
    "Bailing takes out 1d4 a head: {bailed}, for {bailers|# bailer|# bailers}.",
    "Chacun écope 1d4 : {bailed}, pour {bailers|# personne|# personnes}.",
  ),
});

const words = {
  water: t("Water aboard", "Eau embarquée"),
  leak: t("leak", "voie d'eau"),
  bailing: t("bailing", "écopage"),
  patch: phrase(
    "Patch the leak: Tinkerin' against TN {tn}, for the whole round",
    "Colmater la fuite : bidouiller contre un SD de {tn}, tout le round",
  ),
  dry: naming("{@subject|The boat} is dry.", "{@subject|Le bateau} est au sec."),
  wet: phrase(
    "{@subject|The boat} holds {water|# point|# points} of water ({damage:signed}).",
    "{@subject|Le bateau} contient {water|# point|# points} d'eau ({damage:signed}).",
  ),
};

export const waterField = field
  .integer(words.water, { max: 10_000 })
  .default(0)
  .explained(t("The part of the durability lost that is water.", "La part de la durabilité perdue qui est de l'eau."));
export const patchedField = field.flag(t("Leak patched", "Fuite colmatée"));
export const bailersField = field.integer(t("Bailers", "Personnes qui écopent"), { max: 100 }).default(0);

export const thresholdsPassed = (lost: number, threshold: number): number => Math.max(0, ceil(lost / threshold) - 1);

const NO_LEAK = { die: 0, inflow: 0, patchTn: null };

function rollLeak(lost: number, threshold: number, { chance, tell, offer }: Context) {
  const passed = thresholdsPassed(lost, threshold);
  if (passed === 0) {
    tell(say.sound({ lost, threshold }));
    return NO_LEAK;
  }
  const type = Math.min(passed, DIE_TYPES.length) - 1;
  const die = DIE_TYPES[type] as number;
  tell(say.leak({ lost, passed, threshold, die }));
  const inflow = chance.die(die, words.leak);
  tell(say.inflow({ inflow }));
  const tn = FAIR + TN_PER_DIE_TYPE * type;
  offer({ rule: "deadlands.test", input: { tn }, text: words.patch({ tn }), optional: true });
  return { die, inflow, patchTn: tn };
}

// Source: deadlands.txt, lines 245–253.
export const flooding = defineRule({
  id: "deadlands.flooding",
  title: t("Flooding", "Voie d'eau"),
  summary: t(
    "A round of rising water and bailing in a damaged boat.",
    "Un round de montée des eaux et d'écopage dans un bateau endommagé.",
  ),
  keywords: t("sink, leak, ship", "couler, fuite, écoper, navire"),
  input: {
    lost: lostField,
    step: stepField,
    reliability: reliabilityField.optional(),
    water: waterField.prominent(),
    patched: patchedField,
    bailers: bailersField.prominent(),
  },
  outcome: {
    die: out.number(t("Leak's die", "Dé de la fuite")),
    inflow: out.number(t("Water let in", "Eau entrée")),
    bailed: out.number(t("Water bailed", "Eau écopée")),
    water: out.number(words.water).key(),
    damage: out.number(t("Change in damage", "Variation des dégâts")).key(),
    patchTn: out.number(t("TN to patch", "SD pour colmater")).nullable(),
  },
  rulings: [thresholdRuling],
  example: { lost: 24, step: 10, water: 3, bailers: 1 },

  resolve(input, context) {
    const { chance, tell } = context;
    const { lost, water: before, patched, bailers } = input;
    const threshold = thresholdOf(input, context);
    if (patched) tell(say.patched());
    const leak = patched ? NO_LEAK : rollLeak(lost, threshold, context);
    const risen = before + leak.inflow;
    const bailed = risen > 0 ? chance.sum({ count: bailers, sides: 4 }, words.bailing) : 0;
    if (bailed > 0) tell(say.bailed({ bailed, bailers }));
    const water = Math.max(0, risen - bailed);
    return { ...leak, bailed, water, damage: water - before };
  },

  headline: ({ water, damage }) => (water > 0 ? words.wet({ water, damage }) : words.dry),
});

import {
  above,
  clamp,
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
import { acesRuling, damageOutcome } from "../basics/damage.ts";
import { checkHeadline, checkNote, checkOutcome, checkReliability, reliabilityField } from "../basics/reliability.ts";
import { FAIR, rollTest, successesOf, testInput, testNote, testOutcome, tnOutcome } from "../basics/roll-test.ts";
import { cruiseField, paceAfterOutcome, paceField, topSpeedOf, wantedField } from "./fields.ts";
import { offerDamage, paceHeadline, rollStrain } from "./strain.ts";

const PACE_PER_TN = 20;
const SHARE_PER_SUCCESS = 1 / 4;

const say = steps("deadlands.brake", {
  tn: reading(
    "Braking takes an action. The TN is 5, +1 for every full 20 of pace: {tn}.",
    "Freiner prend une action. Le SD est de 5, +1 par tranche entière de 20 d'allure : {tn}.",
  ),
  slowed: printed(
    "Each success and raise takes up to a quarter off the pace: {pace} − {reduction} = {paceAfter}.",
    "Chaque succès et degré retire jusqu'au quart de l'allure : {pace} − {reduction} = {paceAfter}.",
  ),
  harsh: printed(
    "That is more than top speed ({top}), so the vehicle takes 1d4 damage.",
    "C'est plus que la vitesse de pointe ({top}) : le véhicule subit 1d4 dégâts.",
  ),
  check: printed(
    "Such braking always calls for a reliability check.",
    "Un tel freinage impose toujours un jet de fiabilité.",
  ),
});

const both = phrase("{pace} {check}", "{pace} {check}");

// Source: deadlands.txt, lines 181–187.
export const brake = defineRule({
  id: "deadlands.brake",
  title: t("Brake", "Freiner"),
  summary: t("Spend an action to slow down hard.", "Prendre une action pour freiner fort."),
  keywords: t("stop", "ralentir, s'arrêter"),
  input: {
    ...testInput(APTITUDES.driving.label),
    pace: paceField,
    cruise: cruiseField,
    reliability: reliabilityField,
    wanted: wantedField.default(0),
  },
  outcome: {
    ...testOutcome,
    tn: tnOutcome,
    reduction: out.number(t("Pace lost", "Allure perdue")),
    paceAfter: paceAfterOutcome.key(),
    damage: damageOutcome.key(),
    ...checkOutcome,
    malfunction: checkOutcome.malfunction.key(),
  },
  rulings: [acesRuling],
  notes: [
    testNote,
    checkNote,
    note(
      "reading",
      "Only a full 20 of pace adds to the TN.",
      "Seule une tranche entière de 20 d'allure augmente le SD.",
    ),
  ],
  example: { trait: "3d8", pace: 40, cruise: 20, reliability: 16 },

  resolve(input, context) {
    const { tell } = context;
    const { pace, cruise, reliability, wanted } = input;
    const tn = FAIR + floor(pace / PACE_PER_TN);
    tell(say.tn({ tn }));
    const test = rollTest(input, { tn, purpose: APTITUDES.driving.roll }, context);
    const reduction = clamp(pace - wanted, 0, pace * successesOf(test) * SHARE_PER_SUCCESS);
    const paceAfter = reduction === pace - wanted ? wanted : pace - reduction;
    if (test.success) tell(say.slowed({ pace, reduction, paceAfter }));
    const top = topSpeedOf(cruise);
    const damage = above(reduction, top) ? rollStrain(say.harsh({ top }), context) : 0;
    offerDamage(damage, context, { reliability });
    tell(say.check());
    return { ...test, tn, reduction, paceAfter, damage, ...checkReliability(reliability, 0, context) };
  },

  headline: (outcome) => both({ pace: paceHeadline(outcome), check: checkHeadline(outcome.severity) }),
});

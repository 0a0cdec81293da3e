import {
  above,
  atMost,
  type Context,
  defineRule,
  field,
  notAllowed,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
  type ValuesOf,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import {
  NO_ROLL,
  occasionalTestInput,
  occasionalTestOutcome,
  rollTest,
  testNote,
  tnOutcome,
} from "../basics/roll-test.ts";
import { cruiseField, handlingField, paceField, rollNeededOutcome, turnsMadeField } from "./fields.ts";

const GENTLE = 45;
export const SHARPEST = 90;
const HARDER = 2;

const say = steps("deadlands.turn", {
  free: printed(
    "One turn a round, up to 45°, is free of any test.",
    "Le premier virage du round, de 45° au plus, se prend sans jet.",
  ),
  handling: printed("The TN starts from handling: {handling}.", "Le SD part de la manœuvrabilité : {handling}."),
  sharp: printed("More than 45°: +2.", "Plus de 45° : +2."),
  further: printed(
    "{turnsMade|# turn|# turns} already this round: {penalty:signed}.",
    "Déjà {turnsMade|# virage|# virages} ce round : {penalty:signed}.",
  ),
  fast: printed(
    "Pace {pace} is above the cruising pace of {cruise}: +2.",
    "L'allure de {pace} dépasse l'allure de croisière de {cruise} : +2.",
  ),
  slow: reading(
    "Pace {pace} is half the cruising pace of {cruise}, or less: -2.",
    "L'allure de {pace} ne dépasse pas la moitié de l'allure de croisière de {cruise} : -2.",
  ),
  skid: printed(
    "The vehicle goes straight on, and skids the other way for half its pace: {skid} m.",
    "Le véhicule file tout droit et dérape du côté opposé sur la moitié de son allure : {skid} m.",
  ),
});

const words = {
  tooSharp: t(
    "No vehicle can turn by more than 90° at once.",
    "Aucun véhicule ne peut virer de plus de 90° d'un coup.",
  ),
  turned: phrase("{@subject|The vehicle} turns by {angle}°.", "{@subject|Le véhicule} vire de {angle}°."),
  skidded: phrase(
    "{@actor|The turn is missed|# misses the turn}, with a skid of {skid} m.",
    "{@actor|Le virage est manqué|# manque son virage}, avec un dérapage de {skid} m.",
  ),
};

const input = {
  ...occasionalTestInput(APTITUDES.driving.label),
  handling: handlingField,
  angle: field.number(t("Angle", "Angle"), { max: 360, unit: "degrees" }),
  pace: paceField,
  cruise: cruiseField,
  turnsMade: turnsMadeField,
};

function turnTn({ handling, angle, pace, cruise, turnsMade }: ValuesOf<typeof input>, { tell }: Context): number {
  const penalty = HARDER * turnsMade;
  const parts = [
    { applies: true, worth: handling, step: say.handling({ handling }) },
    { applies: above(angle, GENTLE), worth: HARDER, step: say.sharp() },
    { applies: turnsMade > 0, worth: penalty, step: say.further({ turnsMade, penalty }) },
    { applies: above(pace, cruise), worth: HARDER, step: say.fast({ pace, cruise }) },
    { applies: atMost(pace, cruise / 2), worth: -HARDER, step: say.slow({ pace, cruise }) },
  ].filter(({ applies }) => applies);
  for (const { step } of parts) tell(step);
  return parts.reduce((tn, { worth }) => tn + worth, 0);
}

// Source: deadlands.txt, lines 147–161.
export const turn = defineRule({
  id: "deadlands.turn",
  title: t("Turn", "Virage"),
  summary: t(
    "A turn of up to 90°, and the skid if it is missed.",
    "Un virage de 90° au plus, et le dérapage s'il est manqué.",
  ),
  keywords: t("corner, steer, slide, lose control", "tourner, virer, déraper, perdre le contrôle"),
  input,
  outcome: {
    ...occasionalTestOutcome,
    rollNeeded: rollNeededOutcome,
    tn: tnOutcome.nullable(),
    skid: out.number(t("Skid", "Dérapage"), "m").key(),
  },
  notes: [
    testNote,
    note(
      "reading",
      "The −2 holds at half the cruising pace and below.",
      "Le −2 vaut à la moitié de l'allure de croisière et en dessous.",
    ),
  ],
  example: { trait: "3d8", handling: 5, angle: 60, pace: 30, cruise: 20 },

  resolve(input, context) {
    const { angle, pace, turnsMade } = input;
    if (above(angle, SHARPEST)) throw notAllowed(words.tooSharp, "angle");
    if (turnsMade === 0 && atMost(angle, GENTLE)) {
      context.tell(say.free());
      return { ...NO_ROLL, rollNeeded: false, tn: null, skid: 0 };
    }
    const tn = turnTn(input, context);
    const test = rollTest(input, { tn, purpose: APTITUDES.driving.roll }, context);
    const skid = test.success ? 0 : pace / 2;
    if (!test.success) context.tell(say.skid({ skid }));
    return { ...test, rollNeeded: true, tn, skid };
  },

  headline: ({ success, skid }, { angle }) => (success ? words.turned({ angle }) : words.skidded({ skid })),
});

import { above, clamp, defineRule, missingInput, note, printed, reading, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { acesRuling, damageOutcome } from "../basics/damage.ts";
import {
  NO_ROLL,
  occasionalTestInput,
  occasionalTestOutcome,
  rollTest,
  successesOf,
  testNote,
  tnField,
} from "../basics/roll-test.ts";
import { bookRow, bookTable, onPage } from "../book-table.ts";
import { cruiseField, paceAfterOutcome, paceField, rollNeededOutcome, topSpeedOf, wantedField } from "./fields.ts";
import { offerDamage, paceHeadline, rollStrain } from "./strain.ts";

const PAGE = 35;
const BREAKNECK = 4;

const say = steps("deadlands.speed", {
  held: printed(
    "In one round, the pace changes by top speed at most ({top}): from {pace}, it can only reach {held}.",
    "En un round, l'allure varie au plus de la vitesse de pointe ({top}) : de {pace}, elle ne peut atteindre que {held}.",
  ),
  easy: printed(
    "Pace {held} is within top speed ({top}): no test is needed.",
    "Une allure de {held} ne dépasse pas la vitesse de pointe ({top}) : aucun jet n'est nécessaire.",
  ),
  over: printed(
    "Pace {held} is above top speed ({top}): the driver tests at the start of the round, before anyone acts.",
    "Une allure de {held} dépasse la vitesse de pointe ({top}) : le conducteur fait son jet en début de round, avant tout le monde.",
  ),
  limit: printed(
    "Each success and raise adds half the cruising pace to top speed: the limit is {limit} this round.",
    "Chaque succès et degré ajoute la moitié de l'allure de croisière à la vitesse de pointe : la limite est de {limit} ce round.",
  ),
  momentum: reading(
    "The vehicle can't lose more than its top speed in a round, so it is still at {paceAfter}.",
    "Le véhicule ne peut perdre plus que sa vitesse de pointe en un round : il reste à {paceAfter}.",
  ),
  failed: printed("The failure costs the vehicle 1d4 damage.", "L'échec inflige 1d4 dégâts au véhicule."),
  breakneck: printed(
    "Above four times its cruising pace, the vehicle takes 1d4 damage.",
    "À plus de quatre fois son allure de croisière, le véhicule subit 1d4 dégâts.",
  ),
});

const words = {
  overspeed: t("Overspeed", "Excès de vitesse"),
  failureDamage: t("damage of the failure", "dégâts de l'échec"),
  breakneckDamage: t("damage of the speed", "dégâts de la vitesse"),
  needsTn: t(
    `going above top speed takes a test; give its TN, from Smith & Robards, p. ${PAGE}.`,
    `dépasser la vitesse de pointe demande un jet ; donnez son SD, d'après Smith & Robards, p. ${PAGE}.`,
  ),
};

export const overspeedTnField = tnField.labelled(t("Overspeed TN", "SD d'excès de vitesse")).explained(onPage(PAGE));
export const overspeedTable = bookTable("overspeed", words.overspeed, PAGE, { tn: overspeedTnField });

// Source: deadlands.txt, lines 145 and 163–179.
export const speed = defineRule({
  id: "deadlands.speed",
  title: t("Set the pace", "Régler l'allure"),
  summary: t(
    "The speed that the driver calls as the round starts, with a test above top speed.",
    "L'allure annoncée par le conducteur en début de round, avec un jet au-delà de la vitesse de pointe.",
  ),
  keywords: t("accelerate, chase, race", "accélérer, ralentir, poursuite, course"),
  input: {
    ...occasionalTestInput(APTITUDES.driving.label),
    pace: paceField,
    wanted: wantedField,
    cruise: cruiseField,
    tn: overspeedTnField.optional().prominent(),
    overspeed: bookRow(words.overspeed, overspeedTable, (figures) => figures),
  },
  outcome: {
    paceAfter: paceAfterOutcome.key(),
    damage: damageOutcome.key(),
    ...occasionalTestOutcome,
    rollNeeded: rollNeededOutcome,
  },
  rulings: [acesRuling],
  notes: [
    testNote,
    note(
      "reading",
      "Even after a failure, a vehicle loses no more than its top speed in a round.",
      "Même après un échec, un véhicule ne perd pas plus que sa vitesse de pointe en un round.",
    ),
  ],
  example: { trait: "3d8", pace: 35, wanted: 55, cruise: 20, tn: 7 },

  resolve(input, context) {
    const { tell } = context;
    const { pace, wanted, cruise, tn } = input;
    const top = topSpeedOf(cruise);
    const held = clamp(wanted, pace - top, pace + top);
    if (held !== wanted) tell(say.held({ top, pace, held }));
    if (!above(held, top)) {
      tell(say.easy({ held, top }));
      return { ...NO_ROLL, rollNeeded: false, paceAfter: held, damage: 0 };
    }

    if (tn === undefined) throw missingInput("tn", words.needsTn);
    tell(say.over({ held, top }));
    const test = rollTest(input, { tn, purpose: APTITUDES.driving.roll }, context);
    const limit = top + (successesOf(test) * cruise) / 2;
    if (test.success) tell(say.limit({ limit }));
    const paceAfter = Math.max(Math.min(held, limit), pace - top);
    if (above(paceAfter, limit)) tell(say.momentum({ paceAfter }));
    const damage =
      (test.success ? 0 : rollStrain(say.failed(), context, words.failureDamage)) +
      (above(paceAfter, BREAKNECK * cruise) ? rollStrain(say.breakneck(), context, words.breakneckDamage) : 0);
    offerDamage(damage, context);
    return { ...test, rollNeeded: true, paceAfter, damage };
  },

  headline: paceHeadline,
});

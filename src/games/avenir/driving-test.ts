import {
  type Context,
  clamp,
  defineRule,
  field,
  house,
  naming,
  note,
  out,
  printed,
  steps,
  t,
} from "../../engine/index.ts";
import { skill, stalled } from "./fields.ts";
import { offerCollisions } from "./follow-ups.ts";

const STALL_PENALTY = 20;

const say = steps("avenir.driving-test", {
  stalled: printed(
    "Pulling out of a stall takes a driving roll at -{penalty}.",
    "Pour sortir d'un décrochage, le jet de Conduite se fait à -{penalty}.",
  ),
  plain: house("The chance of success is {odds}%.", "Les chances de réussite sont de {odds} %."),
  modified: house(
    "A skill of {skill}, at {modifier:signed}, gives a chance of {odds}%.",
    "Une Conduite de {skill}, à {modifier:signed}, donne {odds} % de chances.",
  ),
  passed: house("The d100 shows {die}: a success.", "Le d100 donne {die} : le jet est réussi."),
  failed: house("The d100 shows {die}: a failure.", "Le d100 donne {die} : le jet est raté."),
});

const words = {
  roll: t("driving roll", "jet de Conduite"),
  lose: t("Resolve the loss of control", "Résoudre la perte de contrôle"),
  retry: t("Try again", "Réessayer"),
};

const HEADLINES = {
  manoeuvre: {
    passed: naming("{@actor|The manoeuvre|#'s manoeuvre} succeeds.", "{@actor|La manœuvre|La manœuvre de #} réussit."),
    failed: naming(
      "The manoeuvre fails: {@actor|the driver} loses control.",
      "La manœuvre échoue : {@actor|le conducteur} perd le contrôle.",
    ),
  },
  control: {
    passed: naming("{@subject|The driver} regains control.", "{@subject|Le conducteur} reprend le contrôle."),
    failed: naming("{@subject|The vehicle} is still out of control.", "{@subject|Le véhicule} reste hors de contrôle."),
  },
  stall: {
    passed: naming("{@subject|The pilot} pulls out of the stall.", "{@subject|Le pilote} sort du décrochage."),
    failed: naming("{@subject|The aircraft} is still in free fall.", "{@subject|L'appareil} reste en chute libre."),
  },
};

interface Attempt {
  readonly skill: number;
  readonly modifier: number;
  readonly stalled: boolean;
  readonly regainControl: boolean;
}

const aimOf = ({ stalled, regainControl }: Attempt) => (stalled ? "stall" : regainControl ? "control" : "manoeuvre");

function offerAfterFailure(attempt: Attempt, context: Context): void {
  const aim = aimOf(attempt);
  const retrying = aim !== "manoeuvre";
  if (retrying)
    context.offer({ rule: "avenir.driving-test", input: { ...attempt }, text: words.retry, optional: true });
  if (aim !== "stall")
    context.offer({ rule: "avenir.loss-of-control", input: {}, text: words.lose, optional: retrying });
  if (!retrying) offerCollisions({}, context);
}

// Our stand-in for the roll called for by avenir.txt, lines 5, 27 and 76.
export const drivingTest = defineRule({
  id: "avenir.driving-test",
  title: t("Driving roll", "Jet de Conduite"),
  summary: t(
    "Our stand-in roll to make a manoeuvre, regain control or end a stall.",
    "Notre jet maison pour réussir une manœuvre, reprendre le contrôle ou sortir d'un décrochage.",
  ),
  keywords: t(
    "drive, pilot, steer, car, motorbike, truck, chase",
    "conduire, piloter, volant, voiture, moto, camion, poursuite",
  ),
  input: {
    skill,
    modifier: field.modifier(t("Modifier", "Modificateur"), 1000).prominent(),
    stalled: stalled.explained(
      t("The roll is to end the free fall, at −20.", "Le jet sert à arrêter la chute, à −20."),
    ),
    regainControl: field
      .flag(t("To regain control", "Pour reprendre le contrôle"))
      .explained(
        t("After a collision. It changes only what follows.", "Après une collision. Seules les suites changent."),
      ),
  },
  outcome: {
    chance: out.number(t("Chance", "Chances"), "percent"),
    success: out.flag(t("Success", "Réussite")).key(),
  },
  notes: [
    note(
      "house",
      "The text doesn't say how driving is rolled. Ours is a d100, at or under the skill and its modifiers, held within 0 to 100.",
      "Le texte ne décrit pas le jet de Conduite. Le nôtre est un d100, inférieur ou égal à la compétence modifiée, bornée entre 0 et 100.",
    ),
  ],
  example: { skill: 60, modifier: -10 },

  resolve(attempt, context) {
    const { chance, tell } = context;
    if (attempt.stalled) tell(say.stalled({ penalty: STALL_PENALTY }));
    const modifier = attempt.modifier - (attempt.stalled ? STALL_PENALTY : 0);
    const odds = clamp(attempt.skill + modifier, 0, 100);
    tell(modifier === 0 ? say.plain({ odds }) : say.modified({ skill: attempt.skill, modifier, odds }));
    const die = chance.die(100, words.roll);
    const success = die <= odds;
    tell((success ? say.passed : say.failed)({ die }));
    if (!success) offerAfterFailure(attempt, context);
    return { chance: odds, success };
  },

  headline: ({ success }, attempt) => HEADLINES[aimOf(attempt)][success ? "passed" : "failed"],
});

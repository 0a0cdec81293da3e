import {
  afterBraking,
  bendAt,
  bind,
  cannotDrive,
  cannotReach,
  cannotSteer,
  closeMeeting,
  field,
  from,
  getRound,
  headingNow,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  isBend,
  normalHeading,
  ofActor,
  purposeOption,
  rammed,
  type StageView,
  seatOf,
  setSpeed,
  standsStill,
  steer,
  t,
  towards,
  triesAgain,
} from "../../../engine/index.ts";
import { intendedHeading } from "../accident-path.ts";
import { drivingTest } from "../driving-test.ts";
import { lossOfControl } from "../loss-of-control.ts";
import { changeSpeed } from "./change-speed.ts";
import { motion } from "./motion.ts";
import { character, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { roadGrip } from "./surface.ts";
import { isBlindCollision } from "./tasks.ts";

/** Our own figure: changing lane is the easiest of manoeuvres. */
const LANE_BONUS = 30;

interface Aim {
  readonly intendedHeading?: number | undefined;
  readonly angle?: number | undefined;
  readonly towards: "left" | "right";
  readonly purpose?: string | undefined;
}

/** The heading that a turn is to end on. */
function headingMeant(stage: StageView, sheet: Vehicle, { intendedHeading, angle, towards, purpose }: Aim) {
  const exit = purpose === "bend" ? bendAt(seatOf(stage, sheet))?.exit : undefined;
  const turned = angle && normalHeading(headingNow(stage, sheet) + (towards === "left" ? -angle : angle));
  return intendedHeading ?? exit ?? (angle ? turned : undefined);
}

export const speedBinding = bind(changeSpeed, {
  turn: ofActor,
  actor: [vehicle],
  options: IMPACT_OPTION,
  inputs: {
    speed: from("actor", "speed"),
    acceleration: from("actor", "acceleration"),
    braking: from("actor", "braking"),
    impact: IMPACT_SOURCE,
  },
  writes: t("The actor's speed.", "La vitesse de l'acteur."),
  suits: ({ actor }) => !cannotDrive(motion, actor),
  objections: ({ actor }) => [cannotDrive(motion, actor)],
  apply({ actor, options, outcome }, stage) {
    if (!actor) return;
    const controlLost = actor.controlLost && actor.speed !== 0;
    const state = stage.set(setSpeed(stage, motion, actor, outcome.speedAfter), { controlLost });
    afterBraking(stage, motion, state, options.impact);
  },
});

export const drivingBinding = bind(drivingTest, {
  turn: ofActor,
  actor: [vehicle],
  target: [vehicle, obstacle],
  alone: true,
  overt: true,
  options: {
    angle: field
      .number(t("Angle of the turn", "Angle du virage"), { max: 180, unit: "degrees" })
      .optional()
      .prominent(),
    intendedHeading: intendedHeading
      .optional()
      .explained(
        t(
          "For a turn: the vehicle's heading if the roll succeeds.",
          "Pour un virage : le cap du véhicule si le jet réussit.",
        ),
      ),
    towards: towards
      .default("left")
      .prominent()
      .explained(
        t(
          "The side to turn to, or on which to get round the target.",
          "Le côté vers lequel virer, ou par lequel contourner la cible.",
        ),
      ),
    ...purposeOption("bend", "lane", "rejoin", "ram"),
    ...IMPACT_OPTION,
  },
  inputs: {
    skill: {
      about: t("The driver's skill, or else the vehicle's", "La Conduite du conducteur, ou à défaut celle du véhicule"),
      value: ({ actor, stage }) => stage.pilot(actor, character)?.skill ?? actor?.skill,
    },
    modifier: {
      about: t(
        "Minus the grip penalty of the road's surface, and +30 (our figure) to change lane",
        "Le malus d'adhérence dû à l'état de la route, et +30 (notre chiffre) pour changer de voie",
      ),
      value: (situation) =>
        (situation.given.purpose === "lane" ? LANE_BONUS : 0) - (roadGrip(situation) ?? 0) || undefined,
    },
    stalled: from("actor", "stalled"),
    regainControl: {
      about: t("Whether the actor is moving, and has lost control", "Si l'acteur roule et a perdu le contrôle"),
      value: ({ actor }) => actor?.controlLost && actor.speed !== 0,
    },
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "A success ends the actor's stall or loss of control, turns it, changes its lane, or takes it round the target. A failure to avoid the target is a collision.",
    "Une réussite met fin au décrochage ou à la perte de contrôle de l'acteur, change son cap ou sa voie, ou lui fait contourner la cible. Ne pas réussir à éviter la cible entraîne une collision.",
  ),
  suits: ({ actor }) => !actor || !motion.isWrecked(actor),
  objections({ actor, target, given, stage }) {
    const steers = (given.angle ?? given.purpose) !== undefined;
    return [
      (steers || (actor && motion.isWrecked(actor))) && cannotDrive(motion, actor),
      given.regainControl && standsStill(actor),
      actor && motion.isOutOfControl(actor) && triesAgain(stage, actor),
      cannotSteer(stage, motion, actor, given, target),
      !given.purpose && cannotReach(stage, motion, actor, target),
    ];
  },
  apply({ actor, target, input, options, outcome: { success } }, stage) {
    if (!actor) return;
    if (input.stalled || input.regainControl) {
      const lost = input.stalled ? { stalled: !success } : { controlLost: !success };
      const state = stage.set(actor, { ...lost, failedRound: success ? undefined : stage.round });
      stage.renew(state, { optional: !success });
      stage.withdraw(actor, ({ optional, rule }) => optional === true && rule === lossOfControl.id);
    } else if (success) {
      const { intendedHeading, angle = 0, towards, purpose } = options;
      const turn =
        intendedHeading === undefined
          ? { angle, towards }
          : { angle: normalHeading(intendedHeading - headingNow(stage, actor)), towards: "right" as const };
      const turned = steer(stage, motion, actor, { ...turn, purpose });
      if (target && !purpose) getRound(stage, motion, turned, target, towards);
    } else {
      closeMeeting(stage, actor);
      stage.withdraw(actor, isBend);
    }
  },
  followUps(tasks, { actor, target, input, options, outcome: { success } }, stage) {
    if (!actor) return tasks;
    const recovering = input.stalled || input.regainControl;
    if (success)
      return options.purpose === "ram" && target && !recovering ? [rammed(stage, motion, actor, target)] : tasks;
    // What stands still has no control to lose.
    const accident = tasks
      .filter(({ rule }) => rule === lossOfControl.id && actor.speed !== 0)
      .map((task) => ({ ...task, target: undefined, input: { intendedHeading: headingMeant(stage, actor, options) } }));
    if (recovering || options.purpose) return accident;
    if (!target) return [...accident, ...(stage.placeOf(actor) ? [] : tasks.filter(isBlindCollision))];
    return [rammed(stage, motion, actor, target), ...accident];
  },
});

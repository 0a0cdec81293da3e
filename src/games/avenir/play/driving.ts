import {
  bind,
  from,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  normalHeading,
  ofActor,
  steerClear,
  t,
  towards,
  withdrawOffers,
} from "../../../engine/index.ts";
import { intendedHeading } from "../accident-path.ts";
import { drivingTest } from "../driving-test.ts";
import { lossOfControl } from "../loss-of-control.ts";
import { character, obstacle, vehicle } from "./sheets.ts";
import { gripModifier } from "./surface.ts";
import { collisionTask, isBlindCollision } from "./tasks.ts";

export const drivingBinding = bind(drivingTest, {
  turn: ofActor,
  actor: [vehicle],
  target: [vehicle, obstacle],
  alone: true,
  overt: true,
  options: {
    intendedHeading: intendedHeading
      .optional()
      .prominent()
      .explained(
        t(
          "For a turn: the vehicle's heading if the roll succeeds.",
          "Pour un virage : le cap du véhicule si le jet réussit.",
        ),
      ),
    towards: towards
      .default("left")
      .explained(t("The side on which to get round the target.", "Le côté par lequel contourner la cible.")),
    ...IMPACT_OPTION,
  },
  inputs: {
    skill: {
      about: t("The driver's skill, or else the vehicle's", "La Conduite du conducteur, ou à défaut celle du véhicule"),
      value: ({ actor, stage }) => stage.pilot(actor, character)?.skill ?? actor?.skill,
    },
    modifier: gripModifier,
    stalled: from("actor", "stalled"),
    regainControl: from("actor", "controlLost"),
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "A success ends the actor's stall or loss of control, gives it the intended heading, or takes it round the target. A failure to avoid the target is a collision.",
    "Une réussite met fin au décrochage ou à la perte de contrôle de l'acteur, lui donne le cap voulu, ou lui fait contourner la cible. Ne pas réussir à éviter la cible entraîne une collision.",
  ),
  apply({ actor, target, input, options, outcome: { success } }, stage) {
    if (!actor) return;
    if (input.stalled || input.regainControl) {
      const state = stage.set(actor, input.stalled ? { stalled: !success } : { controlLost: !success });
      stage.renew(state, { optional: !success });
      stage.withdraw(actor, ({ optional, rule }) => optional === true && rule === lossOfControl.id);
    } else if (success) {
      const { intendedHeading } = options;
      const turned =
        intendedHeading === undefined ? actor : stage.set(actor, { heading: normalHeading(intendedHeading) });
      if (target) steerClear(stage, turned, target, options.towards);
    }
  },
  followUps(tasks, { actor, target, input, options: { intendedHeading, impact }, outcome }, stage) {
    if (!actor || outcome.success) return tasks;
    const accident = tasks
      .filter(({ rule }) => rule === lossOfControl.id)
      .map((task) => ({ ...task, input: { intendedHeading } }));
    if (input.stalled || input.regainControl) return accident;
    if (!target) return [...accident, ...(stage.placeOf(actor) ? [] : tasks.filter(isBlindCollision))];
    withdrawOffers(stage, actor, target);
    return [collisionTask(actor, target, { impact }), ...accident];
  },
});

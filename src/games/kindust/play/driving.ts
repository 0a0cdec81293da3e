import {
  afterBraking,
  bind,
  cannotDrive,
  cannotReach,
  cannotSteer,
  closeMeeting,
  firstAhead,
  forbidden,
  from,
  fromDriver,
  getRound,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  leftToSheet,
  ofActor,
  phrase,
  purposeOption,
  rammed,
  type StageView,
  setSpeed,
  standsStill,
  steer,
  t,
  towards,
  triesAgain,
} from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { difficulty } from "../difficulty.ts";
import { handling } from "../handling.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { changeSpeed } from "../speed.ts";
import { test } from "../stand-in.ts";
import { misjudged } from "./misjudging.ts";
import { motion } from "./motion.ts";
import { character, obstacle, SETTINGS, type Vehicle, vehicle } from "./sheets.ts";
import { surfaceSource } from "./surface.ts";

const words = {
  setting: t("The scene's setting", "Le réglage de la scène"),
  onRoof: phrase(
    "{name} is on its roof. Once it is back on its wheels, say so on its sheet (onRoof).",
    "{name} est sur le toit. Une fois le véhicule remis sur ses roues, décochez « Sur le toit » sur sa fiche.",
  ),
};

const setting = <Name extends keyof typeof SETTINGS>(name: Name) => ({
  about: words.setting,
  value: ({ stage }: { stage: StageView }) => stage.settings(SETTINGS)[name],
});

export const STAND_IN = { die: setting("die"), baseTarget: setting("baseTarget"), levelStep: setting("levelStep") };
const CHASSIS = { manoeuvreSpeed: from("actor", "manoeuvreSpeed"), manoeuvrability: from("actor", "manoeuvrability") };
const HANDLING = {
  ...CHASSIS,
  acceleration: from("actor", "acceleration"),
  deceleration: from("actor", "deceleration"),
};
const DIFFICULTY = {
  ...CHASSIS,
  speed: from("actor", "speed"),
  booster: from("actor", "booster"),
  trackPenalty: from("actor", "trackPenalty"),
  offTrackPenalty: from("actor", "offTrackPenalty"),
  surface: surfaceSource,
  visibilityPenalty: setting("visibilityPenalty"),
};

const undrivable = (sheet: Vehicle | undefined) =>
  sheet?.onRoof ? forbidden(words.onRoof({ name: sheet.name })) : cannotDrive(motion, sheet);

type Intent = { readonly angle?: number | undefined; readonly purpose?: string | undefined };

function manoeuvreMeant(actor: Vehicle | undefined, target: unknown, { angle, purpose }: Intent) {
  if (angle || purpose) return "turn";
  return actor && motion.isOutOfControl(actor) ? "regain-control" : target ? "overtake" : undefined;
}

export const testBinding = bind(test, {
  actor: [character],
  overt: true,
  inputs: { skill: from("actor", "skill"), ...STAND_IN },
});
export const handlingBinding = bind(handling, { actor: [vehicle], inputs: HANDLING });
export const difficultyBinding = bind(difficulty, { actor: [vehicle], inputs: DIFFICULTY });

export const speedBinding = bind(changeSpeed, {
  turn: ofActor,
  actor: [vehicle],
  options: IMPACT_OPTION,
  inputs: { ...HANDLING, speed: from("actor", "speed"), impact: IMPACT_SOURCE },
  writes: t("The actor's speed.", "La vitesse de l'acteur."),
  suits: ({ actor }) => !undrivable(actor),
  objections: ({ actor }) => [undrivable(actor)],
  apply({ actor, outcome }, stage) {
    if (!actor) return;
    stage.set(setSpeed(stage, motion, actor, outcome.speedAfter), { controlLost: motion.isOutOfControl(actor) });
  },
  followUps(tasks, { actor, options }, stage) {
    const sheet = stage.find(vehicle, actor?.name);
    return sheet && afterBraking(stage, motion, sheet, options.impact)
      ? []
      : tasks.map((task) => leftToSheet(task, actor));
  },
});

export const manoeuvreBinding = bind(manoeuvre, {
  turn: ofActor,
  actor: [vehicle],
  target: [vehicle, obstacle],
  ownRolls: 2,
  alone: true,
  overt: true,
  options: {
    towards: towards
      .optional()
      .prominent()
      .explained(
        t(
          "Unless said, a turn is to the right, and an overtake on the left.",
          "Par défaut, on vire à droite et on dépasse par la gauche.",
        ),
      ),
    ...purposeOption("bend", "lane", "rejoin", "ram"),
    ...IMPACT_OPTION,
  },
  inputs: {
    ...DIFFICULTY,
    ...HANDLING,
    ...STAND_IN,
    manoeuvre: {
      about: t(
        "A turn if there is an angle, regaining control if it is lost, an overtake if there is a target",
        "Un virage s'il y a un angle, la reprise de contrôle s'il est perdu, un dépassement s'il y a une cible",
      ),
      value: ({ actor, target, given }) => manoeuvreMeant(actor, target, given),
    },
    skill: fromDriver(character, "skill"),
    perception: fromDriver(character, "perception"),
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The actor's speed. A success gives back control, turns its heading, changes its lane, or takes it round the target or what is ahead.",
    "La vitesse de l'acteur. Une réussite lui rend le contrôle, change son cap ou sa voie, ou lui fait contourner la cible ou ce qui le précède.",
  ),
  suits: ({ actor }) => !actor || !motion.isWrecked(actor),
  objections({ actor, target, given, stage }) {
    const meant = given.manoeuvre ?? manoeuvreMeant(actor, target, given);
    if (meant === "regain-control")
      return [
        actor && motion.isWrecked(actor) ? undrivable(actor) : standsStill(actor, given.speed),
        triesAgain(stage, actor),
      ];
    const isPassing = meant === "overtake" || meant === "squeeze";
    return [
      undrivable(actor),
      cannotSteer(stage, motion, actor, given, target),
      isPassing && cannotReach(stage, motion, actor, target),
    ];
  },
  apply({ actor, target, input: { manoeuvre, angle }, options: { towards, purpose, impact }, outcome }, stage) {
    if (!actor) return;
    const succeeded = outcome.result === "success";
    const regaining = manoeuvre === "regain-control";
    const state = stage.set(actor, {
      speed: outcome.speedAfter,
      controlLost: regaining ? !succeeded : actor.controlLost,
      ...(regaining && { failedRound: succeeded ? undefined : stage.round }),
    });
    if (state.controlLost && !regaining) stage.renew(state);
    if (!succeeded) closeMeeting(stage, state);
    else if (manoeuvre === "turn") steer(stage, motion, state, { angle, towards: towards ?? "right", purpose });
    else if (manoeuvre === "hard-brake") afterBraking(stage, motion, state, impact);
    else if (manoeuvre === "overtake" || manoeuvre === "squeeze") {
      const passed = target ?? (manoeuvre === "overtake" ? firstAhead(stage, motion, state) : undefined);
      if (passed) getRound(stage, motion, state, passed, towards);
    }
  },
  followUps(tasks, { actor: before, target, options, outcome: { result } }, stage) {
    const actor = stage.find(vehicle, before?.name);
    if (!actor) return tasks;
    if (result === "success")
      return options.purpose === "ram" && target ? [rammed(stage, motion, actor, target)] : tasks;
    // What stands still can't skid.
    return tasks
      .filter(({ rule }) => rule === collision.id || actor.speed !== 0)
      .map((task) => leftToSheet({ ...task, target: undefined }, actor))
      .flatMap((task) => (task.rule === collision.id ? misjudged(stage, task, result, actor, target) : task));
  },
});

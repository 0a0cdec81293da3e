import {
  bind,
  from,
  fromDriver,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  impactOf,
  inTheWay,
  leftToSheet,
  meetAt,
  normalHeading,
  notAllowed,
  ofActor,
  phrase,
  type StageView,
  steerClear,
  type Task,
  t,
  towards,
} from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { difficulty } from "../difficulty.ts";
import { handling } from "../handling.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { changeSpeed } from "../speed.ts";
import { test } from "../stand-in.ts";
import { character, type Obstacle, obstacle, onTheRoad, SETTINGS, type Vehicle, vehicle } from "./sheets.ts";
import { surfaceSource } from "./surface.ts";
import { firstAhead } from "./tasks.ts";

const words = {
  setting: t("The scene's setting", "Le réglage de la scène"),
  onRoof: phrase(
    "{name} is on its roof. Once it is back on its wheels, say so on its sheet (onRoof).",
    "{name} est sur le toit. Une fois le véhicule remis sur ses roues, corrigez sa fiche (onRoof).",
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

const onItsWheels = {
  suits: ({ actor }: { actor: Vehicle | undefined }) => !actor?.onRoof,
  check({ actor }: { actor: Vehicle | undefined }) {
    if (actor?.onRoof) throw notAllowed(words.onRoof({ name: actor.name }));
  },
};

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
  inputs: { ...HANDLING, speed: from("actor", "speed") },
  writes: t("The actor's speed.", "La vitesse de l'acteur."),
  ...onItsWheels,
  apply({ actor, outcome }, stage) {
    if (actor) stage.set(actor, { speed: outcome.speedAfter });
  },
  followUps: (tasks, { actor }) => tasks.map((task) => leftToSheet(task, actor)),
});

/** The collision of a misjudged overtake or squeeze, with the target or else with what is ahead. */
function against(task: Task, stage: StageView, actor: Vehicle, target: Vehicle | Obstacle | undefined): Task {
  const met = target
    ? inTheWay(stage, actor, [target], stage.distance(actor, target) ?? 0)[0]
    : firstAhead(stage, actor);
  const { otherVehicle: _, ...input } = task.input ?? {};
  return { ...task, target: (target ?? met?.other)?.name, input: { ...input, impact: met && impactOf(met) } };
}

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
    ...IMPACT_OPTION,
  },
  inputs: {
    ...DIFFICULTY,
    ...HANDLING,
    ...STAND_IN,
    manoeuvre: {
      about: t(
        "Regaining control if it is lost, a turn if there is an angle, an overtake if there is a target",
        "La reprise de contrôle s'il est perdu, un virage s'il y a un angle, un dépassement s'il y a une cible",
      ),
      value: ({ actor, target, given }) =>
        actor?.controlLost ? "regain-control" : given.angle ? "turn" : target && "overtake",
    },
    skill: fromDriver(character, "skill"),
    perception: fromDriver(character, "perception"),
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The actor's speed. A success gives back control, turns its heading, or takes it round the target or what is ahead.",
    "La vitesse de l'acteur. Une réussite lui rend le contrôle, change son cap, ou lui fait contourner la cible ou ce qui le précède.",
  ),
  ...onItsWheels,
  apply({ actor, target, input: { manoeuvre, angle }, options: { towards, impact }, outcome }, stage) {
    if (!actor) return;
    const succeeded = outcome.result === "success";
    const regaining = manoeuvre === "regain-control";
    const state = stage.set(actor, {
      speed: outcome.speedAfter,
      controlLost: regaining ? !succeeded : actor.controlLost,
    });
    if (state.controlLost && !regaining) stage.renew(state);
    if (!succeeded) {
      meetAt(stage, { actor, target: impact.length > 0 ? target : undefined }, impact);
    } else if (manoeuvre === "turn") {
      stage.set(state, { heading: normalHeading((state.heading ?? 0) + (towards === "left" ? -angle : angle)) });
    } else if (manoeuvre === "overtake" || manoeuvre === "squeeze") {
      const passed = target ?? (manoeuvre === "overtake" ? firstAhead(stage, state)?.other : undefined);
      if (passed) steerClear(stage, state, passed, towards ?? "left");
    }
  },
  followUps(tasks, played, stage) {
    const actor = stage.find(vehicle, played.actor?.name);
    if (!actor) return tasks;
    const target = onTheRoad(stage).find(({ name }) => name === played.target?.name);
    const { result } = played.outcome;
    const knowsWhom = result === "hit-ahead" || (target !== undefined && result !== "hit-third");
    return tasks
      .map((task) => leftToSheet({ ...task, target: undefined }, actor))
      .map((task) => (task.rule === collision.id && knowsWhom ? against(task, stage, actor, target) : task));
  },
});

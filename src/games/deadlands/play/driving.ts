import {
  afterBraking,
  bind,
  cannotDrive,
  cannotReach,
  cannotSteer,
  closeMeeting,
  crashTask,
  field,
  from,
  fromDriver,
  getRound,
  headingNow,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  type Mark,
  purposeOption,
  type Stage,
  type StageView,
  setSpeed,
  slide,
  steer,
  t,
  toHundredth,
} from "../../../engine/index.ts";
import { fuel } from "../shooting/fuel.ts";
import { brake } from "../vehicles/brake.ts";
import { climb } from "../vehicles/climb.ts";
import { speed } from "../vehicles/speed.ts";
import { turn } from "../vehicles/turn.ts";
import { noteMalfunctions } from "./breakdowns.ts";
import { type Vehicle, vehicle } from "./machines.ts";
import { motion } from "./motion.ts";
import { BODIES } from "./movement.ts";
import { character } from "./people.ts";
import { changesPaceTooFar, climbsTooFar } from "./round-limits.ts";
import { lessStock } from "./spending.ts";
import { surfaceModifier } from "./surface.ts";

const words = { turn: t("Turn", "Virage"), skid: t("Skid", "Dérapage") };

const PACES = { pace: from("actor", "pace"), cruise: from("actor", "cruise") };
const AT_THE_WHEEL = { trait: fromDriver(character, "driving"), modifier: surfaceModifier, ...PACES };

const SIGNS = { right: 1, left: -1 };

const isSound = ({ actor }: { actor: Vehicle | undefined }) => !cannotDrive(motion, actor);

/** Braking takes quarters off a pace, and quarters of those. A sheet keeps it to the centimetre. */
const setPace = (stage: Stage, sheet: Vehicle, pace: number) => setSpeed(stage, motion, sheet, toHundredth(pace));

function skid(stage: Stage, sheet: Vehicle, sign: number, metres: number): void {
  closeMeeting(stage, sheet);
  const skidded = slide(stage, motion, sheet, { heading: headingNow(stage, sheet) - sign * 90, metres });
  if (!skidded) return;
  stage.draw({ shape: "line", points: skidded.points, label: words.skid, tone: "warning", owner: sheet.name });
  if (skidded.met) stage.raise(crashTask(stage, motion, skidded.sheet, skidded.met));
}

function turnMarks(stage: StageView, sheet: Vehicle | undefined, angle: number): Mark[] {
  const centre = stage.placeOf(sheet);
  if (!sheet || !centre) return [];
  return [
    { shape: "spin", centre, from: sheet.heading ?? 0, angle, label: words.turn, tone: "info", owner: sheet.name },
  ];
}

const turnBinding = bind(turn, {
  actor: [vehicle],
  target: BODIES,
  alone: true,
  overt: true,
  options: {
    side: field
      .choice(t("Side", "Côté"), { right: t("right", "droite"), left: t("left", "gauche") })
      .default("right")
      .prominent(),
    ...purposeOption("bend", "lane", "rejoin"),
    ...IMPACT_OPTION,
  },
  inputs: { ...AT_THE_WHEEL, handling: from("actor", "handling"), turnsMade: from("actor", "turnsMade") },
  writes: t(
    "The actor's heading or lane, or its place after a skid, and its turns this round. With a target, the turn takes it round that.",
    "Le cap ou la voie de l'acteur, ou sa position après un dérapage, et ses virages du round. Avec une cible, le virage sert à la contourner.",
  ),
  preview: ({ actor, given: { angle = 0, side }, stage }) => turnMarks(stage, actor, side === "left" ? -angle : angle),
  suits: (situation) => isSound(situation) && !situation.target,
  objections: ({ actor, target, given: { purpose, side = "right" }, stage }) => [
    cannotDrive(motion, actor),
    cannotSteer(stage, motion, actor, { purpose, towards: side }, target),
    !purpose && cannotReach(stage, motion, actor, target),
  ],
  apply({ actor, target, input: { angle, turnsMade }, options: { side, purpose }, outcome }, stage) {
    if (!actor) return;
    const state = stage.set(actor, { turnsMade: turnsMade + 1 });
    if (!outcome.success) skid(stage, state, SIGNS[side], outcome.skid);
    else if (target && !purpose) getRound(stage, motion, state, target, side);
    else {
      if (!purpose) for (const mark of turnMarks(stage, actor, SIGNS[side] * angle)) stage.draw(mark);
      steer(stage, motion, state, { angle, towards: side, purpose });
    }
  },
});

const speedBinding = bind(speed, {
  actor: [vehicle],
  isChoice: true,
  inputs: { ...AT_THE_WHEEL, wanted: from("actor", "pace"), tn: from("actor", "overspeedTn") },
  writes: t("The actor's pace.", "L'allure de l'acteur."),
  suits: isSound,
  objections: ({ actor, given }) => [cannotDrive(motion, actor), changesPaceTooFar(actor, given)],
  apply({ actor, input, outcome: { paceAfter } }, stage) {
    if (!actor) return;
    const paceGained = toHundredth((actor.paceGained ?? 0) + paceAfter - input.pace) || undefined;
    stage.set(setPace(stage, actor, paceAfter), { paceGained });
  },
});

const brakeBinding = bind(brake, {
  actor: [vehicle],
  options: IMPACT_OPTION,
  inputs: { ...AT_THE_WHEEL, reliability: from("actor", "reliability"), impact: IMPACT_SOURCE },
  writes: t("The actor's pace and malfunctions.", "L'allure et les casses de l'acteur."),
  suits: ({ actor }) => isSound({ actor }) && (actor?.pace ?? 0) > 0,
  objections: ({ actor }) => [cannotDrive(motion, actor)],
  apply({ actor, options, outcome: { paceAfter, severity } }, stage) {
    if (!actor) return;
    const state = setPace(stage, actor, paceAfter);
    noteMalfunctions(stage, state, severity ? [severity] : []);
    afterBraking(stage, motion, state, options.impact);
  },
});

const climbBinding = bind(climb, {
  actor: [vehicle],
  inputs: { ...PACES, climbMode: from("actor", "climbMode"), climb: from("actor", "climb") },
  writes: t("The actor's altitude and pace.", "L'altitude et l'allure de l'acteur."),
  suits: ({ actor }) => isSound({ actor }) && actor?.climb !== undefined,
  objections: ({ actor, given }) => [cannotDrive(motion, actor), climbsTooFar(actor, given)],
  apply({ actor, outcome: { metres, paceAfter } }, stage) {
    if (!actor) return;
    const { altitude } = stage.set(setPace(stage, actor, paceAfter), { altitude: actor.altitude + metres });
    stage.set(actor, { climbed: (actor.climbed ?? 0) + altitude - actor.altitude || undefined });
  },
});

const fuelBinding = bind(fuel, {
  actor: [vehicle],
  inputs: { per100: from("actor", "per100"), fuel: from("actor", "fuelKind") },
  writes: t("The actor's fuel, and a line of the ledger.", "Le combustible de l'acteur, et une ligne du registre."),
  suits: ({ actor }) => actor?.per100 !== undefined,
  apply({ actor, input, outcome }, stage) {
    if (!actor) return;
    stage.set(actor, { fuel: lessStock(actor.name, vehicle.fields.fuel, actor.fuel, outcome.quantity) });
    stage.record({ who: actor.name, text: fuel.headline(outcome, input) });
  },
});

export const drivingBindings = [speedBinding, turnBinding, brakeBinding, climbBinding, fuelBinding];

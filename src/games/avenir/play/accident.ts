import {
  bind,
  closeMeeting,
  from,
  headingNow,
  holdsMove,
  house,
  type Mark,
  normalHeading,
  phrase,
  printed,
  type Stage,
  type StageView,
  setSpeed,
  slide as slideOn,
  standsStill,
  steps,
  t,
} from "../../../engine/index.ts";
import { accidentPath, intendedHeading } from "../accident-path.ts";
import { drivingTest } from "../driving-test.ts";
import { accidentOf, lossOfControl } from "../loss-of-control.ts";
import { vehicleDamage } from "../vehicle-damage.ts";
import { motion } from "./motion.ts";
import { SETTINGS, type Vehicle, vehicle } from "./sheets.ts";
import { crashOnPath, lengthOf, line, pathOf, slideMarks } from "./slide.ts";
import { gripSource } from "./surface.ts";
import { isBlindCollision } from "./tasks.ts";

const say = steps("avenir.accident", {
  path: printed(
    "Between its heading and the intended {intended}°, the accident path is {heading}°.",
    "Entre son cap et les {intended}° voulus, la trajectoire d'accident est de {heading}°.",
  ),
  spun: house(
    "The spin costs {name} the rest of its move.",
    "Ce tête-à-queue fait perdre à {name} le reste de son déplacement.",
  ),
});

const words = {
  path: t("Accident path", "Trajectoire d'accident"),
  spin: phrase("Spin, {angle}°", "Tête-à-queue de {angle}°"),
  scene: t("The scene's setting", "Le réglage de la scène"),
};

/** How far the map shows a path whose accident is still to be rolled. */
const PATH_SHOWN = 25;

export const lossOfControlBinding = bind(lossOfControl, {
  actor: [vehicle],
  overt: true,
  options: {
    intendedHeading: intendedHeading
      .optional()
      .explained(
        t(
          "For a failed turn. Without it, the accident goes straight on.",
          "Pour un virage raté. À défaut, l'accident se poursuit en ligne droite.",
        ),
      ),
  },
  inputs: {
    speed: from("actor", "speed"),
    spaces: from("actor", "spaces"),
    medium: from("actor", "medium"),
    width: from("actor", "width"),
    grip: gripSource,
    groundReflectivity: { about: words.scene, value: ({ stage }) => stage.settings(SETTINGS).groundReflectivity },
  },
  writes: t(
    "The actor's speed, tyres, stall, heading and place along the accident path. Whatever lies on that path is a collision.",
    "La vitesse de l'acteur, ses garnitures, son décrochage, son cap et sa position sur la trajectoire d'accident. Ce qui s'y trouve est percuté.",
  ),
  suits: ({ actor }) => actor?.speed !== 0,
  objections: ({ actor, given }) => [standsStill(actor, given.speed)],
  preview({ actor, given: { speed, spaces, medium = "ground", grip = 0, width, intendedHeading }, stage }) {
    if (!actor || speed === undefined || spaces === undefined || medium === "flying") return [];
    const { row } = accidentOf({ speed, spaces, medium, grip });
    return slideMarks(stage, actor, {
      ...row,
      width: width ?? actor.width,
      heading: pathOf(stage, actor, intendedHeading),
    });
  },
  // The write-back needs the rule's own follow-ups, since what the slide meets comes after their damage.
  followUps(tasks, { actor, input, options: { intendedHeading: intended }, outcome }, stage) {
    if (!actor) return tasks;
    const { speedAfter, tyreDamage, stall, spinAngle, rollovers } = outcome;
    const [entry, heading] = [headingNow(stage, actor), pathOf(stage, actor, intended)];
    const slide = { ...outcome, width: input.width, heading };
    if (intended !== undefined) stage.tell(say.path({ intended, heading }));
    for (const mark of slideMarks(stage, actor, slide)) stage.draw(mark);
    closeMeeting(stage, actor);

    // A vehicle that rolls over lies across its path.
    const facing = rollovers > 0 ? heading + 90 : entry + spinAngle;
    const slid = slideOn(stage, motion, actor, { heading, metres: lengthOf(slide), facing });
    if (!slid && facing !== entry) stage.set(actor, { heading: normalHeading(facing) });
    if (spinAngle > 0) drawSpin(stage, slid?.sheet, entry, spinAngle);
    const state = stage.set(setSpeed(stage, motion, actor, speedAfter), {
      tyreDamage: actor.tyreDamage + tyreDamage,
      stalled: actor.stalled || stall,
      controlLost: actor.controlLost && speedAfter > 0,
    });
    if (spinAngle > 0 && speedAfter > 0 && holdsMove(state)) {
      stage.set(state, { moveLeft: undefined });
      stage.tell(say.spun({ name: actor }), { overt: true });
    }
    const damage = tasks.filter(({ rule }) => rule === vehicleDamage.id);
    const crash = slid
      ? slid.met && crashOnPath(stage, state, slid.met, slide, input.speed)
      : tasks.filter(isBlindCollision);
    for (const task of [...damage, ...(crash ?? [])]) stage.raise(task);
    // A roll for control that is still to be made stays as it is. One that has failed is only offered again.
    if (stall || !stage.dueFor(state).some(({ rule, optional }) => rule === drivingTest.id && !optional))
      stage.renew(state, { optional: !stall });
    return [];
  },
});

function drawSpin(stage: Stage, sheet: Vehicle | undefined, from: number, angle: number): void {
  const [centre, label] = [stage.placeOf(sheet), words.spin({ angle })];
  if (centre) stage.draw({ shape: "spin", centre, from, angle, label, tone: "warning", owner: sheet?.name });
}

function pathMarks(stage: StageView, sheet: Vehicle | undefined, heading: number): Mark[] {
  const start = stage.placeOf(sheet);
  return sheet && start ? [line(stage, sheet, start, heading, PATH_SHOWN, words.path)] : [];
}

export const accidentPathBinding = bind(accidentPath, {
  actor: [vehicle],
  overt: true,
  inputs: { heading: from("actor", "heading"), speed: from("actor", "speed") },
  writes: t(
    "Nothing: the map shows the path, and what lies on it.",
    "Rien : la carte montre la trajectoire, et ce qui s'y trouve.",
  ),
  apply({ actor, outcome }, stage) {
    for (const mark of pathMarks(stage, actor, outcome.heading)) stage.draw(mark);
  },
});

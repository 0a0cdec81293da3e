import {
  advance,
  bind,
  from,
  type Mark,
  normalHeading,
  onMap,
  phrase,
  printed,
  type StageView,
  steps,
  type Task,
  t,
  withdrawOffers,
} from "../../../engine/index.ts";
import { accidentPath, intendedHeading } from "../accident-path.ts";
import { accidentOf, lossOfControl } from "../loss-of-control.ts";
import { vehicleDamage } from "../vehicle-damage.ts";
import { SETTINGS, type Vehicle, vehicle } from "./sheets.ts";
import { crashOnPath, lengthOf, line, pathOf, slideMarks } from "./slide.ts";
import { gripSource } from "./surface.ts";
import { isBlindCollision } from "./tasks.ts";

const say = steps("avenir.accident", {
  path: printed(
    "Between its heading and the intended {intended}°, the accident path is {heading}°.",
    "Entre son cap et les {intended}° voulus, la trajectoire d'accident est de {heading}°.",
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
  preview({ actor, given: { speed, spaces, medium = "ground", grip = 0, width, intendedHeading }, stage }) {
    if (!actor || speed === undefined || spaces === undefined || medium === "flying") return [];
    const { row } = accidentOf({ speed, spaces, medium, grip });
    return slideMarks(stage, actor, { ...row, width: width ?? actor.width, heading: pathOf(actor, intendedHeading) });
  },
  apply({ actor, input, options: { intendedHeading: intended }, outcome }, stage) {
    if (!actor) return;
    const { speedAfter, tyreDamage, stall, spinAngle, rollovers } = outcome;
    const slide = { ...outcome, width: input.width, heading: pathOf(actor, intended) };
    if (intended !== undefined) stage.tell(say.path({ intended, heading: slide.heading }));
    for (const mark of slideMarks(stage, { ...actor, speed: input.speed }, slide)) stage.draw(mark);
    withdrawOffers(stage, actor);

    const start = stage.placeOf(actor);
    const end = start && onMap(advance(start, slide.heading, lengthOf(slide)));
    const { name: owner, heading: entry = 0 } = actor;
    if (end && spinAngle > 0) {
      stage.draw({
        shape: "spin",
        centre: end,
        from: entry,
        angle: spinAngle,
        label: words.spin({ angle: spinAngle }),
        tone: "warning",
        owner,
      });
    }
    // A vehicle that rolls over lies across its path.
    const turned = rollovers > 0 ? slide.heading + 90 : entry + spinAngle;
    const state = stage.set(actor, {
      ...end,
      heading: turned === entry ? actor.heading : normalHeading(turned),
      speed: speedAfter,
      tyreDamage: actor.tyreDamage + tyreDamage,
      stalled: actor.stalled || stall,
      controlLost: actor.controlLost && speedAfter > 0,
    });
    stage.renew(state, { optional: !stall });
  },
  followUps(tasks, { actor, input, options, outcome }, stage): readonly Task[] {
    if (!actor) return tasks;
    const damage = tasks.filter(({ rule }) => rule === vehicleDamage.id);
    if (!stage.placeOf(actor)) return [...damage, ...tasks.filter(isBlindCollision)];
    const slide = { ...outcome, width: input.width, heading: pathOf(actor, options.intendedHeading) };
    const crash = crashOnPath(stage, actor, slide, input.speed);
    if (!crash) return damage;
    stage.tell(crash.step);
    return [...damage, crash.task];
  },
});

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

import {
  above,
  advance,
  crashTask,
  floor,
  headingNow,
  type Mark,
  type Met,
  normalHeading,
  onSlide,
  type Point,
  phrase,
  reading,
  type Stage,
  type StageView,
  speedAlong,
  steps,
  type Task,
  warningOf,
} from "../../../engine/index.ts";
import { meanHeading } from "../accident-path.ts";
import { rolloverLength, speedAfterRollovers } from "../rollovers.ts";
import { motion } from "./motion.ts";
import type { Obstacle, Vehicle } from "./sheets.ts";

const say = steps("avenir.accident", {
  meets: reading("It runs into {other} at {speed} km/h.", "Il percute {other} à {speed} km/h."),
});

const words = {
  skid: phrase("Skid, {metres} m", "Dérapage de {metres} m"),
  takeOff: phrase("Take-off, {metres} m", "Décollage sur {metres} m"),
  rollovers: phrase("{count} rollovers", "{count} tonneaux"),
};

/** What carries a vehicle along its accident path. */
interface Slide {
  readonly skid: number;
  readonly takeOff: number;
  readonly rollovers: number;
  readonly width: number;
  readonly heading: number;
}

export function pathOf(stage: StageView, sheet: Vehicle, intended: number | undefined): number {
  const heading = headingNow(stage, sheet);
  return meanHeading({ heading, speed: 1 }, { heading: intended ?? heading, speed: 1 }) ?? heading;
}

export const lengthOf = ({ skid, takeOff, rollovers, width }: Slide) =>
  skid + takeOff + rollovers * rolloverLength(width);

const catchesUp = (speed: number, other: Vehicle | Obstacle, heading: number) =>
  above(speed, speedAlong(other, heading));

export function line(
  stage: StageView,
  sheet: Vehicle,
  start: Point,
  heading: number,
  metres: number,
  label: Mark["label"],
): Mark {
  const touches = onSlide(stage, motion, { ...sheet, ...start }, { metres, heading }).map(({ other }) => other.name);
  const points = [start, advance(start, heading, metres)];
  return { shape: "line", points, label, owner: sheet.name, ...warningOf(touches, "warning") };
}

export function slideMarks(stage: StageView, sheet: Vehicle, slide: Slide): Mark[] {
  const start = stage.placeOf(sheet);
  const { skid, takeOff, rollovers: count, heading } = slide;
  const metres = skid + takeOff;
  if (!start || metres === 0) return [];
  const first = line(stage, sheet, start, heading, metres, (takeOff > 0 ? words.takeOff : words.skid)({ metres }));
  if (count === 0) return [first];
  const rolled = lengthOf(slide) - metres;
  return [first, line(stage, sheet, advance(start, heading, metres), heading, rolled, words.rollovers({ count }))];
}

/** The collision with what has stopped a slide, at the speed that the vehicle still had there. */
export function crashOnPath(
  stage: Stage,
  sheet: Vehicle,
  met: Met<Vehicle | Obstacle>,
  slide: Slide,
  entrySpeed: number,
): Task[] {
  const { other, metres } = met;
  const rolled = metres - slide.skid - slide.takeOff;
  const done = floor(rolled / rolloverLength(slide.width));
  const speed = rolled > 0 && slide.rollovers > 0 ? speedAfterRollovers(entrySpeed, done, slide.rollovers) : entrySpeed;
  if (!catchesUp(speed, other, slide.heading)) return [];
  const angle = normalHeading((other.heading ?? 0) - slide.heading);
  const known = other.kind === "vehicle" ? { speedA: speed, angle } : { speed };
  const task = crashTask(stage, motion, sheet, met);
  stage.tell(say.meets({ other, speed }));
  return [{ ...task, input: { ...known, ...task.input } }];
}

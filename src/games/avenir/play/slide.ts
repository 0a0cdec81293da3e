import {
  above,
  advance,
  distanceBetween,
  floor,
  impactOf,
  inTheWay,
  type Mark,
  normalHeading,
  type Point,
  phrase,
  reading,
  type StageView,
  speedAlong,
  steps,
  warningOf,
} from "../../../engine/index.ts";
import { meanHeading } from "../accident-path.ts";
import { rolloverLength, speedAfterRollovers } from "../rollovers.ts";
import { type Obstacle, onTheRoad, type Vehicle } from "./sheets.ts";
import { collisionTask } from "./tasks.ts";

const say = steps("avenir.accident", {
  meets: reading(
    "After {metres} m, it runs into {other} at {speed} km/h.",
    "Au bout de {metres} m, il percute {other} à {speed} km/h.",
  ),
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

export function pathOf({ heading = 0 }: Vehicle, intended: number | undefined): number {
  return meanHeading({ heading, speed: 1 }, { heading: intended ?? heading, speed: 1 }) ?? heading;
}

export const lengthOf = ({ skid, takeOff, rollovers, width }: Slide) =>
  skid + takeOff + rollovers * rolloverLength(width);

const catchesUp = (speed: number, other: Vehicle | Obstacle, heading: number) =>
  above(speed, speedAlong(other, heading));

function onPath(stage: StageView, sheet: Vehicle, metres: number, heading: number) {
  const others = onTheRoad(stage)
    .filter((other) => other.kind === "obstacle" || other.medium !== "flying")
    .filter((other) => catchesUp(sheet.speed ?? Infinity, other, heading));
  return sheet.medium === "flying" ? [] : inTheWay(stage, sheet, others, metres, heading);
}

export function line(
  stage: StageView,
  sheet: Vehicle,
  start: Point,
  heading: number,
  metres: number,
  label: Mark["label"],
): Mark {
  const touches = onPath(stage, { ...sheet, ...start }, metres, heading).map(({ other }) => other.name);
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

/** The collision with the first thing on the path, at the speed that the vehicle still has there. */
export function crashOnPath(stage: StageView, sheet: Vehicle, slide: Slide, entrySpeed: number) {
  const [start, met] = [
    stage.placeOf(sheet),
    onPath(stage, { ...sheet, speed: entrySpeed }, lengthOf(slide), slide.heading)[0],
  ];
  if (!start || !met) return undefined;
  const { other } = met;
  const metres = distanceBetween(start, met.at);
  const rolled = metres - slide.skid - slide.takeOff;
  const done = floor(rolled / rolloverLength(slide.width));
  const speed = rolled > 0 && slide.rollovers > 0 ? speedAfterRollovers(entrySpeed, done, slide.rollovers) : entrySpeed;
  if (!catchesUp(speed, other, slide.heading)) return undefined;
  const angle = normalHeading((other.heading ?? 0) - slide.heading);
  const known = other.kind === "vehicle" ? { speedA: speed, angle } : { speed };
  return {
    task: collisionTask(sheet, other, { ...known, impact: impactOf(met) }),
    step: say.meets({ metres, other, speed }),
  };
}

import {
  advance,
  aimedAt,
  angleBetween,
  atMost,
  bearing,
  distanceBetween,
  type Mark,
  onMap,
  type Point,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { coneWidth } from "../artillery/canister.ts";
import type { Stop } from "./gun-walls.ts";
import { type Body, wall } from "./machines.ts";
import { bodiesOn } from "./movement.ts";
import { nameOf } from "./people.ts";

const DEGREES_AN_HOUR = 30;
const HALF_CONE = (Math.atan(coneWidth(1) / 2) * 180) / Math.PI;

const words = {
  cone: t("Canister", "Mitraille"),
  fire: t("Line of fire", "Ligne de tir"),
  deviation: t("Deviation", "Déviation"),
  impact: t("Impact", "Impact"),
};

interface Cone {
  readonly apex: Point;
  readonly heading: number;
  readonly length: number;
}

/** Toward the target, or else along the gun's heading. */
export function coneOf(
  stage: StageView,
  gun: Body | undefined,
  target: Body | undefined,
  distance?: number,
): Cone | undefined {
  const [apex, aim] = [stage.placeOf(gun), aimedAt(stage, gun, target)];
  const length = distance ?? stage.distance(gun, target);
  if (!apex || length === undefined) return undefined;
  return { apex, heading: aim ? bearing(apex, aim) : (gun?.heading ?? 0), length };
}

export const inCone = (stage: StageView, { apex, heading, length }: Cone): Body[] =>
  bodiesOn(stage).filter((one) => {
    const place = stage.placeOf(one);
    if (!place || (one.kind === "vehicle" && one.altitude > 0) || stage.piecesOf(one)) return false;
    if (stage.crossings(wall, apex, place).length > 0) return false;
    const [away, aside] = [distanceBetween(apex, place), angleBetween(heading, bearing(apex, place))];
    // Distances on the map are measured to the centimetre.
    return away > 0 && atMost(aside, HALF_CONE) && away * Math.cos((aside * Math.PI) / 180) <= length + 0.01;
  });

export function coneMarks(stage: StageView, gun: Body | undefined, cone: Cone | undefined): Mark[] {
  if (!cone) return [];
  const { apex, heading, length } = cone;
  const corner = (side: number) =>
    onMap(advance(advance(apex, heading, length), heading + side, coneWidth(length) / 2));
  const touches = inCone(stage, cone).map(nameOf);
  return [
    {
      shape: "area",
      points: [apex, corner(-90), corner(90)],
      label: words.cone,
      tone: "danger",
      owner: gun?.name,
      touches,
    },
  ];
}

/** Twelve o'clock is beyond the target, as the gun sees it. */
export function landing(from: Point | undefined, aim: Point, miss: { deviation: number; clock: number }): Point {
  if (miss.deviation === 0) return aim;
  return onMap(advance(aim, (from ? bearing(from, aim) : 0) + DEGREES_AN_HOUR * miss.clock, miss.deviation));
}

export const stopMarks = (stop: Stop | undefined): Mark[] =>
  stop ? [{ shape: "spot", centre: stop.at, label: words.impact, tone: "danger", owner: stop.sheet.name }] : [];

export function impactMarks(aim: Point, centre: Point): Mark[] {
  const spot: Mark = { shape: "spot", centre, label: words.impact, tone: "danger" };
  if (centre === aim) return [spot];
  return [{ shape: "line", points: [aim, centre], label: words.deviation, tone: "warning" }, spot];
}

export function fireLine(
  stage: StageView,
  gun: Body | undefined,
  to: Point | undefined,
  stop: Stop | undefined,
): Mark[] {
  const from = stage.placeOf(gun);
  if (!from || !to || !stage.hasWalls) return [];
  return [{ shape: "line", points: [from, stop?.at ?? to], label: words.fire, tone: "danger" }, ...stopMarks(stop)];
}

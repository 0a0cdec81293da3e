import { gapBetween } from "../../../ground/segments.ts";
import { advance, angleBetween, normalHeading, type Point } from "../../geometry.ts";
import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import { road } from "../road-sheets.ts";
import { seatOf } from "../roadway.ts";
import type { Stage, StageView } from "../stage.ts";
import { IN_TOUCH, inTheWay, type Met } from "./contacts.ts";
import { isBend } from "./meetings.ts";
import { asShare, holdsMove, IN_SIGHT, type Motion, type Mover, speedOf } from "./motion.ts";
import { headingNow, onMap, type Placing } from "./route.ts";

// Moves that nobody steers: skids, rollovers, being thrown back. They take no time, so everything else stands still.

const say = steps("road", {
  leaves: house("{name} leaves the road.", "{name} quitte la route."),
  pressed: house("{name} comes up against {other}.", "{name} bute contre {other}."),
  stops: house(
    "After {metres} m, {name} comes up against {other}.",
    "Au bout de {metres} m, {name} bute contre {other}.",
  ),
});

/** A vehicle that points this near its lane's heading, in degrees, is still in it. */
const STRAIGHT = 20;

export interface Slide {
  readonly heading: number;
  readonly metres: number;
  /** The way that it points at the end, if it has turned. */
  readonly facing?: number | undefined;
}

/** The values of a step about a vehicle's road. The road is among them, so that the step is hidden when it is. */
export const onRoad = (stage: StageView, name: Mover) => ({
  name,
  lane: name.lane ?? 1,
  road: stage.find(road, name.road) ?? name,
});

export function tellOffRoad(stage: Stage, before: Mover, name: Mover): void {
  if (before.road !== undefined && name.road === undefined) stage.tell(say.leaves(onRoad(stage, before)), IN_SIGHT);
}

/** What a vehicle would meet on a slide, nearest first. */
export function onSlide<V extends Mover, O extends AnySheet>(
  stage: StageView,
  motion: Motion<V, O>,
  sheet: V,
  { heading, metres }: Slide,
): Met<V | O>[] {
  const start = stage.placeOf(sheet);
  return start ? inTheWay(stage, motion, sheet, [start, advance(start, heading, metres)]) : [];
}

/** The lane that it ends in, if it is still on the road and can take its place there. */
function laneAt(stage: StageView, motion: Motion, sheet: Mover, end: Point, isBlocked: boolean): Placing | undefined {
  const { roadway, oncoming = false } = seatOf(stage, sheet) ?? {};
  const { seat, away } = roadway?.nearest(end, headingNow(stage, sheet)) ?? {};
  if (!roadway || !seat || away !== 0 || (seat.oncoming ?? false) !== oncoming) return undefined;
  const place = roadway.placeAt(seat);
  const isClear = isBlocked ? gapBetween(end, place) < IN_TOUCH / 2 : !inTheWay(stage, motion, sheet, [end, place])[0];
  return isClear ? seat : undefined;
}

/** Takes metres off a vehicle's move: off what it holds, and with `ahead` off its next one too. */
export function spend(stage: StageView, motion: Motion, sheet: Mover, metres: number, ahead = false) {
  const whole = speedOf(motion, sheet) * motion.metresARound(stage);
  if (whole === 0 || metres === 0 || !(ahead || holdsMove(sheet))) return {};
  return { moveLeft: asShare(Math.max(ahead ? -1 : 0, (sheet.moveLeft ?? 0) - metres / whole)) };
}

/** Moves a vehicle in a straight line until it meets something. Undefined for one that is not on the map. */
export function slide<V extends Mover, O extends AnySheet>(stage: Stage, motion: Motion<V, O>, name: V, path: Slide) {
  const start = stage.placeOf(name);
  if (!start) return undefined;
  const [met] = onSlide(stage, motion, name, path);
  const [metres, end] = [met?.metres ?? path.metres, onMap(met?.at ?? advance(start, path.heading, path.metres))];
  const { facing = headingNow(stage, name) } = path;
  const isStraight = angleBetween(facing, headingNow(stage, name)) <= STRAIGHT;
  const seat = isStraight ? laneAt(stage, motion, name, end, met !== undefined) : undefined;
  const heading = facing === (name.heading ?? 0) ? name.heading : normalHeading(facing);
  const placing = seat ?? { ...end, heading, road: undefined };
  const sheet = stage.set<Mover>(name, { ...placing, ...spend(stage, motion, name, metres) }) as V;
  stage.withdraw(sheet, isBend);
  tellOffRoad(stage, name, sheet);
  if (met) {
    const about = { name, other: met.other, metres };
    stage.tell(metres < 1 ? say.pressed(about) : say.stops(about), IN_SIGHT);
  }
  return { sheet, met, points: [start, stage.placeOf(sheet) ?? end] };
}

/** Points a vehicle another way. On a road it stays in its lane if that is along it, either way. */
export function point<V extends Mover>(stage: Stage, name: V, heading: number): V {
  const angle = seatOf(stage, name) ? angleBetween(heading, name.heading ?? 0) : undefined;
  if (angle !== undefined && angle <= STRAIGHT) return name;
  if (angle !== undefined && angle >= 180 - STRAIGHT)
    return stage.set<Mover>(name, { oncoming: !name.oncoming || undefined }) as V;
  return leaveFor(stage, name, heading);
}

/** Gives a vehicle a heading of its own, which takes it off its road. */
export function leaveFor<V extends Mover>(stage: Stage, name: V, heading: number): V {
  const sheet = stage.set<Mover>(name, { heading: normalHeading(heading), road: undefined }) as V;
  tellOffRoad(stage, name, sheet);
  return sheet;
}

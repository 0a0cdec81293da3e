import { gapBetween, seenFrom } from "../../../ground/segments.ts";
import { advance, type Point } from "../../geometry.ts";
import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import { seatOf } from "../roadway.ts";
import type { Stage, StageView, Task } from "../stage.ts";
import { areInTouch, inTheWay, type Met, roomOf, standoff } from "./contacts.ts";
import { crashTask } from "./meetings.ts";
import { byName, IN_SIGHT, type Motion, type Mover, vehiclesOn } from "./motion.ts";
import { onMap, type Placing, routeOf } from "./route.ts";
import { noseOf, reachOf } from "./sidesteps.ts";
import { spend } from "./slides.ts";

// A ram or a misjudged overtake brings a vehicle up to another between two rounds. That comes off its next move.

const say = steps("road", {
  closes: house("{name} covers {metres} m, and runs into {other}.", "{name} parcourt {metres} m et percute {other}."),
});

/** How far a vehicle swerves to line up with another, in metres. */
const WIDEST_SWERVE = 10;

interface Approach<O extends AnySheet> {
  readonly met: Met<O>;
  readonly placing: Placing;
}

/** The place beside it from which it would have the other straight ahead. */
function linedUp(stage: StageView, sheet: Mover, other: AnySheet, here: Point): Placing {
  const [seat, theirs, there] = [seatOf(stage, sheet), seatOf(stage, other), stage.placeOf(other)];
  if (seat) {
    const lane = theirs?.road === seat.road ? theirs.lane : seat.lane;
    return { lane, ...seat.roadway.placeAt({ ...seat, lane }) };
  }
  const left = there && !stage.piecesOf(other) ? seenFrom(noseOf(here, sheet.heading), there).left : 0;
  const isAside = Math.abs(left) >= roomOf(stage, sheet) + roomOf(stage, other) && Math.abs(left) <= WIDEST_SWERVE;
  return isAside ? onMap(advance(here, (sheet.heading ?? 0) - 90, left)) : here;
}

/** What a vehicle strikes first if it drives at another thing. Undefined if it can't get there, or a bend comes first. */
export function approachOf<V extends Mover, O extends AnySheet>(
  stage: StageView,
  motion: Motion<V, O>,
  sheet: V,
  other: V | O,
): Approach<V | O> | undefined {
  const now = standoff(stage, sheet, other);
  if (!now) return undefined;
  if (areInTouch(stage, sheet, other)) return { met: { ...now, other, metres: 0 }, placing: {} };
  const aside = linedUp(stage, sheet, other, now.at);
  const route = routeOf(stage, { ...sheet, ...aside }, reachOf(stage, motion, sheet));
  if (!route) return undefined;
  const swerve = gapBetween(now.at, route.line[0] as Point);
  const found = inTheWay(stage, motion, sheet, [now.at, ...route.line]);
  const [met, wanted] = [found[0], found.find((one) => one.other.id === other.id)];
  if (!met || !wanted || wanted.metres - swerve > (route.bend?.metres ?? Infinity)) return undefined;
  const [metres, isSeated] = [met.metres - swerve, seatOf(stage, sheet) !== undefined];
  if (metres > 0) return { met: { ...met, metres }, placing: { lane: aside.lane, ...route.placing(metres) } };
  // A blow from the side leaves it in its own lane.
  if (isSeated) return { met: { ...met, at: now.at, metres: 0 }, placing: {} };
  return { met: { ...met, metres: 0 }, placing: onMap(met.at) };
}

/** The nearest vehicle that it can drive into, with nothing in between. */
export function nearestInReach<V extends Mover>(
  stage: StageView,
  motion: Motion<V>,
  sheet: V,
  counts: (other: V) => boolean,
): V | undefined {
  const reach = reachOf(stage, motion, sheet) + WIDEST_SWERVE;
  return vehiclesOn(stage, motion)
    .map((other) => ({ other, gap: standoff(stage, sheet, other)?.gap ?? Infinity }))
    .filter(({ other, gap }) => other.id !== sheet.id && gap <= reach && counts(other))
    .filter(({ other }) => motion.areLevel?.(stage, sheet, other) ?? true)
    .sort((first, second) => first.gap - second.gap || byName(first.other, second.other))
    .find(({ other }) => approachOf(stage, motion, sheet, other)?.met.other.id === other.id)?.other;
}

/** Drives a vehicle into another thing, and gives the collision that is then due. Undefined if it is out of reach. */
export function closeOn<V extends Mover, O extends AnySheet>(
  stage: Stage,
  motion: Motion<V, O>,
  name: V,
  other: V | O,
): Task | undefined {
  const { met, placing } = approachOf(stage, motion, name, other) ?? {};
  if (!met) return undefined;
  const sheet = stage.set<Mover>(name, { ...placing, ...spend(stage, motion, name, met.metres, true) }) as V;
  if (met.metres > 0) stage.tell(say.closes({ name, other: met.other, metres: met.metres }), IN_SIGHT);
  return crashTask(stage, motion, sheet, { ...met, at: stage.placeOf(sheet) ?? met.at });
}

/** As `closeOn`. What is off the map or out of reach is struck where it stands, by the game master's word. */
export const rammed = <V extends Mover, O extends AnySheet>(
  stage: Stage,
  motion: Motion<V, O>,
  sheet: V,
  other: V | O,
): Task => closeOn(stage, motion, sheet, other) ?? crashTask(stage, motion, sheet, { other });

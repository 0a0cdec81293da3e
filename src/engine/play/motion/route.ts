import type { Bend } from "../../../ground/bends.ts";
import { Journey } from "../../../ground/journey.ts";
import type { Line } from "../../../ground/lines.ts";
import { advance, type Point } from "../../geometry.ts";
import { bendAt, type Seated, seatOf, toHundredth } from "../roadway.ts";
import type { StageView } from "../stage.ts";

/** What to write on a sheet to put it somewhere. */
export type Placing = Partial<Pick<Seated, "x" | "y" | "heading" | "road" | "lane" | "along" | "oncoming">>;

/** Where a vehicle goes if nothing stops it. */
export interface Route {
  readonly line: Line;
  /** The first that it comes to. */
  readonly bend?: { readonly metres: number; readonly bend: Bend } | undefined;
  /** For one that keeps to its lane: how far the road has turned, either way, up to each end of it. */
  readonly lane?: { readonly offset: number; readonly turned: readonly [least: number, most: number] } | undefined;
  placing(metres: number): Placing;
}

/** To the centimetre, so that sheets stay readable. */
export const onMap = ({ x, y }: Point): Point => ({ x: toHundredth(x), y: toHundredth(y) });

/** A vehicle that stands this near the entry of a bend has been called on to take it. */
const ENTERED = 0.006;

/** At a bend drawn as one corner, the sheet already shows the heading beyond it. */
export const headingNow = (stage: StageView, sheet: Seated): number =>
  bendAt(seatOf(stage, sheet))?.entry ?? sheet.heading ?? 0;

/**
 * Along its lane, and straight on past the road's end; or else along its heading. What doesn't steer leaves the road at
 * the first bend. Undefined for what is not on the map.
 */
export function routeOf(stage: StageView, sheet: Seated, metres: number, steers = true): Route | undefined {
  const [seat, start] = [seatOf(stage, sheet), stage.placeOf(sheet)];
  if (!start) return undefined;
  if (!seat) {
    const at = (done: number) => advance(start, sheet.heading ?? 0, done);
    return { line: [start, at(metres)], placing: (done) => onMap(at(done)) };
  }
  const { roadway, lane, along, oncoming } = seat;
  const way = oncoming ? -1 : 1;
  const reached = roadway.alongAfter(seat, metres);
  const isReached = (figure: number) => (reached - figure) * way > -ENTERED;
  const next = roadway.bends(oncoming).find((bend) => (bend.start - along) * way > ENTERED);
  const bend = next && isReached(next.start) ? next : undefined;
  const lengthTo = (figure: number) => new Journey(roadway.laneLine(lane, along, figure)).length;
  const inLane = (done: number) => ({ along: roadway.alongAfter(seat, done) });

  const last = oncoming ? 0 : roadway.length;
  const exit = bend && !steers ? bend.start : (reached - last) * way > 0 ? last : undefined;
  const taken = bend && steers ? { metres: lengthTo(bend.start), bend } : undefined;
  if (exit === undefined) {
    const turnedAt = (figure: number) =>
      roadway.course.legs.reduce((sum, leg) => sum + (leg.along <= figure ? Math.abs(leg.turn) : 0), 0);
    const turned = [turnedAt(Math.min(along, reached)), turnedAt(Math.max(along, reached))] as const;
    const line = roadway.laneLine(lane, along, reached);
    return { line, bend: taken, lane: { offset: roadway.offsetOf(lane), turned }, placing: inLane };
  }

  const from = (exit - along) * way > 0 ? exit : along;
  const [line, driven] = [roadway.laneLine(lane, along, from), lengthTo(from)];
  const heading = bend && !steers ? bend.entry : roadway.placeAt({ ...seat, along: from }).heading;
  const beyond = (done: number) => advance(line.at(-1) as Point, heading, done - driven);
  return {
    line: [...line, beyond(Math.max(metres, driven))],
    bend: taken,
    placing: (done) => (done < driven ? inLane(done) : { ...onMap(beyond(done)), heading, road: undefined }),
  };
}

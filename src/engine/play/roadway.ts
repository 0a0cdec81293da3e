import { type Bend, backwards, bendsIn } from "../../ground/bends.ts";
import { Course } from "../../ground/course.ts";
import type { Line } from "../../ground/lines.ts";
import { gapBetween, type Point } from "../../ground/segments.ts";
import { clamp } from "../arithmetic.ts";
import { angleBetween, normalHeading } from "../geometry.ts";
import type { AnySheet } from "./kind.ts";
import { hazard, type RoadSheet, road, type Surface } from "./road-sheets.ts";
import type { StageView } from "./stage.ts";

/**
 * What puts a sheet on a road. Writing any of these sets its x, y and heading. Writing another x, y or heading, with
 * none of these, takes it off the road.
 */
export interface Seat {
  readonly road: string;
  readonly lane: number;
  readonly along: number;
  readonly oncoming?: boolean | undefined;
}

export type Seated = AnySheet & { readonly [Name in keyof Seat]?: Seat[Name] | undefined };

/** Between the outer lanes and the barriers, in metres. */
const VERGE = 1;

export const toHundredth = (figure: number): number => Math.round(figure * 100) / 100 + 0;

/** A road that has points, with its geometry. */
export class Roadway {
  readonly sheet: RoadSheet;
  readonly course: Course;
  readonly #bends: readonly Bend[];
  readonly #bendsBack: readonly Bend[];

  constructor(sheet: RoadSheet, points: Line) {
    this.sheet = sheet;
    this.course = new Course(points);
    this.#bends = bendsIn(this.course);
    this.#bendsBack = this.#bends.map(backwards).reverse();
  }

  get length(): number {
    return toHundredth(this.course.length);
  }

  get width(): number {
    return this.sheet.lanes * this.sheet.laneWidth;
  }

  /** From the middle line to a barrier. */
  get reach(): number {
    return this.width / 2 + VERGE;
  }

  /** How far to the right of the middle line a lane's own middle is. */
  offsetOf(lane: number): number {
    return this.width / 2 - (lane - 0.5) * this.sheet.laneWidth;
  }

  /** Whether a lane is meant for those that come the other way. */
  isOncoming(lane: number): boolean {
    return lane > this.sheet.lanes - this.sheet.oncomingLanes;
  }

  /** The lane next to a driver's own, on that driver's left or right. Undefined at the road's edge. */
  laneBeside({ lane, oncoming = false }: Omit<Seat, "road" | "along">, side: "left" | "right"): number | undefined {
    const next = lane + ((side === "left") === oncoming ? -1 : 1);
    return next >= 1 && next <= this.sheet.lanes ? next : undefined;
  }

  /** To the centimetre, as a sheet holds it. */
  placeAt({ lane, along, oncoming }: Omit<Seat, "road">): Point & { readonly heading: number } {
    const { x, y } = this.course.placeAt({ along, offset: this.offsetOf(lane) });
    const heading = normalHeading(toHundredth(this.course.headingAt(along) + (oncoming ? 180 : 0)));
    return { x: toHundredth(x), y: toHundredth(y), heading };
  }

  /** The seat nearest to a point, facing the way nearest to `heading` or else the lane's. `away` is 0 on the lanes. */
  nearest(point: Point, heading?: number): { seat: Seat; away: number } {
    const station = this.course.stationOf(point);
    const { name, lanes, laneWidth } = this.sheet;
    const along = toHundredth(clamp(station.along, 0, this.length));
    const offset = clamp(station.offset, -this.width / 2, this.width / 2);
    const lane = clamp(Math.ceil((this.width / 2 - offset) / laneWidth), 1, lanes);
    const isBack =
      heading === undefined ? this.isOncoming(lane) : angleBetween(heading, this.course.headingAt(along)) > 90;
    const away = gapBetween(point, this.course.placeAt({ along, offset }));
    return { seat: { road: name, lane, along, oncoming: isBack || undefined }, away: away < 0.01 ? 0 : away };
  }

  /** A lane's middle between two figures of `along`, in that order. */
  laneLine(lane: number, from?: number, to?: number): Point[] {
    return this.course.lineAt(this.offsetOf(lane), from, to);
  }

  /** Where driving `metres` in a lane leads. It may be past either end. */
  alongAfter({ lane, along, oncoming }: Omit<Seat, "road">, metres: number): number {
    return this.course.alongAfter({ along, offset: this.offsetOf(lane) }, oncoming ? -metres : metres);
  }

  /** All of them, as they come to whoever goes that way. */
  bends(oncoming = false): readonly Bend[] {
    return oncoming ? this.#bendsBack : this.#bends;
  }
}

// Sheets are replaced, never changed.
const roadways = new WeakMap<RoadSheet, Roadway>();

export function roadwayOf(sheet: RoadSheet | undefined): Roadway | undefined {
  if (!sheet?.points) return undefined;
  const roadway = roadways.get(sheet) ?? new Roadway(sheet, sheet.points);
  roadways.set(sheet, roadway);
  return roadway;
}

export const roadwaysIn = (stage: StageView): Roadway[] => stage.all(road).flatMap((sheet) => roadwayOf(sheet) ?? []);

/** Undefined for what is on no road. */
export function seatOf(stage: StageView, sheet: Seated | undefined): (Seat & { roadway: Roadway }) | undefined {
  const roadway = roadwayOf(stage.find(road, sheet?.road));
  if (!roadway || sheet?.lane === undefined || sheet.along === undefined) return undefined;
  return { roadway, road: roadway.sheet.name, lane: sheet.lane, along: sheet.along, oncoming: sheet.oncoming };
}

/** As `Roadway.nearest`, among the scene's roads. Hidden ones don't count, or they could be told from what follows. */
export const nearestRoad = (stage: StageView, point: Point, heading?: number) =>
  roadwaysIn(stage)
    .flatMap((roadway) => (roadway.sheet.hidden ? [] : { roadway, ...roadway.nearest(point, heading) }))
    .sort((first, second) => first.away - second.away || first.seat.road.localeCompare(second.seat.road))[0];

/** The bend at whose entry a seat is. */
export const bendAt = (seat: (Seat & { roadway: Roadway }) | undefined): Bend | undefined =>
  seat?.roadway.bends(seat.oncoming).find(({ start }) => toHundredth(start) === seat.along);

const WORST_FIRST = ["ice", "gravel", "wet", "dry"] as const;

/**
 * The worst surface in a sheet's lane, where it is or in the bend that it enters: a hazard's, or else the road's. Undefined
 * off the road or if neither says, and then the scene's settings hold.
 */
export function surfaceUnder(stage: StageView, sheet: Seated | undefined): Surface | undefined {
  const seat = seatOf(stage, sheet);
  if (!seat) return undefined;
  const until = bendAt(seat)?.end ?? seat.along;
  const [low, high] = [Math.min(seat.along, until), Math.max(seat.along, until)];
  const patches = stage
    .naming(seat.roadway.sheet, hazard, "road")
    .filter(({ lane = seat.lane, along = 0, length }) => lane === seat.lane && along <= high && along + length >= low)
    // By name, since a roll rests on these alone.
    .flatMap(({ name }) => stage.find(hazard, name) ?? []);
  return WORST_FIRST.find((one) => patches.some(({ surface }) => surface === one)) ?? seat.roadway.sheet.surface;
}

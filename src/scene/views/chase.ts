import { speedOf } from "../../engine/play/motion/motion.ts";
import { hazard, type Surface } from "../../engine/play/road-sheets.ts";
import { nearestRoad, type Roadway, roadwaysIn } from "../../engine/play/roadway.ts";
import type { Unit } from "../../text/units.ts";
import type { Reader } from "../reader.ts";
import { drivingIn } from "../roads/actions.ts";
import { isChaser, runsBackwards, seatedOn } from "../roads/seating.ts";
import type { OpenSheet } from "../sheet.ts";

type Side = "left" | "right";

/** From the nearest chaser behind it, at that one's speed. */
export interface ChaseGap {
  readonly from: string;
  readonly metres: number;
  readonly seconds?: number | undefined;
}

interface Car {
  readonly is: "chaser" | "traffic";
  readonly name: string;
  /** One of the two. */
  readonly lane?: number | undefined;
  readonly offRoad?: Side | undefined;
  /** It goes against the chase. */
  readonly against: boolean;
  readonly speed: number;
  /** Among the chasers that go its way, from 1. */
  readonly rank?: number | undefined;
}

type Thing =
  | Car
  | { readonly is: "obstacle"; readonly name: string; readonly lane: number }
  | {
      readonly is: "hazard";
      readonly name: string;
      readonly lane?: number | undefined;
      readonly surface: Surface;
      readonly length: number;
    }
  | { readonly is: "bend"; readonly angle: number; readonly side: Side }
  | { readonly is: "end" };

export type ChaseRow = Thing & { readonly along: number; readonly gap?: ChaseGap | undefined };

/** A road, straightened, as those who race on it see it: left and right are theirs. It is in no language. */
export interface ChaseView {
  readonly road: string;
  /** From left to right. */
  readonly lanes: readonly { readonly lane: number; readonly against: boolean }[];
  readonly barriers: readonly Side[];
  readonly surface?: Surface | undefined;
  /** Of the speeds. With none, they are metres a round. */
  readonly unit?: Unit | undefined;
  /** The furthest ahead first. */
  readonly rows: readonly ChaseRow[];
}

/** A vehicle is out of the chase when it is further than both of these from every road. */
const STRAY = { metres: 100, rounds: 2 };
/** Besides the chasers and what lies among them. */
const ROWS_AHEAD = { vehicles: 12, ground: 3 };
const TRAFFIC_BEHIND = 100;

type Runner = { sheet: OpenSheet; along: number; oncoming?: boolean | undefined; lane?: number; offset?: number };

/** Those that have left a road, and are still near it. */
function straysOf(stage: Reader, roadway: Roadway): Runner[] {
  const motion = drivingIn(stage.kit);
  const { vehicle, isGrounded = () => true } = motion;
  const reachOf = (sheet: OpenSheet) =>
    Math.max(STRAY.metres, STRAY.rounds * speedOf(motion, sheet) * motion.metresARound(stage));
  return (stage.all(vehicle) as OpenSheet[]).flatMap((sheet) => {
    const place = sheet.road === undefined && isGrounded(sheet) ? stage.placeOf(sheet) : undefined;
    const near = place && nearestRoad(stage, place, sheet.heading ?? 0);
    if (!place || near?.roadway !== roadway || near.away > reachOf(sheet)) return [];
    return {
      sheet,
      along: near.seat.along,
      oncoming: near.seat.oncoming,
      offset: roadway.course.stationOf(place).offset,
    };
  });
}

function groundRows(stage: Reader, roadway: Roadway, isBack: boolean): ChaseRow[] {
  const bends = roadway
    .bends(isBack)
    .map(({ start, angle, side }) => ({ is: "bend" as const, along: start, angle, side }));
  const hazards = stage.naming(roadway.sheet, hazard, "road").map(({ name, along = 0, lane, surface, length }) => {
    return { is: "hazard" as const, name, along: isBack ? along + length : along, lane, surface, length };
  });
  return [...bends, ...hazards, { is: "end", along: isBack ? 0 : roadway.length }];
}

function chaseOn(stage: Reader, roadway: Roadway): ChaseView | undefined {
  const driving = drivingIn(stage.kit);
  const runners: Runner[] = [...seatedOn(stage, roadway), ...straysOf(stage, roadway)];
  const chasers = runners.filter((one) => isChaser(stage, one));
  if (chasers.length === 0) return undefined;
  // Those that have spun off the road point anywhere.
  const inLanes = chasers.filter(({ lane }) => lane !== undefined);
  const isBack = runsBackwards(inLanes.length > 0 ? inLanes : chasers);
  const way = isBack ? -1 : 1;
  const sideOf = (isRight: boolean): Side => (isRight === isBack ? "left" : "right");
  const things = runners.map(({ sheet, along, lane, offset, oncoming = false }): ChaseRow => {
    const { name, kind, traffic } = sheet;
    if (kind !== driving.vehicle.id) return { is: "obstacle", name, along, lane: lane ?? 1 };
    const [offRoad, speed] = [
      offset === undefined ? undefined : sideOf(offset > 0),
      Number(sheet[driving.speedField] ?? 0),
    ];
    return { is: traffic ? "traffic" : "chaser", name, along, lane, offRoad, against: oncoming !== isBack, speed };
  });
  const nameOf = (row: ChaseRow) => ("name" in row ? row.name : "");
  // From the back. Ground that a chaser stands at is still to come.
  const sorted = [...things, ...groundRows(stage, roadway, isBack)].sort(
    (one, other) =>
      way * (one.along - other.along) ||
      Number("speed" in other) - Number("speed" in one) ||
      (nameOf(one) < nameOf(other) ? 1 : -1),
  );

  const races = (row: ChaseRow): row is ChaseRow & Car => row.is === "chaser" && !row.against;
  const racers = sorted.filter(races);
  const [rear = 0, front = 0] = [racers[0]?.along, racers.at(-1)?.along];
  const room = { ...ROWS_AHEAD };
  let behind: (ChaseRow & Car) | undefined;
  const rows = sorted.flatMap((row) => {
    const reach = row.is === "hazard" ? row.length : row.is === "traffic" ? TRAFFIC_BEHIND : 0;
    const isPast = way * (rear - row.along) > reach;
    const isFar =
      row.is !== "chaser" && way * (row.along - front) > 0 && room["speed" in row ? "vehicles" : "ground"]-- <= 0;
    if (row.is !== "chaser" && (isPast || isFar)) return [];
    const metres = behind ? Math.abs(row.along - behind.along) : 0;
    const speed = (behind?.speed ?? 0) + ("against" in row && row.against ? row.speed : 0);
    const seconds = speed > 0 ? Math.round((10 * metres * driving.perMetreASecond) / speed) / 10 : undefined;
    const gap = behind && { from: behind.name, metres: Math.round(metres), seconds };
    if (races(row)) behind = row;
    return {
      ...row,
      along: Math.round(row.along),
      gap,
      ...(races(row) && { rank: racers.length - racers.indexOf(row) }),
    };
  });

  const { name, lanes: count, barriers, surface } = roadway.sheet;
  const lanes = Array.from({ length: count }, (_, index) => (isBack ? index + 1 : count - index));
  const { shape } = driving.vehicle.fields[driving.speedField] ?? {};
  return {
    road: name,
    lanes: lanes.map((lane) => ({ lane, against: roadway.isOncoming(lane) !== isBack })),
    barriers: barriers === "both" ? ["left", "right"] : barriers ? [sideOf(barriers === "right")] : [],
    surface,
    unit: shape?.kind === "number" ? shape.unit : undefined,
    rows: rows.reverse(),
  };
}

/** One for each road that has a vehicle on it, or near it, other than traffic. */
export const chasesOf = (stage: Reader): ChaseView[] =>
  stage.kit.play.driving ? roadwaysIn(stage).flatMap((roadway) => chaseOn(stage, roadway) ?? []) : [];

import Flatbush from "flatbush";
import { spanOf } from "../../ground/segments.ts";
import { firstContact } from "../../ground/sweep.ts";
import { advance, lengthOf, minus, type Point, plus } from "../geometry.ts";
import type { AnySheet } from "./kind.ts";
import type { StageView } from "./stage.ts";

/** A straight run at an even speed. */
export interface Run<S extends AnySheet = AnySheet> {
  readonly sheet: S;
  readonly from: Point;
  readonly to: Point;
  /** It is no run, but a piece of wall that stands from one end to the other. */
  readonly isWall?: boolean;
}

/** Two things that touch, each with its place at that moment. */
export interface Meeting<S extends AnySheet = AnySheet, O extends AnySheet = AnySheet> {
  readonly sheet: S;
  readonly at: Point;
  readonly other: O;
  readonly otherAt: Point;
  /** How much of the run was done, from 0 to 1. */
  readonly share: number;
}

/** Undefined for what is not on the map. With no heading given or on its sheet, it goes north. */
export function runOf<S extends AnySheet>(
  stage: StageView,
  sheet: S,
  length: number,
  heading?: number,
): Run<S> | undefined {
  const from = stage.placeOf(sheet);
  return from && { sheet, from, to: advance(from, heading ?? sheet.heading ?? 0, length) };
}

const NOISE = 1e-6;

const along = ({ from, to }: Run, share: number): Point =>
  plus(from, { x: (to.x - from.x) * share, y: (to.y - from.y) * share });

/** The share of two simultaneous runs at which they first come within `reach`, if they do while closing in. */
function contactShare(first: Run, second: Run, reach: number): number | undefined {
  const gap = minus(second.from, first.from);
  const drift = minus(minus(second.to, first.to), gap);
  const closing = -(gap.x * drift.x + gap.y * drift.y);
  // Two that touch and go at one speed differ by float noise alone.
  if (closing <= NOISE) return undefined;
  const speedSquared = lengthOf(drift) ** 2;
  const discriminant = closing ** 2 - speedSquared * (lengthOf(gap) ** 2 - reach ** 2);
  if (discriminant < 0) return undefined;
  const share = Math.max(0, (closing - Math.sqrt(discriminant)) / speedSquared);
  return share <= 1 ? share : undefined;
}

/** Something with no width still touches a wall before its centre is on it. */
const LEAST_RADIUS = 0.05;

/** What a run meets among others made in the same time, nearest first. Something still is a run of length 0. */
export function meetingsOf<S extends AnySheet, O extends AnySheet>(
  stage: StageView,
  run: Run<S>,
  others: readonly Run<O>[],
): Meeting<S, O>[] {
  const radius = stage.radiusOf(run.sheet);
  const met = new Set<number>();
  return others
    .flatMap((other) => {
      if (other.sheet.id === run.sheet.id) return [];
      if (other.isWall) {
        const { centre: at, touched, metres = 0 } = firstContact(run, Math.max(radius, LEAST_RADIUS), other) ?? {};
        return at && touched
          ? [{ sheet: run.sheet, at, other: other.sheet, otherAt: touched, share: metres / spanOf(run) }]
          : [];
      }
      const share = contactShare(run, other, radius + stage.radiusOf(other.sheet));
      if (share === undefined) return [];
      return [{ sheet: run.sheet, at: along(run, share), other: other.sheet, otherAt: along(other, share), share }];
    })
    .sort((first, second) => first.share - second.share)
    .filter(({ other }) => !met.has(other.id) && met.add(other.id));
}

/** Above 0 for a run that is heading into what it touches, and the more so the harder it strikes. */
export function approachOf({ from, to }: Run, at: Point, otherAt: Point): number {
  const [way, gap] = [minus(to, from), minus(otherAt, at)];
  return way.x * gap.x + way.y * gap.y;
}

/** Those of these that are on the map, standing still. A wall gives each of its pieces, and an open door none. */
export const standing = <S extends AnySheet>(stage: StageView, sheets: readonly S[]): Run<S>[] =>
  sheets.flatMap((sheet): Run<S> | Run<S>[] => {
    const pieces = stage.piecesOf(sheet);
    if (!pieces) return runOf(stage, sheet, 0) ?? [];
    return "open" in sheet && sheet.open ? [] : pieces.map(({ from, to }) => ({ sheet, from, to, isWall: true }));
  });

/** Finds the runs that pass near one, in their order, without looking at them all. */
export function nearbyAmong<O extends AnySheet>(stage: StageView, runs: readonly Run<O>[]): (run: Run) => Run<O>[] {
  if (runs.length === 0) return () => [];
  const boxOf = ({ sheet, from, to }: Run) => {
    const room = stage.radiusOf(sheet) + NOISE;
    const [xs, ys] = [
      [from.x, to.x],
      [from.y, to.y],
    ];
    return [Math.min(...xs) - room, Math.min(...ys) - room, Math.max(...xs) + room, Math.max(...ys) + room] as const;
  };
  const index = new Flatbush(runs.length);
  for (const run of runs) index.add(...boxOf(run));
  index.finish();
  return (run) =>
    index
      .search(...boxOf(run))
      .sort((first, second) => first - second)
      .map((place) => runs[place] as Run<O>);
}

/** The first thing that each run meets. Two runs that meet each other count once, for the one that strikes. */
export function firstMeetings<S extends AnySheet, O extends AnySheet>(
  stage: StageView,
  runs: readonly Run<S>[],
  still: readonly Run<O>[],
): Meeting<S, S | O>[] {
  const near = nearbyAmong<S | O>(stage, [...runs, ...still]);
  const met = new Map<number, number>();
  return runs
    .flatMap((run) =>
      meetingsOf(stage, run, near(run))
        .map((meeting) => ({ meeting, approach: approachOf(run, meeting.at, meeting.otherAt) }))
        .filter(({ approach }) => approach > 0)
        .slice(0, 1),
    )
    .sort((first, second) => second.approach - first.approach)
    .map(({ meeting }) => meeting)
    .filter(({ sheet, other }) => met.set(sheet.id, other.id).get(other.id) !== sheet.id)
    .sort((first, second) => first.share - second.share);
}

/** To the centimetre, so that sheets stay readable. */
export const onMap = ({ x, y }: Point): Point => ({
  x: Math.round(x * 100) / 100 + 0,
  y: Math.round(y * 100) / 100 + 0,
});

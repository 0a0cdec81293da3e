import { advance, lengthOf, minus, type Point, plus } from "../geometry.ts";
import type { AnySheet } from "./kind.ts";
import type { StageView } from "./stage.ts";

/** A straight run at an even speed. */
export interface Run<S extends AnySheet = AnySheet> {
  readonly sheet: S;
  readonly from: Point;
  readonly to: Point;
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

/** What a run meets among others made in the same time, nearest first. Something still is a run of length 0. */
export function meetingsOf<S extends AnySheet, O extends AnySheet>(
  stage: StageView,
  run: Run<S>,
  others: readonly Run<O>[],
): Meeting<S, O>[] {
  const radius = stage.radiusOf(run.sheet);
  return others
    .flatMap((other) => {
      if (other.sheet.name === run.sheet.name) return [];
      const share = contactShare(run, other, radius + stage.radiusOf(other.sheet));
      if (share === undefined) return [];
      return [{ sheet: run.sheet, at: along(run, share), other: other.sheet, otherAt: along(other, share), share }];
    })
    .sort((first, second) => first.share - second.share);
}

/** Those of these that are on the map, standing still. */
export const standing = <S extends AnySheet>(stage: StageView, sheets: readonly S[]): Run<S>[] =>
  sheets.flatMap((sheet) => runOf(stage, sheet, 0) ?? []);

/** The first thing that each run meets. Two runs that meet each other count once, for the one that strikes. */
export function firstMeetings<S extends AnySheet, O extends AnySheet>(
  stage: StageView,
  runs: readonly Run<S>[],
  still: readonly Run<O>[],
): Meeting<S, S | O>[] {
  const everything: Run<S | O>[] = [...runs, ...still];
  const approach = ({ from, to }: Run, { at, otherAt }: Meeting) => {
    const [way, gap] = [minus(to, from), minus(otherAt, at)];
    return way.x * gap.x + way.y * gap.y;
  };
  const found = runs
    .flatMap((run) =>
      meetingsOf(stage, run, everything)
        .map((meeting) => ({ meeting, approach: approach(run, meeting) }))
        .filter((one) => one.approach > 0)
        .slice(0, 1),
    )
    .sort((first, second) => second.approach - first.approach)
    .map(({ meeting }) => meeting);
  const isEcho = ({ sheet, other }: Meeting, index: number) =>
    found.slice(0, index).some((earlier) => earlier.sheet.name === other.name && earlier.other.name === sheet.name);
  return found.filter((meeting, index) => !isEcho(meeting, index)).sort((first, second) => first.share - second.share);
}

/** To the centimetre, so that sheets stay readable. */
export const onMap = ({ x, y }: Point): Point => ({
  x: Math.round(x * 100) / 100 + 0,
  y: Math.round(y * 100) / 100 + 0,
});

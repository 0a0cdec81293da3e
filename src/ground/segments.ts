/** x grows to the east and y to the north. Headings are degrees clockwise from north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Segment {
  readonly from: Point;
  readonly to: Point;
}

/** A stretch of a segment, in metres from its start. */
export type Span = readonly [start: number, end: number];

/** Things closer than this touch. It is far above float noise, and far below anything drawn. */
export const TOUCH = 1e-6;

export const gapBetween = (first: Point, second: Point): number =>
  Math.sqrt((second.x - first.x) ** 2 + (second.y - first.y) ** 2);

export const spanOf = ({ from, to }: Segment): number => gapBetween(from, to);

export const toMillimetre = ({ x, y }: Point): Point => ({
  x: Math.round(x * 1000) / 1000 + 0,
  y: Math.round(y * 1000) / 1000 + 0,
});

/** The ends are given back exactly, so that joints stay joints. */
export function pointAlong(segment: Segment, metres: number): Point {
  const [{ from, to }, length] = [segment, spanOf(segment)];
  if (metres === 0 || length === 0) return from;
  if (metres === length) return to;
  return { x: from.x + ((to.x - from.x) * metres) / length, y: from.y + ((to.y - from.y) * metres) / length };
}

export const partOf = (segment: Segment, [start, end]: Span): Segment => ({
  from: pointAlong(segment, start),
  to: pointAlong(segment, end),
});

/** Where a point is for someone who walks the segment: how far ahead of its start, and how far to its left. */
export function seenFrom(segment: Segment, { x, y }: Point): { ahead: number; left: number } {
  const { from, to } = segment;
  const length = spanOf(segment) || 1;
  const east = (to.x - from.x) / length;
  const north = (to.y - from.y) / length;
  return { ahead: (x - from.x) * east + (y - from.y) * north, left: (y - from.y) * east - (x - from.x) * north };
}

export const nearestOn = (segment: Segment, point: Point): Point =>
  pointAlong(segment, Math.min(Math.max(seenFrom(segment, point).ahead, 0), spanOf(segment)));

/** As far as `nearestOn`, without making a point: sight asks it of every piece of a map. */
export function gapTo({ from, to }: Segment, point: Point): number {
  const east = to.x - from.x;
  const north = to.y - from.y;
  const along = ((point.x - from.x) * east + (point.y - from.y) * north) / (east * east + north * north || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.sqrt((point.x - from.x - share * east) ** 2 + (point.y - from.y - share * north) ** 2);
}

function within(segment: Segment, first: number, second: number): Span | undefined {
  const length = spanOf(segment);
  const [start, end] = [Math.min(first, second), Math.max(first, second)];
  if (end < -TOUCH || start > length + TOUCH) return undefined;
  return [Math.min(Math.max(start, 0), length), Math.max(Math.min(end, length), 0)];
}

/** The stretch of a segment along which another lies, to within `slack`. */
export function overlapOn(segment: Segment, other: Segment, slack = TOUCH): Span | undefined {
  const [first, second] = [seenFrom(segment, other.from), seenFrom(segment, other.to)];
  if (Math.abs(first.left) > slack || Math.abs(second.left) > slack) return undefined;
  return within(segment, first.ahead, second.ahead);
}

/** Where another segment touches this one: at a point or, if they overlap, along a stretch. Ends count. */
export function touchOn(segment: Segment, other: Segment): Span | undefined {
  const [first, second] = [seenFrom(segment, other.from), seenFrom(segment, other.to)];
  const [isFirstOn, isSecondOn] = [Math.abs(first.left) <= TOUCH, Math.abs(second.left) <= TOUCH];
  if (isFirstOn || isSecondOn)
    return within(segment, (isFirstOn ? first : second).ahead, (isSecondOn ? second : first).ahead);
  if (first.left > 0 === second.left > 0) return undefined;
  const ahead = first.ahead + ((second.ahead - first.ahead) * first.left) / (first.left - second.left);
  return within(segment, ahead, ahead);
}

/** The stretch of a segment that is inside a circle. */
export function spanInside(segment: Segment, centre: Point, radius: number): Span | undefined {
  const { ahead, left } = seenFrom(segment, centre);
  if (Math.abs(left) >= radius) return undefined;
  const half = Math.sqrt(radius ** 2 - left ** 2);
  return within(segment, ahead - half, ahead + half);
}

/** In order, with those that touch made one. */
export function mergeSpans(spans: readonly Span[], slack = TOUCH): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.toSorted((first, second) => first[0] - second[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1] + slack) merged[merged.length - 1] = [last[0], Math.max(last[1], end)];
    else merged.push([start, end]);
  }
  return merged;
}

/** What is left of a segment once these stretches are taken out. */
export function without(segment: Segment, spans: readonly Span[]): Segment[] {
  const gaps = mergeSpans(spans.filter(([start, end]) => end - start > TOUCH));
  const ends = [...gaps.map(([start]) => start), spanOf(segment)];
  return ends.flatMap((end, index) => {
    const start = gaps[index - 1]?.[1] ?? 0;
    return end - start > TOUCH ? partOf(segment, [start, end]) : [];
  });
}

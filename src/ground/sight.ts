import { compute } from "visibility-polygon";
import { notPlainlyHidden } from "./culling.ts";
import { withoutRepeats } from "./lines.ts";
import { Plan } from "./plan.ts";
import {
  gapTo,
  mergeSpans,
  type Point,
  partOf,
  type Segment,
  type Span,
  seenFrom,
  spanOf,
  TOUCH,
  touchOn,
  without,
} from "./segments.ts";

type Pair = [number, number];

/** The library wants segments that meet only at their ends. Its own way to get them compares every pair. */
function untangled(plan: Plan<Segment>): Segment[] {
  const ranks = new Map(plan.pieces.map((piece, rank) => [piece, rank]));
  return plan.pieces.flatMap((piece, rank) => {
    const touches = plan.around([piece.from, piece.to]).flatMap((other) => {
      const span = other === piece ? undefined : touchOn(piece, other);
      return span ? { span, isEarlier: (ranks.get(other) ?? 0) < rank } : [];
    });
    const cuts = touches.flatMap(({ span }) => span).sort((first, second) => first - second);
    const doubled = touches.filter(({ isEarlier }) => isEarlier).map(({ span }) => span);
    return [...cuts, spanOf(piece)].flatMap((end, index) => {
      const start = cuts[index - 1] ?? 0;
      const shifted = doubled.map(([from, to]): Span => [Math.max(0, from - start), Math.min(end, to) - start]);
      return end - start > TOUCH ? without(partOf(piece, [start, end]), shifted) : [];
    });
  });
}

/** A corner in a straight edge would tell of a wall that joins it from behind. */
const withoutFlatCorners = (corners: readonly Point[]): Point[] =>
  corners.filter((corner, index) => {
    const [from, to] = [corners.at(index - 1) as Point, corners[(index + 1) % corners.length] as Point];
    return gapTo({ from, to }, corner) > TOUCH;
  });

/** The library goes wrong when a corner is due west of the eye, as on any grid. So it is given a plan turned askew. */
const [COSINE, SINE] = [Math.cos(1), Math.sin(1)];
const turned = ([x, y]: Pair, way = 1): Pair => [x * COSINE - way * y * SINE, way * x * SINE + y * COSINE];

/** The outline of what an eye sees, as far as `horizon` to each side. A wall that it stands on hides nothing. */
export function fieldOfView(pieces: readonly Segment[], eye: Point, horizon: number): Point[] {
  const fromEye = ({ x, y }: Point): Pair => [x - eye.x, y - eye.y];
  const frame: Pair[] = [
    [-horizon, -horizon],
    [horizon, -horizon],
    [horizon, horizon],
    [-horizon, horizon],
  ];
  const segments = frame.map((corner, index): [Pair, Pair] => [turned(frame.at(index - 1) as Pair), turned(corner)]);
  for (const piece of untangled(new Plan(notPlainlyHidden(eye, pieces, pieces)))) {
    const [from, to] = [fromEye(piece.from), fromEye(piece.to)];
    const isEdgeOn = Math.abs(from[0] * to[1] - from[1] * to[0]) <= TOUCH * spanOf(piece);
    const farthest = Math.max(Math.abs(from[0]), Math.abs(from[1]), Math.abs(to[0]), Math.abs(to[1]));
    if (!isEdgeOn && farthest < horizon) segments.push([turned(from), turned(to)]);
  }
  const corners = compute([0, 0], segments)
    .map((corner) => turned(corner, -1))
    .map(([x, y]) => ({ x: x + eye.x, y: y + eye.y }));
  return withoutFlatCorners(withoutRepeats([...corners, ...corners.slice(0, 1)]).slice(1));
}

/** Less than this of a wall is a corner glimpsed, and not a wall seen. */
const GLIMPSE = 0.005;

/** One side of a triangle. A point is inside by `east * x + north * y + inside`, measured from the eye. */
interface Side {
  readonly east: number;
  readonly north: number;
  readonly inside: number;
}

/** The triangle between an eye and a far side, which counts as inside. */
function wedgeOf(eye: Point, far: Segment): Side[] {
  const turn = Math.sign(seenFrom(far, eye).left);
  return [far, { from: far.to, to: eye }, { from: eye, to: far.from }].map((side) => {
    const scale = turn / (spanOf(side) || 1);
    const inside = side === far ? turn * seenFrom(far, eye).left + 10 * TOUCH : 0;
    return { east: (side.from.y - side.to.y) * scale, north: (side.to.x - side.from.x) * scale, inside };
  });
}

function spanInWedge(piece: Segment, eye: Point, wedge: readonly Side[]): Span | undefined {
  const { from, to } = piece;
  let start = 0;
  let end = 1;
  for (const { east, north, inside } of wedge) {
    const first = east * (from.x - eye.x) + north * (from.y - eye.y) + inside;
    const second = east * (to.x - eye.x) + north * (to.y - eye.y) + inside;
    if (first < 0 && second < 0) return undefined;
    if (first < 0) start = Math.max(start, first / (first - second));
    if (second < 0) end = Math.min(end, first / (first - second));
  }
  return start < end ? [start * spanOf(piece), end * spanOf(piece)] : undefined;
}

/** For each piece that is in view, the stretches of it that are. */
export function spansInView<S extends Segment>(
  pieces: readonly S[],
  eye: Point,
  outline: readonly Point[],
): Map<S, Span[]> {
  const seen = new Map<S, Span[]>();
  const edges = outline.map((to, index) => ({ from: outline.at(index - 1) as Point, to }));
  const plan = new Plan(notPlainlyHidden(eye, edges, pieces));
  for (const far of edges) {
    if (Math.abs(seenFrom(far, eye).left) <= 10 * TOUCH) continue;
    const wedge = wedgeOf(eye, far);
    for (const piece of plan.around([eye, far.from, far.to], 10 * TOUCH)) {
      const span = spanInWedge(piece, eye, wedge);
      if (span) seen.set(piece, [...(seen.get(piece) ?? []), span]);
    }
  }
  for (const [piece, spans] of seen) {
    const long = mergeSpans(spans, GLIMPSE).filter(([start, end]) => end - start > GLIMPSE);
    if (long.length > 0) seen.set(piece, long);
    else seen.delete(piece);
  }
  return seen;
}

import fc from "fast-check";
import { expect, test } from "vitest";
import { Plan } from "../../src/ground/plan.ts";
import { gapTo, type Point, pointAlong, type Segment, spanOf } from "../../src/ground/segments.ts";
import { fieldOfView, spansInView } from "../../src/ground/sight.ts";
import { firstContact } from "../../src/ground/sweep.ts";
import { fuzz } from "../fuzz.ts";

const RUNS = fuzz(300);

// On so small a grid, ends touch and lines overlap all the time.
const point = fc.record({ x: fc.integer({ min: 0, max: 6 }), y: fc.integer({ min: 0, max: 6 }) });
const segment = fc.record({ from: point, to: point }).filter((one) => spanOf(one) > 0);
const walls = fc.array(segment, { maxLength: 12, size: "max" });

const cross = (origin: Point, first: Point, second: Point) =>
  (first.x - origin.x) * (second.y - origin.y) - (first.y - origin.y) * (second.x - origin.x);
const dot = (origin: Point, first: Point, second: Point) =>
  (first.x - origin.x) * (second.x - origin.x) + (first.y - origin.y) * (second.y - origin.y);

/** In whole numbers, but for one last division: equal fractions then give equal floats. */
function sharesTouched({ from, to }: Segment, wall: Segment): number[] | undefined {
  const [first, second] = [cross(from, to, wall.from), cross(from, to, wall.to)];
  if (first * second > 0) return undefined;
  if (first === 0 && second === 0)
    return [wall.from, wall.to].map((end) => dot(from, to, end) / dot(from, to, to)).sort((a, b) => a - b);
  const [start, end] = [cross(wall.from, wall.to, from), cross(wall.from, wall.to, to)];
  return [start / (start - end), start / (start - end)];
}

/** A crossing begins wherever the line comes to a wall while it is not already on one. */
function slowCrossings(line: Segment, pieces: readonly Segment[]): number {
  const spans = pieces
    .map((piece) => sharesTouched(line, piece) ?? [])
    .flatMap(([start = 1, end = 0]) => (end > 0 && start < 1 ? { start, end } : []));
  const firsts = spans.filter(({ start }) => !spans.some((other) => other.start < start && other.end >= start));
  return new Set(firsts.map(({ start }) => start)).size;
}

/** Turned and moved, so that no coordinate is a round figure. */
const askew = ({ x, y }: Point): Point => ({
  x: 1000.1 + x * Math.cos(0.7) - y * Math.sin(0.7),
  y: -37.3 + x * Math.sin(0.7) + y * Math.cos(0.7),
});
const turned = ({ from, to }: Segment): Segment => ({ from: askew(from), to: askew(to) });

test("a line has as many crossings as exact arithmetic finds, either way round and at any angle", () => {
  fc.assert(
    fc.property(walls, segment, (pieces, line) => {
      const expected = slowCrossings(line, pieces);
      for (const place of [(one: Segment) => one, turned]) {
        const [plan, { from, to }] = [new Plan(pieces.map(place)), place(line)];
        expect([plan.crossings(from, to).length, plan.crossings(to, from).length]).toEqual([expected, expected]);
      }
    }),
    RUNS,
  );
});

function isInside(outline: readonly Point[], { x, y }: Point): boolean {
  const edgesToTheEast = outline.filter((to, index) => {
    const from = outline.at(index - 1) as Point;
    return from.y > y !== to.y > y && x < from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y);
  });
  return edgesToTheEast.length % 2 === 1;
}

const PROBES = Array.from({ length: 64 }, (_, rank) => ({
  x: (rank % 8) - Math.SQRT1_2,
  y: Math.floor(rank / 8) - Math.PI / 10,
}));

const isBlocked = (pieces: readonly Segment[], eye: Point, seen: Point) =>
  pieces.some(
    ({ from, to }) =>
      cross(eye, seen, from) * cross(eye, seen, to) < 0 && cross(from, to, eye) * cross(from, to, seen) < -1e-9,
  );

test("an eye's outline holds just the points that no wall hides", () => {
  fc.assert(
    fc.property(walls, point, (pieces, eye) => {
      const expected = PROBES.map((probe) => !isBlocked(pieces, eye, probe));
      const outline = fieldOfView(pieces, eye, 10_000);
      expect(PROBES.map((probe) => isInside(outline, probe))).toEqual(expected);
      const other = fieldOfView(pieces.map(turned), askew(eye), 10_000);
      expect(PROBES.map((probe) => isInside(other, askew(probe)))).toEqual(expected);
    }),
    RUNS,
  );
});

test("the stretches of wall in view are those that no other wall hides", () => {
  fc.assert(
    fc.property(walls, fc.constantFrom(...PROBES), (pieces, eye) => {
      const seen = spansInView(pieces, eye, fieldOfView(pieces, eye, 10_000));
      for (const piece of pieces) {
        for (const metres of [0.13, 0.47, 0.81].map((share) => share * spanOf(piece))) {
          const isSeen = (seen.get(piece) ?? []).some(([start, end]) => start <= metres && metres <= end);
          const around = [-0.01, 0, 0.01].map((more) => !isBlocked(pieces, eye, pointAlong(piece, metres + more)));
          expect(around).toContain(isSeen);
        }
      }
    }),
    RUNS,
  );
});

test("a disc first touches a wall where small steps find that it does", () => {
  fc.assert(
    fc.property(segment, segment, fc.constantFrom(0.3, 1.1), (path, wall, radius) => {
      const gaps = Array.from({ length: 1001 }, (_, step) =>
        gapTo(wall, pointAlong(path, (step * spanOf(path)) / 1000)),
      );
      const depth = radius - Math.min(...gaps);
      fc.pre(gapTo(wall, path.from) > radius + 0.02 && Math.abs(depth) > 0.02);
      const contact = firstContact(path, radius, wall);
      if (depth < 0) expect(contact).toBeUndefined();
      else expect(contact?.metres).toBeCloseTo((gaps.findIndex((gap) => gap <= radius) * spanOf(path)) / 1000, 1);
    }),
    RUNS,
  );
});

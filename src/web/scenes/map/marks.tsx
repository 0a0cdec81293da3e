import { headingOf, minus, type Point, vector } from "../../../engine/geometry.ts";
import type { Mark, MarkShape } from "../../../engine/play/marks.ts";
import { onPaper } from "./camera.ts";
import { type LabelRoom, spotsAround } from "./layout.ts";
import { RULER_FIGURE } from "./overlays.tsx";

const SPIN_RADIUS = 24;
const SPOT_RADIUS = 8;

const listed = (points: readonly Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

function Arrow({ points }: { points: readonly Point[] }) {
  const tip = points.at(-1);
  const before = points.findLast((point) => point.x !== tip?.x || point.y !== tip.y);
  if (!tip || !before) return null;
  const way = minus(tip, before);
  const turn = headingOf({ x: way.x, y: -way.y });
  return (
    <>
      <polyline points={listed(points)} />
      <path className="tip" d="M0 0 5.5 12H-5.5Z" transform={`translate(${tip.x} ${tip.y}) rotate(${turn})`} />
    </>
  );
}

/** It widens as it goes, so that more than a full turn can be read. */
function spiral(centre: Point, from: number, angle: number): Point[] {
  const steps = 48;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const turned = (angle * step) / steps;
    const { x, y } = vector(from + turned, SPIN_RADIUS + Math.abs(turned) / 60);
    return { x: centre.x + x, y: centre.y - y };
  });
}

export function MarkDrawing({ mark, scale, grid }: { mark: MarkShape; scale: number; grid: boolean }) {
  if ("points" in mark) {
    const points = mark.points.map((point) => onPaper(point, scale));
    return mark.shape === "line" ? <Arrow points={points} /> : <polygon className="zone" points={listed(points)} />;
  }
  const { x, y } = onPaper(mark.centre, scale);
  if (mark.shape === "circle") return <circle className="zone" cx={x} cy={y} r={Math.max(0, mark.radius * scale)} />;
  if (mark.shape === "spin") return <Arrow points={spiral({ x, y }, mark.from, mark.angle)} />;
  if (grid) return <rect className="zone" x={x - scale / 2} y={y - scale / 2} width={scale} height={scale} />;
  return <path d="M-7-7 7 7M7-7-7 7" transform={`translate(${x} ${y})`} />;
}

function labelSpots(mark: MarkShape, scale: number, text: string): Point[] {
  if ("points" in mark) {
    const points = mark.points.map((point) => onPaper(point, scale));
    const [first, last] = [points[0], points.at(mark.shape === "line" ? -1 : Math.floor(points.length / 2))];
    if (!first || !last) return [];
    const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
    const isLying = Math.abs(last.x - first.x) > Math.abs(last.y - first.y);
    const beside = (spots: Point[]) => (isLying ? spots.slice(0, 2) : spots.slice(2));
    const pastRuler = isLying ? RULER_FIGURE.halfHeight : RULER_FIGURE.halfWidth;
    return [
      spotsAround(middle, 0, text),
      spotsAround(middle, pastRuler, text),
      spotsAround(last, SPOT_RADIUS / 2, text),
    ].flatMap(beside);
  }
  const centre = onPaper(mark.centre, scale);
  if (mark.shape !== "circle") return spotsAround(centre, mark.shape === "spin" ? SPIN_RADIUS + 6 : SPOT_RADIUS, text);
  const radius = mark.radius * scale;
  return [-radius, radius].map((down) => ({ x: centre.x, y: centre.y + down }));
}

export interface LaidMark {
  readonly key: number;
  readonly mark: Mark;
  readonly text: string;
  readonly label: Point | undefined;
}

/** Marks that say the same of one entity, such as a path and its end, share a label. */
export function layOutMarks(marks: readonly Mark[], say: (mark: Mark) => string, scale: number, room: LabelRoom) {
  const said = new Set<string>();
  return marks.map((mark, key): LaidMark => {
    const text = say(mark);
    const saying = `${mark.owner} ${text}`;
    const label = said.has(saying) ? undefined : room.find(text, labelSpots(mark, scale, text));
    if (label) said.add(saying);
    return { key, mark, text, label };
  });
}

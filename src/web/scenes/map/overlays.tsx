import type { Point } from "../../../engine/geometry.ts";
import { type Camera, isInView, onPaper, type Size, spotInView } from "./camera.ts";

/** The room that a usual figure takes, in pixels of the paper. */
export const RULER_FIGURE = { halfWidth: 34, halfHeight: 12 };

/** Rings round places that matter for now: the ends of what is drawn, a spot aimed at, a wall crossed. */
export function Pins({ places, scale, look }: { places: readonly Point[]; scale: number; look: "aim" | "crossing" }) {
  const rings = places.map((place) => onPaper(place, scale)).map(({ x, y }) => `M${x} ${y - 5}a5 5 0 1 0 .01 0Z`);
  return rings.length > 0 && <path className={`pins ${look}`} d={rings.join("")} />;
}

interface RulerProps {
  from: Point;
  to: Point;
  text: string;
  camera: Camera;
  size: Size;
}

/** A measured line between two places. Its figure stays in view as long as one of them does. */
export function Ruler({ from, to, text, camera, size }: RulerProps) {
  const [start, end] = [onPaper(from, camera.scale), onPaper(to, camera.scale)];
  const width = text.length * 7 + 14;
  const [across, down] = [Math.abs(end.x - start.x), Math.abs(end.y - start.y)];
  // On a short line, the figure would hide the tokens: it stands aside.
  const aside = across > down ? { x: 0, y: -42 } : { x: -width / 2 - 26, y: 0 };
  const shift = Math.hypot(across, down) < width + 110 ? aside : { x: 0, y: 0 };
  const beside = (side: number) => ({
    x: (start.x + end.x) / 2 + side * shift.x,
    y: (start.y + end.y) / 2 + side * shift.y,
  });
  const figure = [from, to].some((place) => isInView(camera, size, place))
    ? spotInView(camera, size, { width, height: 22 }, [beside(1), beside(-1)])
    : beside(1);
  const ends = { x1: start.x, y1: start.y, x2: end.x, y2: end.y };
  return (
    <g className="ruler">
      <line className="casing" {...ends} />
      <line {...ends} />
      <g transform={`translate(${figure.x} ${figure.y})`}>
        <rect x={-width / 2} y={-11} width={width} height={22} rx={11} />
        <text>{text}</text>
      </g>
    </g>
  );
}

/** A knob ahead of a token, to turn it by. Its figures are pixels of the paper. */
export function TurnHandle({
  name,
  at,
  heading,
  radius,
}: {
  name: string;
  at: Point;
  heading: number;
  radius: number;
}) {
  const edge = Math.max(20, radius + 5);
  return (
    <g className="turn-handle" data-name={name} transform={`translate(${at.x} ${at.y}) rotate(${heading})`}>
      <line y1={-edge} y2={-edge - 12} />
      <circle className="reach" cy={-edge - 18} r={15} />
      <circle cy={-edge - 18} r={6} />
    </g>
  );
}

/** A line from each attacker to the target. */
export function AimLines({ from, to, scale }: { from: readonly Point[]; to: Point; scale: number }) {
  const end = onPaper(to, scale);
  const lines = from.map((place) => onPaper(place, scale)).map(({ x, y }) => `M${x} ${y}L${end.x} ${end.y}`);
  return <path className="aim-lines" d={lines.join("")} />;
}

export function SelectionBox({ from, to, scale }: { from: Point; to: Point; scale: number }) {
  const [start, end] = [onPaper(from, scale), onPaper(to, scale)];
  return <path className="selection-box" d={`M${start.x} ${start.y}H${end.x}V${end.y}H${start.x}Z`} />;
}

import type { Point } from "../../../engine/geometry.ts";
import { onPaper } from "./camera.ts";
import type { Draft } from "./picture.tsx";

/** A measured line between two places. */
export function Ruler({ from, to, text, scale }: { from: Point; to: Point; text: string; scale: number }) {
  const [start, end] = [onPaper(from, scale), onPaper(to, scale)];
  const width = text.length * 7 + 14;
  const isCramped = Math.hypot(end.x - start.x, end.y - start.y) < width + 40;
  const y = isCramped ? Math.min(start.y, end.y) - 36 : (start.y + end.y) / 2;
  return (
    <g className="ruler">
      <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
      <g transform={`translate(${(start.x + end.x) / 2} ${y})`}>
        <rect x={-width / 2} y={-11} width={width} height={22} rx={11} />
        <text>{text}</text>
      </g>
    </g>
  );
}

/** A knob ahead of a token, to turn it by. */
export function TurnHandle({ draft, radius, scale }: { draft: Draft; radius: number; scale: number }) {
  const { x, y } = onPaper(draft.place, scale);
  const edge = Math.max(20, radius * scale + 4);
  return (
    <g className="turn-handle" data-name={draft.name} transform={`translate(${x} ${y}) rotate(${draft.heading})`}>
      <line y1={-edge} y2={-edge - 12} />
      <circle className="reach" cy={-edge - 18} r={15} />
      <circle cy={-edge - 18} r={6} />
    </g>
  );
}

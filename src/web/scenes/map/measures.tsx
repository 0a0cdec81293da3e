import type { Point } from "../../../engine/geometry.ts";
import { useLang } from "../../app/language.ts";
import { lengthBetween } from "./ground.tsx";
import type { Sketch } from "./handling.ts";
import { Pins, Ruler } from "./overlays.tsx";
import { InMetres, pathOf } from "./terrain.tsx";

interface Props {
  scale: number;
  grid: boolean;
  /** Where a straight line passes through walls. */
  crossings?: ((from: Point, to: Point) => readonly Point[]) | undefined;
}

export function MeasuredLine({ from, to, scale, grid, crossings }: Props & { from: Point; to: Point }) {
  const lang = useLang();
  return (
    <>
      <Ruler from={from} to={to} text={lengthBetween(from, to, grid, lang)} scale={scale} />
      {crossings && <Pins look="crossing" places={crossings(from, to)} scale={scale} />}
    </>
  );
}

/** What a pen is about to draw, with its length. */
export function SketchDrawing({
  sketch: { ends, outline, isRuler },
  scale,
  grid,
  crossings,
}: Props & { sketch: Sketch }) {
  const [from, to] = ends;
  return (
    <>
      {to && !isRuler && (
        <InMetres scale={scale}>
          <path className="sketch" d={pathOf([outline])} />
        </InMetres>
      )}
      {from && to && <MeasuredLine {...{ from, to, scale, grid }} crossings={isRuler ? crossings : undefined} />}
      <Pins look="aim" places={ends} scale={scale} />
    </>
  );
}

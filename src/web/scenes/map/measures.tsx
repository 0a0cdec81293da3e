import type { Point } from "../../../engine/geometry.ts";
import { useLang } from "../../app/language.ts";
import type { Camera, Size } from "./camera.ts";
import { lengthBetween } from "./ground.tsx";
import type { Sketch } from "./handling.ts";
import { Pins, Ruler } from "./overlays.tsx";
import { InMetres, pathOf } from "./terrain.tsx";

interface Props {
  camera: Camera;
  size: Size;
  grid: boolean;
  /** Where a straight line passes through walls. */
  crossings?: ((from: Point, to: Point) => readonly Point[]) | undefined;
}

export function MeasuredLine({ from, to, camera, size, grid, crossings }: Props & { from: Point; to: Point }) {
  const lang = useLang();
  return (
    <>
      <Ruler {...{ from, to, camera, size }} text={lengthBetween(from, to, grid, lang)} />
      {crossings && <Pins look="crossing" places={crossings(from, to)} scale={camera.scale} />}
    </>
  );
}

/** What a pen is about to draw, with its length. */
export function SketchDrawing({ sketch: { ends, outline, isRuler }, crossings, ...map }: Props & { sketch: Sketch }) {
  const { scale } = map.camera;
  const [from, to] = ends;
  return (
    <>
      {to && !isRuler && (
        <InMetres scale={scale}>
          <path className="sketch" d={pathOf([outline])} />
        </InMetres>
      )}
      {from && to && <MeasuredLine {...{ from, to, ...map }} crossings={isRuler ? crossings : undefined} />}
      <Pins look="aim" places={ends} scale={scale} />
    </>
  );
}

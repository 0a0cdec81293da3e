import { formatQuantity } from "../../../engine/display.ts";
import { distanceBetween, minus, type Point, squaresIn } from "../../../engine/geometry.ts";
import type { Lang } from "../../../text/language.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { useLang } from "../../app/language.ts";
import { type Camera, placeAt, roundLength, type Size } from "./camera.ts";

const SQUARES = phrase("{count|# square|# squares}", "{count|# case|# cases}");

export const lengthText = (length: number, grid: boolean, lang: Lang): string =>
  grid ? render(SQUARES({ count: length }), lang) : formatQuantity(length, "m", lang);

export const lengthBetween = (from: Point, to: Point, grid: boolean, lang: Lang): string =>
  lengthText(grid ? squaresIn(minus(to, from)) : Number(distanceBetween(from, to).toFixed(2)), grid, lang);

interface Props {
  camera: Camera;
  size: Size;
  grid: boolean;
}

const spacingOf = ({ camera, grid }: Props): number =>
  grid ? Math.max(1, roundLength(10, camera.scale)) : roundLength(36, camera.scale);

/** A ruled ground. On a grid, whole figures are the middles of squares, and lines run between them. */
export function Ground(props: Props) {
  const { camera, size, grid } = props;
  const step = spacingOf(props) * camera.scale;
  const corner = placeAt(camera, size, { x: 0, y: 0 });
  const lines = (start: number, length: number) => {
    const first = ((((grid ? 0.5 : 0) - start) * camera.scale) % step) - step;
    return Array.from({ length: Math.ceil(length / step) + 3 }, (_, index) => Math.round(first + index * step) + 0.5);
  };
  const down = lines(corner.x, size.width).map((x) => `M${x} 0V${size.height}`);
  const across = lines(-corner.y, size.height).map((y) => `M0 ${y}H${size.width}`);
  return <path className="ruling" d={[...down, ...across].join("")} />;
}

/** As long as the ground's lines are apart. */
export function ScaleBar(props: Props) {
  const lang = useLang();
  const length = spacingOf(props);
  return (
    <g className="scale-bar" transform={`translate(12 ${props.size.height - 12})`}>
      <path d={`M0-5V0H${length * props.camera.scale}V-5`} />
      <text y={-14}>{lengthText(length, props.grid, lang)}</text>
    </g>
  );
}

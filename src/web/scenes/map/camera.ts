import { clamp } from "../../../engine/arithmetic.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { MarkShape } from "../../../engine/play/marks.ts";
import type { Play } from "../../../engine/play/play.ts";

/** The place at the middle of the map, and how many pixels a metre or a square takes. */
export interface Camera extends Point {
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const SCALES = { least: 0.0001, most: 240 };
/** Pixels kept clear around what is framed, for the tokens, their names and the map's buttons. */
const MARGIN = { x: 64, y: 36 };
/** Walls and pictures have no names to make room for. */
const GROUND_MARGIN = 14;
const BARELY = { x: 4, y: 4 };
const BUTTONS_WIDTH = 38;

/** How close a map comes by itself, in pixels a square or a metre. Vehicles need room around them. */
export function closestScale({ grid, kinds }: Play): number {
  if (grid) return 64;
  return kinds.some(({ token }) => token === "vehicle") ? 12 : 44;
}

/** On the map's paper, in pixels, where y runs down. Panning slides the paper and redraws nothing. */
export const onPaper = ({ x, y }: Point, scale: number): Point => ({ x: x * scale, y: -y * scale });

/** The place under a pixel of the map's frame. */
export const placeAt = ({ x, y, scale }: Camera, { width, height }: Size, pixel: Point): Point => ({
  x: x + (pixel.x - width / 2) / scale,
  y: y - (pixel.y - height / 2) / scale,
});

export const panned = ({ x, y, scale }: Camera, by: Point): Camera => ({
  x: x - by.x / scale,
  y: y + by.y / scale,
  scale,
});

/** `fixed` is the place that stays under the pointer. */
export function zoomed(camera: Camera, factor: number, fixed: Point = camera): Camera {
  const scale = clamp(camera.scale * factor, SCALES.least, SCALES.most);
  const shrink = camera.scale / scale;
  return { x: fixed.x + (camera.x - fixed.x) * shrink, y: fixed.y + (camera.y - fixed.y) * shrink, scale };
}

/** The closest view of all the points and of the `ground`, at the scale `closest` at most. */
export function framing(points: readonly Point[], size: Size, closest: number, ground: readonly Point[] = []): Camera {
  const along = (axis: "x" | "y", room: number) => {
    const values = [...points, ...ground].map((point) => point[axis]).sort((first, second) => first - second);
    const middle = ((values[0] ?? 0) + (values.at(-1) ?? 0)) / 2;
    const fitting = (some: readonly Point[], margin: number) =>
      Math.max(room / 2 - margin, room / 6) /
      some.reduce((most, point) => Math.max(most, Math.abs(point[axis] - middle)), 0);
    return { middle, scale: Math.min(fitting(points, MARGIN[axis]), fitting(ground, GROUND_MARGIN)) };
  };
  const [across, up] = [along("x", size.width), along("y", size.height)];
  return { x: across.middle, y: up.middle, scale: clamp(Math.min(across.scale, up.scale), SCALES.least, closest) };
}

export const isInView = ({ x, y, scale }: Camera, { width, height }: Size, point: Point, edge = BARELY): boolean =>
  Math.abs(point.x - x) * scale <= width / 2 - edge.x && Math.abs(point.y - y) * scale <= height / 2 - edge.y;

/** A token there shows whole, with its name, and clear of the map's buttons. */
export const isInFullView = (camera: Camera, size: Size, point: Point): boolean =>
  isInView(camera, size, point, { x: BUTTONS_WIDTH + 12, y: 24 });

/** On the paper, the first of the spots where a label shows whole, or else the nearest place to the first that does. */
export function spotInView(camera: Camera, size: Size, label: Size, spots: readonly [Point, ...Point[]]): Point {
  const middle = onPaper(camera, camera.scale);
  const [across, down] = [(size.width - label.width) / 2 - BARELY.x, (size.height - label.height) / 2 - BARELY.y];
  const kept = ({ x, y }: Point) => ({
    x: clamp(x, middle.x - across, middle.x + across - BUTTONS_WIDTH),
    y: clamp(y, middle.y - down, middle.y + down),
  });
  return spots.find((spot) => kept(spot).x === spot.x && kept(spot).y === spot.y) ?? kept(spots[0]);
}

/** The least of 1, 2, 5, 10, 20… (or 0.1, 0.2…) that takes at least this many pixels. */
export function roundLength(pixels: number, scale: number): number {
  const wanted = pixels / scale;
  const power = 10 ** Math.floor(Math.log10(wanted));
  return Number((power * ([1, 2, 5].find((step) => step * power >= wanted) ?? 10)).toPrecision(1));
}

/** To a square, or to a round length that a pointer can tell from the next. */
export function snapped({ x, y }: Point, scale: number, grid: boolean): Point {
  const step = grid ? 1 : Math.max(0.01, roundLength(2, scale));
  const snap = (value: number) => Number((Math.round(value / step) * step).toFixed(2)) + 0;
  return { x: snap(x), y: snap(y) };
}

export function extentOf(mark: MarkShape): readonly Point[] {
  if ("points" in mark) return mark.points;
  const { x, y } = mark.centre;
  const reach = mark.shape === "circle" ? mark.radius : 0;
  return [
    { x: x - reach, y: y - reach },
    { x: x + reach, y: y + reach },
  ];
}

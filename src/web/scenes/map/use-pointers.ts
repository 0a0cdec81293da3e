import { type MouseEvent, type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { bearing, distanceBetween, minus, normalHeading, type Point, plus } from "../../../engine/geometry.ts";
import { panned, placeAt, snapped, zoomed } from "./camera.ts";
import { addsToSelection, draftOf, type Handling, piecesIn, pieceUnder, tokensUnder } from "./handling.ts";
import type { Draft } from "./picture.tsx";
import type { Standing } from "./pieces.ts";

/** Pixels that a finger may slip during a tap. */
const SLIP = 7;
const TURN_STEP = 5;
const WHEEL = { pixelsToDouble: 350, pixelsToDoublePinching: 70, pixelsALine: 30 };

interface Gesture {
  readonly start: Point;
  readonly piece: Standing | undefined;
  readonly isTurn: boolean;
  /** Where the pen came down. */
  readonly from: Point | undefined;
  /** It adds to the selection. */
  readonly adds: boolean;
  /** Its drag on the ground draws a box. */
  readonly isBox: boolean;
  hasMoved: boolean;
  draft?: Draft;
}

function pixelOf(event: { clientX: number; clientY: number }, frame: Element): Point {
  const { left, top } = frame.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

function dragged({ camera, size, grid }: Handling, { start, isTurn }: Gesture, piece: Standing, pixel: Point): Draft {
  const [from, to] = [placeAt(camera, size, start), placeAt(camera, size, pixel)];
  if (!isTurn) return { ...draftOf(piece), place: snapped(plus(piece.place, minus(to, from)), camera.scale, grid) };
  return { ...draftOf(piece), heading: normalHeading(Math.round(bearing(piece.place, to) / TURN_STEP) * TURN_STEP) };
}

/** One finger of two has gone from `from` to `to`: the place under the other stays under it. */
function pinch({ steer, size }: Handling, other: Point, from: Point, to: Point): void {
  const factor = Math.max(1, distanceBetween(other, to)) / Math.max(1, distanceBetween(other, from));
  const middle = { x: (other.x + from.x) / 2, y: (other.y + from.y) / 2 };
  const slide = { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 };
  steer((camera) => panned(zoomed(camera, factor, placeAt(camera, size, middle)), slide));
}

/** Taps, drags, pinches and the wheel. */
export function usePointers(svg: RefObject<SVGSVGElement | null>, map: Handling) {
  const { current: fingers } = useRef(new Map<number, Point>());
  const gesture = useRef<Gesture>(undefined);
  const placeOf = (pixel: Point) => placeAt(map.camera, map.size, pixel);

  const onWheel = useEffectEvent((event: WheelEvent, frame: Element) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.pixelsALine);
    const factor = 2 ** (-pixels / (event.ctrlKey ? WHEEL.pixelsToDoublePinching : WHEEL.pixelsToDouble));
    const pixel = pixelOf(event, frame);
    map.steer((camera) => zoomed(camera, factor, placeAt(camera, map.size, pixel)));
  });

  // React's own wheel listener is passive, and could not keep the page from zooming.
  useEffect(() => {
    const frame = svg.current;
    if (!frame) return;
    const listener = (event: WheelEvent) => onWheel(event, frame);
    frame.addEventListener("wheel", listener, { passive: false });
    return () => frame.removeEventListener("wheel", listener);
  }, [svg]);

  function onPointerDown(event: PointerEvent): void {
    // The middle button pans, whatever is under it and whatever tool is in hand.
    if (event.button > 1) return;
    const start = pixelOf(event, event.currentTarget);
    event.currentTarget.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, start);
    const isAlone = fingers.size === 1 && event.button === 0;
    const isTurn = event.target instanceof Element && event.target.closest(".turn-handle") !== null;
    const piece = isAlone && !map.wantsPlace && !map.pen ? pieceUnder(event, map.pieces) : undefined;
    const from = isAlone ? map.pen?.start(placeOf(start), map.camera.scale) : undefined;
    const adds = addsToSelection(event);
    const isBox = isAlone && !piece && !map.wantsPlace && !map.pen && (adds || map.isGathering);
    gesture.current = { start, piece, isTurn, from, adds, isBox, hasMoved: !isAlone };
    map.setBox(undefined);
    map.setTrace(undefined);
    map.setDraft(undefined);
  }

  function onPointerMove(event: PointerEvent): void {
    const [last, now] = [fingers.get(event.pointerId), gesture.current];
    if (!last && !map.pen) return;
    const pixel = pixelOf(event, event.currentTarget);
    if (!last) map.setTrace({ to: placeOf(pixel) });
    if (!last || !now) return;
    now.hasMoved ||= distanceBetween(now.start, pixel) > SLIP;
    if (!now.hasMoved) return;
    fingers.set(event.pointerId, pixel);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(map, other, last, pixel);
    else if (now.from) map.setTrace({ from: now.from, to: placeOf(pixel) });
    else if (now.isBox) map.setBox({ from: placeOf(now.start), to: placeOf(pixel) });
    else if (now.piece && map.canDrag(now.piece)) {
      const { name } = now.piece;
      const onto = now.isTurn ? undefined : tokensUnder(event).find((other) => map.aimOf(name, other));
      now.draft = onto === undefined ? dragged(map, now, now.piece, pixel) : { ...draftOf(now.piece), onto };
      map.setDraft(now.draft);
    } else map.steer((camera) => panned(camera, minus(pixel, last)));
  }

  function onPointerUp(event: PointerEvent): void {
    const now = gesture.current;
    if (!fingers.delete(event.pointerId) || !now || fingers.size > 0) return;
    if (now.draft) map.drop(now.draft);
    const to = placeOf(pixelOf(event, event.currentTarget));
    if (now.from && now.hasMoved) map.pen?.stroke(now.from, to, map.camera.scale);
    if (now.isBox && now.hasMoved) map.gather(piecesIn({ from: placeOf(now.start), to }, map.pieces));
    map.setTrace(undefined);
    map.setBox(undefined);
    if (now.hasMoved) return;
    if (now.piece && !now.isTurn) (now.adds ? map.toggle : map.pick)(now.piece.name);
    else map.tapGround(placeOf(now.start));
  }

  function onPointerCancel(event: PointerEvent): void {
    fingers.delete(event.pointerId);
    map.setBox(undefined);
    map.setDraft(undefined);
    map.setTrace(undefined);
  }

  /** A screen reader clicks with no pointer. */
  function onClick(event: MouseEvent): void {
    const piece = event.detail === 0 && pieceUnder(event, map.pieces);
    if (piece) map.pick(piece.name);
  }

  const onPointerLeave = () => map.setTrace(undefined);

  return { onPointerLeave, onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick };
}

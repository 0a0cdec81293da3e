import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { isRecord } from "../../../engine/fields/read-fields.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { type Camera, framing, isInView, type Size, zoomed } from "./camera.ts";
import { pointsOf, type Standing } from "./pieces.ts";

const REMEMBER_AFTER = 200;

/** How close a map comes by itself, in pixels a square or a metre. */
export const closestScale = (grid: boolean): number => (grid ? 64 : 28);

function remembered(): Camera | undefined {
  const camera: unknown = history.state?.camera;
  if (!isRecord(camera)) return undefined;
  const { x, y, scale } = camera;
  const isSound = typeof x === "number" && typeof y === "number" && typeof scale === "number";
  return isSound ? zoomed({ x, y, scale }, 1) : undefined;
}

interface Sights {
  size: Size;
  grid: boolean;
  pieces: readonly Standing[];
  marks: readonly Mark[];
  /** The places of those who are picked. */
  picked: readonly Point[];
}

/** Frames the whole scene until the user steers; either way, it brings into view whatever has just happened. */
export function useCamera({ size, grid, pieces, marks, picked }: Sights) {
  const whole = () => framing(pointsOf(pieces, marks), size, closestScale(grid));
  const [view, setView] = useState(() => {
    const camera = remembered();
    return { camera: camera ?? whole(), isSteered: camera !== undefined };
  });
  const fit = () => setView({ camera: whole(), isSteered: false });
  const steer = (move: (camera: Camera) => Camera) =>
    setView(({ camera }) => ({ camera: move(camera), isSteered: true }));

  const reveal = useEffectEvent((points: readonly Point[]) => {
    if (points.every((point) => isInView(view.camera, size, point))) return;
    if (view.isSteered) steer(({ scale }) => framing(points, size, scale));
    else fit();
  });

  const before = useRef({ pieces, marks, picked });
  useLayoutEffect(() => {
    const known = ({ pieces, marks }: typeof before.current) => pointsOf(pieces, marks).map(keyOf);
    const [seen, wasPicked] = [new Set(known(before.current)), before.current.picked.map(keyOf)];
    before.current = { pieces, marks, picked };
    reveal([
      ...pointsOf(pieces, marks).filter((point) => !seen.has(keyOf(point))),
      ...(picked.some((point) => !wasPicked.includes(keyOf(point))) ? picked : []),
    ]);
  }, [pieces, marks, picked]);

  const refit = useEffectEvent((_: Size) => view.isSteered || fit());
  useLayoutEffect(() => void refit(size), [size]);

  // The history's state outlives a reload. Browsers limit how often it may be written.
  useEffect(() => {
    const camera = view.isSteered ? view.camera : undefined;
    const timer = setTimeout(() => history.replaceState({ ...history.state, camera }, ""), REMEMBER_AFTER);
    return () => clearTimeout(timer);
  }, [view]);

  return { camera: view.camera, steer, fit };
}

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

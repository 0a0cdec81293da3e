import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { isRecord } from "../../../engine/fields/read-fields.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import { type Camera, framing, isInFullView, isInView, type Size, zoomed } from "./camera.ts";
import { pointsOf, type Standing } from "./pieces.ts";
import { pointsOn, type Terrain } from "./terrain.tsx";

const REMEMBER_AFTER = 200;
/** Marks are looked at closely when that shows them at least this many times larger. */
const WORTH_ZOOMING = 2.5;

function remembered(): Camera | undefined {
  const camera: unknown = history.state?.camera;
  if (!isRecord(camera)) return undefined;
  const { x, y, scale } = camera;
  const isSound = typeof x === "number" && typeof y === "number" && typeof scale === "number";
  return isSound ? zoomed({ x, y, scale }, 1) : undefined;
}

interface Sights {
  size: Size;
  closest: number;
  pieces: readonly Standing[];
  marks: readonly Mark[];
  spotlit: readonly Mark[];
  /** The places of those who are picked. */
  picked: readonly Point[];
  terrain: Terrain;
  /** Each time it changes, the map shows everything. */
  framings: number;
  /** What to frame in place of the whole scene, afresh each round. */
  chase: { readonly points: readonly Point[]; readonly round: number } | undefined;
}

/** Frames the whole scene until the user steers; either way, it brings into view whatever has just happened. */
export function useCamera({ size, closest, pieces, marks, spotlit, picked, terrain, framings, chase }: Sights) {
  const whole = () => framing(pointsOf(pieces, marks), size, closest, pointsOn(terrain));
  const best = () => {
    const [wide, close] = [
      chase ? zoomed(framing(chase.points, size, closest), 0.8) : whole(),
      zoomed(framing([...pointsOf([], spotlit), ...picked], size, closest), 0.7),
    ];
    return spotlit.length > 0 && close.scale > wide.scale * WORTH_ZOOMING ? close : wide;
  };
  const [view, setView] = useState(() => {
    const camera = remembered();
    return { camera: camera ?? best(), isSteered: camera !== undefined };
  });
  const fit = () => setView({ camera: whole(), isSteered: chase !== undefined });
  const follow = () => setView({ camera: best(), isSteered: false });
  const steer = (move: (camera: Camera) => Camera) =>
    setView(({ camera }) => ({ camera: move(camera), isSteered: true }));

  const reveal = useEffectEvent((points: readonly Point[]) => {
    if (points.every((point) => isInView(view.camera, size, point))) return;
    if (view.isSteered) steer(({ scale }) => framing(points, size, scale));
    else if (points.every((point) => isInView(best(), size, point))) follow();
    else if (chase) setView({ camera: framing([...chase.points, ...points], size, closest), isSteered: false });
    else fit();
  });

  const greet = useEffectEvent((newcomers: readonly Standing[]) => {
    // What the user has just put down is picked, and must stay under their finger.
    const isCutOff = ({ place }: Standing) => !picked.includes(place) && !isInFullView(view.camera, size, place);
    if (!view.isSteered && newcomers.some(isCutOff)) follow();
  });

  const before = useRef({ pieces, marks, picked });
  useLayoutEffect(() => {
    const known = ({ pieces, marks }: typeof before.current) => pointsOf(pieces, marks).map(keyOf);
    const [seen, wasPicked] = [new Set(known(before.current)), before.current.picked.map(keyOf)];
    const names = new Set(before.current.pieces.map(({ name }) => name));
    before.current = { pieces, marks, picked };
    greet(pieces.filter(({ name }) => !names.has(name)));
    reveal([
      ...(spotlit.length > 0 ? pointsOf([], spotlit) : (chase?.points ?? pointsOf(pieces, marks))).filter(
        (point) => !seen.has(keyOf(point)),
      ),
      ...(picked.some((point) => !wasPicked.includes(keyOf(point))) ? picked : []),
    ]);
  }, [pieces, marks, spotlit, picked, chase]);

  const refit = useEffectEvent((..._causes: unknown[]) => view.isSteered || follow());
  const isSpotlit = spotlit.length > 0;
  useLayoutEffect(() => void refit(size, isSpotlit, chase?.round), [size, isSpotlit, chase?.round]);

  const framed = useRef(framings);
  useLayoutEffect(() => {
    if (framed.current !== framings) fit();
    framed.current = framings;
  });

  // The history's state outlives a reload. Browsers limit how often it may be written.
  useEffect(() => {
    const camera = view.isSteered ? view.camera : undefined;
    const timer = setTimeout(() => history.replaceState({ ...history.state, camera }, ""), REMEMBER_AFTER);
    return () => clearTimeout(timer);
  }, [view]);

  return { ...view, steer, fit, follow };
}

const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

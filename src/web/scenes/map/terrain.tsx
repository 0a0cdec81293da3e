import "./terrain.css";
import { type CSSProperties, memo, type ReactNode, useId } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { type Line, middleOf } from "../../../ground/lines.ts";
import {
  type Backdrop,
  backdropOf,
  type KnownRoad,
  type KnownWall,
  readerOf,
  roadsOf,
  type Scene,
  viewWalls,
  type WallView,
} from "../../../scenes.ts";
import type { Size } from "./camera.ts";
import { usePictureAddress } from "./shelf.ts";

type Wall = KnownWall & Partial<WallView>;

/** What lies under the tokens. A player's view is one. */
export interface Terrain {
  readonly walls: readonly Wall[];
  readonly roads: readonly KnownRoad[];
  readonly backdrop?: Backdrop | undefined;
  /** What is inside none of these outlines is dark. */
  readonly sight?: readonly Line[] | undefined;
}

export const terrainOf = (scene: Scene): Terrain => ({
  walls: viewWalls(scene),
  roads: roadsOf(readerOf(scene)),
  backdrop: backdropOf(scene),
});

/** What a map frames of it. A map cut from a larger one has walls far outside its picture. */
export function pointsOn({ walls, roads, backdrop }: Terrain): Point[] {
  if (!backdrop) return [...walls.flatMap(({ lines }) => lines.flat()), ...roads.flatMap(({ points }) => points)];
  return [backdrop, { x: backdrop.x + backdrop.width, y: backdrop.y - backdrop.height }];
}

export const pathOf = (lines: readonly Line[]): string =>
  lines.map((line) => `M${line.map(({ x, y }) => `${x} ${-y}`).join("L")}`).join("");

/** With round ends, a line of no length is a dot. */
export const dotsAt = (points: readonly Point[]): string => pathOf(points.map((point) => [point, point]));

/** What is drawn inside is in metres, so that zooming works no path out again. Its `--px` is one pixel. */
export function InMetres({ scale, children }: { scale: number; children: ReactNode }) {
  return (
    <g className="in-metres" transform={`scale(${scale})`} style={{ "--px": `${1 / scale}px` } as CSSProperties}>
      {children}
    </g>
  );
}

export function BackdropImage({ backdrop: { picture, x, y, width, height } }: { backdrop: Backdrop }) {
  const address = usePictureAddress(picture);
  if (!address) return null;
  return <image className="backdrop" href={address} {...{ x, y: -y, width, height }} preserveAspectRatio="none" />;
}

function lookOf({ fixture, open, hidden, lines }: Wall): string {
  if (lines.length === 0) return "wreck";
  return [fixture, open && "open", hidden && "concealed"].filter(Boolean).join(" ");
}

/** One path for each look, however many walls there are. */
export const WallLines = memo(function WallLines({ walls }: { walls: readonly Wall[] }) {
  const looks = new Map<string, Line[]>();
  for (const wall of walls) {
    const look = lookOf(wall);
    const lines = looks.get(look) ?? [];
    lines.push(...(wall.lines.length === 0 && wall.points ? [wall.points] : wall.lines));
    looks.set(look, lines);
  }
  const paths = [...looks].map(([look, lines]) => ({ look, path: pathOf(lines) }));
  const locks = walls.flatMap(({ locked, lines: [line] }) => (locked && line && middleOf(line)) || []);
  return (
    <g className="walls">
      {paths.map(
        ({ look, path }) =>
          look !== "wreck" && <path key={look} className={look.includes("open") ? "casing open" : "casing"} d={path} />,
      )}
      {paths.map(({ look, path }) => (
        <path key={look} className={look} d={path} />
      ))}
      {walls
        .flatMap(({ holes = [] }) => holes)
        .map(({ x, y, radius }, index) => (
          <circle key={index} className="hole" cx={x} cy={-y} r={radius} />
        ))}
      {locks.length > 0 && <path className="locks" d={dotsAt(locks)} />}
    </g>
  );
});

interface SightProps {
  sight: Terrain["sight"];
  size: Size;
  /** From metres to the frame's pixels. */
  transform: string;
  children: ReactNode;
}

/** Cuts what it holds down to what is in sight, and leaves the rest of the frame dark. */
export function InSight({ sight, size, transform, children }: SightProps) {
  const id = useId();
  if (!sight) return children;
  return (
    <>
      <clipPath id={id}>
        {[...new Set(sight.map((outline) => pathOf([outline])))].map((path) => (
          <path key={path} d={path} transform={transform} />
        ))}
      </clipPath>
      <rect className="dark" {...size} />
      <g clipPath={`url(#${id})`}>
        <rect className="lit" {...size} />
        {children}
      </g>
    </>
  );
}

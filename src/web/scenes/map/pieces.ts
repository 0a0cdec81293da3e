import { clamp } from "../../../engine/arithmetic.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Token } from "../../../engine/play/kind.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import type { OpenSheet } from "../../../scene/reader.ts";
import type { Scene } from "../../../scene/scene.ts";
import { type GaugeView, gaugesOf, readerOf } from "../../../scene/views/overview.ts";
import type { Wording } from "../../../text/phrase.ts";
import { extentOf } from "./camera.ts";

/** An entity, with what the map and the roster show of it. */
export interface Piece {
  readonly name: string;
  readonly sheet: OpenSheet;
  readonly token: Token | undefined;
  /** Its own or its vehicle's. */
  readonly place: Point | undefined;
  readonly radius: number;
  /** The vehicle that it is in. */
  readonly within: string | undefined;
  /** Undefined for scenery. */
  readonly hue: number | undefined;
  readonly gauges: readonly GaugeView[];
  readonly conditions: readonly Wording[];
}

export type Standing = Piece & { readonly token: Token; readonly place: Point };

/** In an order that keeps the first few apart for colour-blind eyes too. */
const HUES = [250, 40, 160, 330, 95, 205, 295, 10];

export function piecesOf(scene: Scene): Piece[] {
  const stage = readerOf(scene);
  const teams = new Map<unknown, number>();
  const hueOf = (sheet: OpenSheet) => {
    const { token, team } = scene.kit.kind(sheet.kind);
    if (token === undefined || token === "block" || token === "planet") return undefined;
    const key = (team && sheet[team]) ?? sheet.name;
    teams.set(key, teams.get(key) ?? teams.size);
    return HUES[(teams.get(key) ?? 0) % HUES.length];
  };
  return stage.sheets.map((sheet) => {
    const kind = scene.kit.kind(sheet.kind);
    const vehicle = stage.vehicleOf(sheet);
    return {
      name: sheet.name,
      sheet,
      token: kind.token,
      place: stage.placeOf(sheet),
      radius: stage.radiusOf(sheet),
      within: vehicle?.name,
      hue: hueOf(vehicle ?? sheet),
      gauges: gaugesOf(scene, sheet.name),
      conditions: (kind.conditions?.(sheet) ?? []).filter((condition) => condition !== false),
    };
  });
}

export const isStanding = (piece: Piece): piece is Standing =>
  piece.token !== undefined && piece.place !== undefined && piece.within === undefined;

/** From 1, unharmed, to 0. */
export function healthOf({ value, full, rising }: GaugeView): number {
  const share = clamp(value / full, 0, 1);
  return rising ? 1 - share : share;
}

/** All that a map must frame. */
export const pointsOf = (pieces: readonly Standing[], marks: readonly Mark[]): Point[] => [
  ...pieces.map(({ place }) => place),
  ...marks.flatMap(extentOf),
];

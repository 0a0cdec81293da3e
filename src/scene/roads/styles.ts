import { generatorFor } from "../../chance/generator.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Surface } from "../../engine/play/road-sheets.ts";
import { type Text, t } from "../../text/language.ts";
import type { Part } from "./route.ts";

type Range = readonly [least: number, most: number];

interface Style {
  readonly title: Text;
  readonly fields: RawValues;
  readonly stretch: Range;
  readonly angles: readonly number[];
  readonly radius: Range;
  readonly patches: readonly Surface[];
  /** One stretch in this many has a hazard. */
  readonly hazardOdds: number;
}

export const ROAD_STYLES = {
  motorway: {
    title: t("motorway", "autoroute"),
    fields: { lanes: 3, barriers: "both" },
    stretch: [400, 900],
    angles: [15, 20, 25, 30],
    radius: [300, 600],
    patches: ["wet"],
    hazardOdds: 4,
  },
  town: {
    title: t("town", "ville"),
    fields: { lanes: 2, oncomingLanes: 1 },
    stretch: [100, 300],
    angles: [30, 45, 90, 90, 90],
    radius: [15, 25],
    patches: ["wet"],
    hazardOdds: 3,
  },
  mountain: {
    title: t("mountain track", "piste de montagne"),
    fields: { lanes: 2, oncomingLanes: 1, barriers: "right" },
    stretch: [60, 220],
    angles: [30, 45, 60, 80, 120, 160],
    radius: [20, 45],
    patches: ["gravel", "gravel", "ice"],
    hazardOdds: 3,
  },
} as const satisfies Record<string, Style>;

export type RoadStyle = keyof typeof ROAD_STYLES;

/** It never heads further than this from where it set out, in degrees, so it never crosses itself. */
const WIDEST_SWING = 90;
const PATCH: Range = [20, 50];

/** About `length` metres. Which road a seed gives is a promise, like its dice. */
export function generateRoute(name: RoadStyle, length: number, lanes: number, seed: number): Part[] {
  const style: Style = ROAD_STYLES[name];
  const dice = generatorFor(seed);
  const between = ([least, most]: Range) => least + 5 * (dice.die((most - least) / 5 + 1) - 1);
  const oneOf = <T>(some: readonly T[]) => some[dice.die(some.length) - 1] as T;
  const parts: Part[] = [];
  let [left, swing] = [length, 0];
  function stretch(metres: number, surface?: Surface): void {
    parts.push({ is: "stretch", metres, surface });
    left -= metres;
  }
  // The first stretch is long and clear: it is where the chase lines up.
  stretch(Math.min(style.stretch[1], length));
  while (left > style.stretch[0]) {
    const turns = style.angles
      .flatMap((angle) => [angle, -angle])
      .filter((one) => Math.abs(swing + one) <= WIDEST_SWING);
    const [turn, radius] = [oneOf(turns), between(style.radius)];
    parts.push({ is: "bend", turn, radius });
    swing += turn;
    left -= (Math.abs(turn) * Math.PI * radius) / 180;
    const half = between(style.stretch) / 2;
    stretch(half);
    if (dice.die(style.hazardOdds) === 1) {
      if (lanes > 1 && dice.die(2) === 1) parts.push({ is: "obstacle", lane: dice.die(lanes) });
      else stretch(between(PATCH), oneOf(style.patches));
    }
    stretch(half);
  }
  if (left >= 1) stretch(Math.round(left));
  return parts;
}

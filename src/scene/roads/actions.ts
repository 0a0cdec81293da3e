import { derivedSeed } from "../../chance/generator.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Driving } from "../../engine/play/chase.ts";
import type { Motion } from "../../engine/play/motion/motion.ts";
import type { Line } from "../../ground/lines.ts";
import type { Point } from "../../ground/segments.ts";
import { type Lang, t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import type { GameKit } from "../game-kit.ts";
import type { SceneFile } from "../log.ts";
import type { Reader } from "../reader.ts";
import type { RoadStyle } from "./styles.ts";

/** What is added gets its names in `lang`. `fields` are written on its sheets, and `seed` makes it the same each time. */
interface Making {
  readonly fields?: RawValues | undefined;
  readonly lang?: Lang | undefined;
  readonly seed?: number | undefined;
}

/** It takes one of `points`, `route` and `style`. The last two set out `from` a place, on a `heading`. */
export interface LayRoad extends Making {
  readonly type: "road";
  readonly name?: string | undefined;
  readonly points?: Line | undefined;
  /** Such as "300, left 60, ice 40". */
  readonly route?: string | readonly string[] | undefined;
  readonly style?: RoadStyle | undefined;
  readonly length?: number | undefined;
  readonly from?: Point | undefined;
  readonly heading?: number | undefined;
}

export interface AddTraffic extends Making {
  readonly type: "traffic";
  readonly road?: string | undefined;
  readonly count?: number | undefined;
  readonly speed?: number | undefined;
  readonly along?: number | undefined;
  readonly spacing?: number | undefined;
  readonly lane?: number | undefined;
}

/** `move` is one of the chase's, such as "overtake", or a turn, such as "30° left". */
export interface Drive {
  readonly type: "drive";
  readonly name: string | number;
  readonly move: string;
  readonly input?: RawValues | undefined;
  readonly chain?: boolean | undefined;
}

/** Short enough to note down. Negative positions keep it apart from the seeds of the scene's rolls. */
export const seedFor = ({ seed }: Making, file: SceneFile, { state }: Reader): number =>
  seed ?? derivedSeed(file.seed, -2 - state.lastEntityId) % 1_000_000;

const NO_ROADS = t("This game's scenes have no roads.", "Les scènes de ce jeu n'ont pas de routes.");

export function drivingIn({ play }: GameKit): Driving & Motion {
  if (!play.driving || !play.motion) throw new Refusal("not-allowed", NO_ROADS);
  return { ...play.motion, ...play.driving };
}

import type { Lang, Text } from "../../text/language.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { Game } from "../game.ts";
import type { Point } from "../geometry.ts";
import type { Binding } from "./binding.ts";
import type { ChaseCalls, Driving } from "./chase.ts";
import type { AnySheet, Kind, SheetFields } from "./kind.ts";
import type { Liberty } from "./liberties.ts";
import type { Mark } from "./marks.ts";
import type { ReadyMade } from "./model.ts";
import { chaseCalls, turnBy } from "./motion/chase-calls.ts";
import type { Motion } from "./motion/motion.ts";
import type { Obligation } from "./owed.ts";
import type { Call, Stage, StageView } from "./stage.ts";
import type { Turns } from "./turns.ts";
import { SIGHT_SETTING } from "./walls.ts";

export interface Example {
  readonly id: string;
  readonly title: Text;
  /** The situation, and a first thing to try. */
  readonly summary: Text;
  /** Names are the same in both languages, so that the manual's commands work in either; notes follow `lang`. */
  build(stage: Stage, lang: Lang): void;
  /** A campaign's scenes, in the order of play. The one with no `build` is the example's own, and it opens there. */
  readonly evenings?: readonly { readonly title: Text; readonly advice: Text; readonly build?: Example["build"] }[];
  /** The names of those who go from one evening to the next. */
  readonly party?: readonly string[];
  /** Rows, by the name of their table. */
  readonly homebrew?: Readonly<Record<string, readonly RawValues[]>>;
}

export interface Calendar {
  /** What time does. The clock has already moved by `minutes`. */
  pass(stage: Stage, minutes: number): void;
  /** The fields of a kind's sheets that the workshop lists as stocks. */
  readonly stocks: { readonly kind: Kind; readonly fields: readonly string[] };
  /** The stock that is money. The ledger accounts for every change to it. */
  readonly purse: string;
  /** The name of the table that characters buy from. Players read all of its rows. */
  readonly catalogue?: string;
}

/** All that is particular to a game in a scene. */
export interface Play {
  readonly game: Game;
  readonly kinds: readonly Kind[];
  /** A rule with no binding can still be resolved in a scene, with nothing filled in or written back. */
  readonly bindings: readonly Binding[];
  /** By the short name of each rule. */
  readonly liberties?: Readonly<Record<string, Liberty>>;
  readonly settings?: SheetFields;
  /** What players are told of the settings. The stage holds only the entities that they see. */
  knownSettings?(stage: StageView): RawValues;
  /** Positions are whole squares, not metres. */
  readonly grid?: boolean;
  /** What its text calls a round, if not that. */
  readonly roundName?: Text;
  /** In the order of a round. */
  readonly phases?: Readonly<Record<string, Text>>;
  readonly calendar?: Calendar;
  readonly example: Example;
  readonly models?: readonly ReadyMade[];
  /** Called when a round or a phase begins. The stage already shows the new one. */
  advance?(stage: Stage): void;
  /** All that a state can call for, in the order of a round. */
  readonly owed?: readonly Obligation[];
  /** Moves an entity within the game's limits, or throws `notAllowed`. Without it, anything goes anywhere. */
  move?(stage: Stage, sheet: AnySheet, to: Point): void;
  /** Called once an entity has a new name. Sheets and tasks that named it have followed; settings have not. */
  renamed?(stage: Stage, from: string, to: string): void;
  /** Without it, the acting order is the game master's: `turnOrder`, then as added. */
  readonly turns?: Turns;
  /** For a game that has the `road` kind, and `motion`. */
  readonly driving?: Driving;
  /** How its vehicles move and meet. It supplies `chase` and `steer`. */
  readonly motion?: Motion;
  /** The buttons of the chase view, for a vehicle on a road or near one. */
  chase?(stage: StageView, vehicle: AnySheet): ChaseCalls;
  /** The game's own turn by so many degrees; negative is left. */
  steer?(stage: StageView, vehicle: AnySheet, degrees: number): Call;
  /** What a map always shows, such as where each drift will end. For players, it is asked of what they see. */
  marks?(stage: StageView): readonly Mark[];
}

/** A game that has walls also gets the `sight` setting. */
export function definePlay(play: Play): Play {
  const { kinds, settings, motion } = play;
  return {
    ...play,
    ...(kinds.some(({ wall }) => wall) && { settings: { ...settings, ...SIGHT_SETTING } }),
    ...(motion && {
      chase: (stage: StageView, vehicle: AnySheet) => chaseCalls(stage, motion, vehicle),
      steer: (_: StageView, vehicle: AnySheet, degrees: number) => turnBy(motion, vehicle, degrees),
    }),
  };
}

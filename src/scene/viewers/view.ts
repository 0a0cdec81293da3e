import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Point } from "../../engine/geometry.ts";
import type { RawHomebrew } from "../../engine/homebrew.ts";
import type { Look, Token } from "../../engine/play/kind.ts";
import type { MarkShape, Tone } from "../../engine/play/marks.ts";
import type { Parts } from "../../engine/play/stage.ts";
import type { Rulings } from "../../engine/ruling.ts";
import type { Basis } from "../../engine/steps.ts";
import type { KnownWall } from "../ground/views.ts";
import type { Author, Backdrop, LoggedRule } from "../log.ts";
import type { KnownRoad } from "../roads/views.ts";
import type { Turn } from "../turns/order.ts";
import type { ChaseView } from "../views/chase.ts";
import type { Gap } from "../views/gaps.ts";
import type { Summary } from "../views/summary.ts";

// All that a player can be sent. It holds no id and no entry's number: a gap among them would tell of something hidden.

export interface KnownGauge {
  readonly field: string;
  readonly label: string;
  /** From 1, unharmed, to 0: in quarters, unless the sheet may be read. */
  readonly health: number;
  /** The same in words, or in figures. */
  readonly text: string;
}

export interface KnownEntity {
  readonly name: string;
  readonly kind: string;
  /** Whether it is the viewer's own, and whether `fields` is its whole sheet or only what anyone can see. */
  readonly own: boolean;
  readonly whole: boolean;
  readonly fields: RawValues;
  readonly conditions: readonly string[];
  /** It is out of the fight. */
  readonly down: boolean;
  readonly gauges: readonly KnownGauge[];
  readonly token?: Token | undefined;
  /** Its outline, where that is not its token's. */
  readonly look?: Look | undefined;
  /** Its own, or that of what it is `within`. */
  readonly place?: Point | undefined;
  readonly within?: string | undefined;
  readonly radius: number;
}

export type KnownMark = MarkShape & {
  readonly label: string;
  readonly tone: Tone;
  readonly owner?: string | undefined;
};

export interface KnownEntry {
  readonly round: number;
  readonly title: string;
  /** These four come with a title that the viewer may know. */
  readonly by?: Author | undefined;
  readonly rule?: string | undefined;
  readonly drawn?: LoggedRule["drawn"];
  readonly headline?: string | undefined;
  /** Its steps and draws, in the order of play. */
  readonly working: readonly { readonly text: string; readonly basis?: Basis }[];
  readonly changes: readonly { readonly name?: string; readonly text: string }[];
  /** It is part of the same action as the entry before it. */
  readonly joined: boolean;
  /** On the first entry of each action: the whole action, to be read aloud. */
  readonly summary?: Summary | undefined;
}

/** A roll that the viewer's own entities have due. */
export interface KnownTask extends Omit<Parts, "behind"> {
  readonly rule: string;
  /** What is settled already of the inputs that are theirs to choose. */
  readonly input?: RawValues | undefined;
  readonly text: string;
  readonly optional: boolean;
  /** The same for the rolls that are the ways out of one situation. */
  readonly choice?: string | undefined;
  /** Why it would be refused as it stands. */
  readonly objection?: string | undefined;
}

export interface KnownTurn extends Turn {
  /** For the viewer's own: why they would be refused as out of turn. */
  readonly objection?: string | undefined;
}

export interface PlayerView {
  readonly game: string;
  /** It changes when play goes to another scene. */
  readonly evening: number;
  readonly round: number;
  readonly phase: string | null;
  readonly clock: number;
  readonly settings: RawValues;
  readonly rulings: Rulings;
  /** The rows that the sheets which they read name. */
  readonly homebrew: RawHomebrew;
  /** Walls are not among them. */
  readonly entities: readonly KnownEntity[];
  readonly walls: readonly KnownWall[];
  readonly roads: readonly KnownRoad[];
  readonly backdrop?: Backdrop | undefined;
  /** With the `sight` setting: an outline for each of the viewer's eyes. What is in none of them is dark. */
  readonly sight?: readonly (readonly Point[])[] | undefined;
  /** The viewer throws physical dice, and types them in. */
  readonly physicalDice: boolean;
  readonly due: readonly KnownTask[];
  readonly order: readonly KnownTurn[];
  readonly gaps: readonly Gap[];
  readonly chases: readonly ChaseView[];
  /** Those of the last action that the viewer knows of, then those that the map always shows. */
  readonly marks: readonly KnownMark[];
  /** The last actions, oldest first. */
  readonly log: readonly KnownEntry[];
}

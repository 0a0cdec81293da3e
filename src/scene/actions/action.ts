import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Call, Parts } from "../../engine/play/stage.ts";
import type { Rulings } from "../../engine/ruling.ts";
import type { Line } from "../../ground/lines.ts";
import type { Point } from "../../ground/segments.ts";
import type { Lang } from "../../text/language.ts";
import type { Go, SceneEdit } from "../campaign/actions.ts";
import type { Which } from "../campaign/scenes.ts";
import type { Draws } from "../draw-supply.ts";
import type { Backdrop } from "../log.ts";
import type { Extras } from "../play-rule.ts";
import type { AddTraffic, Drive, LayRoad } from "../roads/actions.ts";

/** An entity's name, or its id. */
export type Who = string | number;

export type Cast = { readonly [Role in keyof Parts]?: Who | undefined };

export interface NewEntity {
  readonly name: string;
  readonly kind: string;
  readonly fields?: RawValues | undefined;
}

/** `from` is a model or an entity, which gives the kind and the fields that `fields` leaves out. */
export type Add = {
  readonly type: "add";
  readonly name: string;
  readonly fields?: RawValues | undefined;
  readonly count?: number | undefined;
} & ({ readonly kind: string; readonly from?: Who | undefined } | { readonly kind?: undefined; readonly from: Who });

/** Those that go `with` it make the same move. */
export type Move = {
  readonly type: "move";
  readonly name: Who;
  readonly x: number;
  readonly y: number;
  readonly with?: readonly Who[] | undefined;
};

/** With no `name` it gets one in `lang`, such as "Wall 3". `fields` win over the game's usual material. */
interface NewWall {
  readonly name?: string | undefined;
  readonly fields?: RawValues | undefined;
  readonly lang?: Lang | undefined;
}

/** A room takes two opposite corners. */
export type Draw = NewWall & {
  readonly type: "draw";
  readonly shape: "wall" | "room" | "door" | "window";
  readonly points: Line;
};

/** Sets a door or a window into the wall nearest to `at`. */
export type Cut = NewWall & {
  readonly type: "cut";
  readonly shape: "door" | "window";
  readonly at: Point;
  readonly width?: number | undefined;
};

/** What `readMap` gives. Its `fields` are the walls'. */
export type PlaceMap = Omit<NewWall, "name"> & {
  readonly type: "map";
  readonly backdrop?: Backdrop | undefined;
  readonly walls?: readonly Line[] | undefined;
  readonly doors?: readonly { readonly points: Line; readonly open: boolean }[] | undefined;
  readonly furniture?: readonly Line[] | undefined;
};

export type GroundEdit =
  | Draw
  | Cut
  | PlaceMap
  | {
      readonly type: "move-point";
      readonly from: Point;
      readonly to: Point;
      readonly names?: readonly Who[] | undefined;
    }
  | { readonly type: "split"; readonly name: Who; readonly at: Point }
  | { readonly type: "erase"; readonly names: readonly Who[]; readonly at?: Point | undefined }
  | { readonly type: "set-many"; readonly names: readonly Who[]; readonly fields: RawValues }
  | { readonly type: "door"; readonly name: Who; readonly to: "open" | "close" | "lock" | "unlock" }
  | { readonly type: "backdrop"; readonly backdrop: Backdrop | null };

/** Values are in their JSON form, as in a request. Null clears a field. */
export type Edit =
  | GroundEdit
  | LayRoad
  | AddTraffic
  | Add
  | { readonly type: "keep-model"; readonly name: Who; readonly as?: string | undefined }
  | { readonly type: "remove-model"; readonly name: string }
  | { readonly type: "import"; readonly entities: readonly NewEntity[]; readonly replace?: boolean | undefined }
  | { readonly type: "remove"; readonly name: Who }
  | { readonly type: "rename"; readonly name: Who; readonly to: string }
  /**
   * `by` adds to figures, or takes from them, once `fields` are written. With `corrects`, a gauge's figure that was
   * only just typed in is a slip being put right, and its maximum goes with it.
   */
  | {
      readonly type: "set";
      readonly name: Who;
      readonly fields?: RawValues | undefined;
      readonly corrects?: boolean | undefined;
      readonly by?: Readonly<Record<string, number>> | undefined;
    }
  | Move
  | { readonly type: "settings"; readonly settings: RawValues }
  | { readonly type: "rulings"; readonly rulings: Rulings }
  | {
      readonly type: "homebrew";
      readonly table: string;
      readonly rows: readonly RawValues[];
      readonly replace?: boolean | undefined;
    }
  /** With `row`, its figures change too. */
  | {
      readonly type: "rename-homebrew";
      readonly table: string;
      readonly name: string;
      readonly to: string;
      readonly row?: RawValues | undefined;
    }
  | { readonly type: "remove-homebrew"; readonly table: string; readonly name: string }
  /** Drops what is due: by its number in the list, from 1, by its id, or all of it. */
  | ({ readonly type: "dismiss" } & (
      | { readonly which: number | "all"; readonly task?: undefined }
      | { readonly task: number; readonly which?: undefined }
    ))
  /** Whether a player throws physical dice, and types them in. */
  | { readonly type: "dice"; readonly player: string; readonly physical: boolean }
  | { readonly type: "next" }
  | { readonly type: "wait"; readonly days?: number | undefined; readonly hours?: number | undefined };

/** With `answers`, a chain takes the next of them for each input that it lacks, and refuses when they run out. */
export type Answers = { readonly answers?: readonly RawValues[] | undefined };

/** `chain` also resolves the follow-ups that are not optional, in the same step of undo. */
export type Do = { readonly type: "do"; readonly chain?: boolean | undefined } & Omit<Call, keyof Parts> &
  Cast &
  Answers;

/** `which` is a number in the list of what is due, 1 unless said; `task` is an id. Its parts and input win over the task's. */
export type Follow = {
  readonly type: "follow";
  readonly which?: number | "all" | undefined;
  readonly task?: number | undefined;
  readonly chain?: boolean | undefined;
  readonly input?: RawValues | undefined;
} & Cast &
  Answers;

/** Each of the `actors` makes its usual attack on the target, in that order. */
export type Volley = {
  readonly type: "volley";
  readonly actors: readonly Who[];
  readonly target: Who;
  readonly chain?: boolean | undefined;
} & Answers;

/** Adds its `note` to that of an entry, by its number in the log, or replaces it. It is no step of undo. */
export type Annotate = {
  readonly type: "note";
  readonly entry: number;
  readonly replace?: boolean | undefined;
};

/** Ends the turn of `name`, or else of whoever acts now. */
export type Done = { readonly type: "done"; readonly name?: Who | undefined };

/** With `anyway`, the game master does what the rules forbid, and the log says so. */
type Overruling = { readonly anyway?: boolean | undefined };

/** With `secret`, players learn nothing of an action but what it changes in front of them. */
type Screened = { readonly secret?: boolean | undefined };

/** The scene of the campaign that it is done in, if not the one in focus. */
export type Where = { readonly scene?: Which | undefined };

/**
 * Whether players' rolls are made for them. Unless said, the rule that is named is rolled whole, and `follow all` and
 * chains leave theirs due. With false, so does a rule that rolls for everyone, such as the initiative.
 */
export type Rolling = {
  readonly forPlayers?: boolean | undefined;
  /**
   * @internal The table's dice will fall otherwise if the action is sent again, as at a live table. So once it has
   * rolled, a chain leaves due what lacks physical dice, and doesn't refuse the whole action to ask for them.
   */
  readonly unforeseen?: boolean | undefined;
};

export type Action = (Edit | Do | Drive | Follow | Volley | Done | Annotate | Go | SceneEdit) &
  Draws &
  Extras &
  Overruling &
  Screened &
  Rolling &
  Where;

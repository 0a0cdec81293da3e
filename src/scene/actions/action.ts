import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Call, Parts } from "../../engine/play/stage.ts";
import type { Rulings } from "../../engine/ruling.ts";
import type { Draws } from "../draw-supply.ts";
import type { Extras } from "../play-rule.ts";

/** An entity's name, or its id. */
export type Who = string | number;

export type Cast = { readonly [Role in keyof Parts]?: Who | undefined };

export interface NewEntity {
  readonly name: string;
  readonly kind: string;
  readonly fields?: RawValues | undefined;
}

/** Values are in their JSON form, as in a request. Null clears a field. */
export type Edit =
  | ({ readonly type: "add" } & NewEntity)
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
  | { readonly type: "move"; readonly name: Who; readonly x: number; readonly y: number }
  | { readonly type: "settings"; readonly settings: RawValues }
  | { readonly type: "rulings"; readonly rulings: Rulings }
  | {
      readonly type: "homebrew";
      readonly table: string;
      readonly rows: readonly RawValues[];
      readonly replace?: boolean | undefined;
    }
  | { readonly type: "remove-homebrew"; readonly table: string; readonly name: string }
  /** Drops what is due: by its number in the list, from 1, by its id, or all of it. */
  | ({ readonly type: "dismiss" } & (
      | { readonly which: number | "all"; readonly task?: undefined }
      | { readonly task: number; readonly which?: undefined }
    ))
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

/** Adds its `note` to that of an entry, by its number in the log, or replaces it. It is no step of undo. */
export type Annotate = {
  readonly type: "note";
  readonly entry: number;
  readonly replace?: boolean | undefined;
};

export type Action = (Edit | Do | Follow | Annotate) & Draws & Extras;

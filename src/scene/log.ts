import type { Card } from "../chance/cards.ts";
import type { RawValues } from "../engine/fields/read-fields.ts";
import type { Mark } from "../engine/play/marks.ts";
import type { Expense, Parts, Task } from "../engine/play/stage.ts";
import type { ResponseDraw } from "../engine/response.ts";
import type { Rulings } from "../engine/ruling.ts";
import type { Basis } from "../engine/steps.ts";
import type { Text } from "../text/language.ts";

// These types are the scene file's format 1. docs/scene-format.md describes it, and file/schema.ts checks it.

export interface DueTask extends Task<Text> {
  /** Unique in the scene. */
  readonly id: number;
}

export type Change =
  | { readonly op: "add"; readonly name: string; readonly kind: string; readonly fields: RawValues }
  | { readonly op: "remove"; readonly name: string }
  | { readonly op: "rename"; readonly name: string; readonly to: string }
  /** Null is a field with no value. */
  | { readonly op: "set"; readonly name: string; readonly field: string; readonly from: unknown; readonly to: unknown }
  | { readonly op: "setting"; readonly field: string; readonly from: unknown; readonly to: unknown }
  | { readonly op: "ruling"; readonly id: string; readonly to: string }
  /** A null row removes the row of that name. */
  | { readonly op: "homebrew"; readonly table: string; readonly name: string; readonly row: RawValues | null }
  | { readonly op: "turn"; readonly round: number; readonly phase: string | null }
  | { readonly op: "clock"; readonly to: number }
  /** The cards that have left the scene's deck this round. */
  | { readonly op: "deck"; readonly dealt: readonly Card[] }
  | { readonly op: "due"; readonly tasks: readonly DueTask[] }
  | { readonly op: "settled"; readonly ids: readonly number[] }
  | { readonly op: "ledger"; readonly clock: number; readonly expense: Expense<Text> };

export interface LoggedStep {
  readonly basis: Basis;
  readonly ruling?: string | undefined;
  readonly text: Text;
}

/** A rule as it was resolved. With the rulings, homebrew rows and draws of its time, it can be run again. */
export interface LoggedRule extends Parts {
  readonly request: {
    readonly rule: string;
    readonly input: RawValues;
    readonly rulings: Rulings;
    readonly cardsOut: readonly string[];
  };
  /** The inputs that only scenes have. */
  readonly options: RawValues;
  readonly draws: readonly ResponseDraw<Text>[];
  readonly outcome: RawValues;
}

export interface Entry {
  readonly round: number;
  /** What was done: a rule's title, "Override", "Round 2". */
  readonly title: Text;
  /** A rule's result in one sentence. */
  readonly headline?: Text | undefined;
  readonly played?: LoggedRule | undefined;
  readonly steps: readonly LoggedStep[];
  readonly marks: readonly Mark<Text>[];
  readonly changes: readonly Change[];
  readonly note?: string | undefined;
  /** It is undone and redone with the entry before it. */
  readonly joined?: boolean | undefined;
}

export const FORMAT = 1;

export interface SceneFile {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly title: string;
  readonly seed: number;
  /** How many seeds have been derived from `seed`. Undo leaves it, so that an action done afresh rolls new dice. */
  readonly rolls: number;
  /** How many entries are in effect. Those after them wait for a redo. */
  readonly cursor: number;
  /** An example's starting state, which can't be undone. */
  readonly setup: readonly Change[];
  readonly log: readonly Entry[];
}

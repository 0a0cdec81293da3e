import type { Card } from "../chance/cards.ts";
import type { RawValues } from "../engine/fields/read-fields.ts";
import type { Mark } from "../engine/play/marks.ts";
import type { Expense, Parts, Task } from "../engine/play/stage.ts";
import type { ResponseDraw } from "../engine/response.ts";
import type { Rulings } from "../engine/ruling.ts";
import type { Basis } from "../engine/steps.ts";
import type { Text } from "../text/language.ts";

// These types are the scene file's format 2. docs/scene-format.md describes it, and file/schema.ts checks it.

export interface DueTask extends Task<Text> {
  /** Unique in the campaign. */
  readonly id: number;
  /** It stands for a state, and not for an event: it comes from the play's `owed`. */
  readonly standing?: boolean | undefined;
}

/** The entity that a change is about. Format 1 has no `id`: entities are then numbered as they are added. */
interface Subject {
  readonly id?: number | undefined;
  readonly name: string;
}

/** For figures that can follow from others: whether each does from now on, or is overridden. */
export type Follows = Readonly<Record<string, boolean>>;

export interface FieldChange extends Subject {
  readonly op: "set";
  readonly field: string;
  /** Null is a field with no value. */
  readonly from: unknown;
  readonly to: unknown;
  readonly follows?: Follows | undefined;
  /** The figure's gauge has a new maximum, whatever it reached before. */
  readonly full?: number | undefined;
}

/** The picture under the map, by its id: its top left corner and its size, in the map's unit. */
export interface Backdrop {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ModelSheet {
  readonly kind: string;
  readonly fields: RawValues;
}

export interface Traveller {
  readonly id: number;
  readonly name: string;
}

export interface LedgerChange {
  readonly op: "ledger";
  readonly clock: number;
  readonly expense: Expense<Text>;
  /** Of the entities that it names, so that it follows a rename. Format 1 has none. */
  readonly ids?: { readonly who?: number | undefined; readonly subject?: number | undefined } | undefined;
}

export type Change =
  | (Subject & {
      readonly op: "add";
      readonly kind: string;
      readonly fields: RawValues;
      readonly follows?: Follows | undefined;
    })
  | (Subject & { readonly op: "remove" })
  | (Subject & { readonly op: "rename"; readonly to: string })
  | FieldChange
  | { readonly op: "setting"; readonly field: string; readonly from: unknown; readonly to: unknown }
  | { readonly op: "ruling"; readonly id: string; readonly to: string }
  /** A null row removes the row of that name. */
  | { readonly op: "homebrew"; readonly table: string; readonly name: string; readonly row: RawValues | null }
  /** A null sheet forgets the model of that name. */
  | { readonly op: "model"; readonly name: string; readonly sheet: ModelSheet | null }
  | { readonly op: "turn"; readonly round: number; readonly phase: string | null }
  /** These entities have ended their turn, until the next round or phase. */
  | { readonly op: "acted"; readonly ids: readonly number[] }
  /** Whether a player throws physical dice, and types them in. */
  | { readonly op: "dice"; readonly player: string; readonly physical: boolean }
  | { readonly op: "backdrop"; readonly to: Backdrop | null }
  /** Adds a scene, which begins at `phase`, or renames it. A null title removes it. */
  | {
      readonly op: "scene";
      readonly scene: number;
      readonly title: string | null;
      readonly phase?: string | null | undefined;
    }
  /** It is now the scene that is played, and the changes that follow are its own. */
  | { readonly op: "current"; readonly scene: number }
  /** These entities are moved here from another scene. */
  | { readonly op: "arrive"; readonly from: number; readonly who: readonly Traveller[] }
  | { readonly op: "clock"; readonly to: number }
  /** The cards that have left the scene's deck this round. */
  | { readonly op: "deck"; readonly dealt: readonly Card[] }
  | { readonly op: "due"; readonly tasks: readonly DueTask[] }
  | { readonly op: "settled"; readonly ids: readonly number[] }
  | LedgerChange;

/** Players who may know something, by the ids of the entities that it is about. What has none is the game master's. */
export interface Audience {
  /** They must see each of these. Of a list, one is enough. */
  readonly sees?: readonly (number | readonly number[])[] | undefined;
  /** They must be allowed to read each of these sheets. */
  readonly reads?: readonly number[] | undefined;
}

interface Addressed {
  readonly audience?: Audience | undefined;
}

/** What some players are told of an entry: its title alone, its headline too, or another headline in its place. */
export interface LoggedTelling {
  readonly audience: Audience;
  readonly says: "title" | "headline" | Text;
}

/** `touched` holds the ids of its `touches`. */
export type LoggedMark = Mark<Text> & Addressed & { readonly touched?: readonly number[] | undefined };

/** An entity that was hidden at the time of an entry, from all but these players. */
export interface Unseen {
  readonly id: number;
  readonly except: readonly string[];
}

/** What anyone could see change in an entity: its gauges, roughly, and its new conditions. */
export interface Look {
  readonly id: number;
  readonly name: string;
  readonly gauges: Readonly<Record<string, number>>;
  readonly conditions: readonly Text[];
  /** The conditions that it is rid of. */
  readonly ended?: readonly Text[] | undefined;
  /** It has just been put out of the fight, or with `false` brought back. */
  readonly down?: boolean | undefined;
}

export type Author = "master" | { readonly player: string };

export interface LoggedStep extends Addressed {
  readonly basis: Basis;
  readonly ruling?: string | undefined;
  readonly text: Text;
  /** As a summary reads it. With a headline, only a warning has one; without, only a step that has a figure to round. */
  readonly aloud?: Text | undefined;
}

/** A rule as it was resolved. With the rulings, homebrew rows and draws of its time, it can be run again. */
export interface LoggedRule extends Parts, Addressed {
  readonly ids?: { readonly [Role in keyof Parts]?: number | undefined } | undefined;
  readonly request: {
    readonly rule: string;
    readonly input: RawValues;
    readonly rulings: Rulings;
    readonly cardsOut: readonly string[];
  };
  /** The inputs that only scenes have. */
  readonly options: RawValues;
  readonly draws: readonly ResponseDraw<Text>[];
  /** Where they came from, if there are any. */
  readonly drawn?: "rolled" | "typed" | "mixed" | undefined;
  /** The first of them that are the roller's own, for those who don't get the whole working. */
  readonly own?: { readonly draws: number; readonly audience: Audience } | undefined;
  readonly outcome: RawValues;
}

export interface Entry {
  /** The id of the scene that it belongs to, unless that is the first. */
  readonly scene?: number | undefined;
  /** The players were not there: it was done in a scene other than the current one, or between two. */
  readonly offstage?: boolean | undefined;
  readonly round: number;
  readonly by?: Author | undefined;
  /** What was done: a rule's title, "Override", "Round 2". */
  readonly title: Text;
  /** A rule's result in one sentence. */
  readonly headline?: Text | undefined;
  readonly played?: LoggedRule | undefined;
  readonly steps: readonly LoggedStep[];
  readonly marks: readonly LoggedMark[];
  readonly changes: readonly Change[];
  /** A player gets the first that is for them. */
  readonly tellings?: readonly LoggedTelling[] | undefined;
  readonly unseen?: readonly Unseen[] | undefined;
  readonly looks?: readonly Look[] | undefined;
  readonly note?: string | undefined;
  /** The game master did it behind the screen, so its audiences don't count. */
  readonly secret?: boolean | undefined;
  /** It is the record of a roll that was undone at a live table, and changes nothing. */
  readonly undone?: boolean | undefined;
  /** It is undone and redone with the entry before it. */
  readonly joined?: boolean | undefined;
}

export const FORMAT = 2;

export interface SceneFile {
  readonly format: typeof FORMAT;
  readonly game: string;
  readonly title: string;
  readonly seed: number;
  /** How many seeds have been derived from `seed`. Undo leaves it, so that an action done afresh rolls new dice. */
  readonly rolls: number;
  /** The last ids given. Undo leaves them, so that an id never comes to mean something else. */
  readonly ids: { readonly entity: number; readonly task: number };
  /** How many entries are in effect. Those after them wait for a redo. */
  readonly cursor: number;
  /** An example's starting state, which can't be undone. */
  readonly setup: readonly Change[];
  readonly log: readonly Entry[];
}

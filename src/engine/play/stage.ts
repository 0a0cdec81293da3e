import type { Point, Segment } from "../../ground/segments.ts";
import type { Wording } from "../../text/phrase.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { Ruling } from "../ruling.ts";
import type { Step } from "../steps.ts";
import type { Item, Table } from "../table.ts";
import type { AnySheet, Kind, Sheet, SheetFields, Stored } from "./kind.ts";
import type { Mark } from "./marks.ts";
import type { Objection } from "./objections.ts";

/** Who takes part in a rule, by name. */
export interface Parts {
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  readonly behind?: string | undefined;
}

/** A rule to resolve on some entities. `input` wins over their sheets, and may hold the binding's options. */
export interface Call extends Parts {
  readonly rule: string;
  readonly input?: RawValues | undefined;
}

export const sameParts = (first: Call, second: Call): boolean =>
  first.rule === second.rule && first.actor === second.actor && first.target === second.target;

/** Something due: a ready request that waits for the game master. */
export interface Task<Said = Wording> extends Call {
  readonly text: Said;
  /** The game master's choice. `follow all` leaves it, and the next round or phase drops it. */
  readonly optional?: boolean | undefined;
  /** An option that is listed in its turn, and not last, since what follows it depends on the choice. */
  readonly pressing?: boolean | undefined;
  /** Tasks with the same `choice` are the ways out of one situation: taking one settles the others, and a new round keeps them. */
  readonly choice?: string | undefined;
}

/** A task without the inputs that a sheet holds, which may have changed by the time it is taken up. */
export function leftToSheet(task: Task, sheet: AnySheet | undefined): Task {
  const { kind: _, ...fields } = sheet ?? {};
  const held = new Map(Object.entries(fields));
  const input = Object.entries(task.input ?? {}).filter(([name]) => held.get(name) === undefined);
  return { ...task, input: Object.fromEntries(input) };
}

/** A line of the workshop's ledger. `minutes` and `money` are what was spent; money received is negative. */
export interface Expense<Said = Wording> {
  readonly who?: string | undefined;
  /** The name of what it is about, which comes ahead of its text. */
  readonly subject?: string | undefined;
  readonly text: Said;
  readonly minutes?: number | undefined;
  readonly money?: number | undefined;
}

/** A scene, as a game reads it. */
export interface StageView {
  readonly round: number;
  readonly phase: string | undefined;
  /** Minutes since the calendar began. */
  readonly clock: number;
  /** Pass the play's own `settings`, which give the values their types. */
  settings<F extends SheetFields>(fields: F): Stored<F>;
  ruling<Value extends string>(ruling: Ruling<Value>): Value;
  /** A printed or homebrew row, from the name that a sheet or an input holds. */
  item<R extends Item>(table: Table<R>, name: string): R;
  all<K extends Kind>(...kinds: K[]): Sheet<K>[];
  find<K extends Kind>(kind: K, name: string | undefined): Sheet<K> | undefined;
  /** Those of a kind whose `field` names an entity. */
  naming<K extends Kind>(sheet: AnySheet, kind: K, field: keyof K["fields"] & string): Sheet<K>[];
  /** What it is inside, or steers. There is one at most. */
  carrier<K extends Kind>(sheet: AnySheet | undefined, kind: K): Sheet<K> | undefined;
  /** Those inside it, its pilot included. */
  occupants<K extends Kind>(carrier: AnySheet, kind: K): Sheet<K>[];
  /** Of any kind. */
  occupantsOf(carrier: AnySheet): readonly AnySheet[];
  /** Who steers it: the one that its sheet names, or else the only one inside who could. */
  pilot<K extends Kind>(carrier: AnySheet | undefined, kind: K): Sheet<K> | undefined;
  /** What is due that it takes part in, oldest first. What a state calls for is `standing`. */
  dueFor(sheet: AnySheet | undefined): (Task & { readonly standing?: boolean | undefined })[];
  /** Where it is, or what carries it; for a wall, its middle. Undefined when it is not on the map. */
  placeOf(sheet: AnySheet | undefined): Point | undefined;
  radiusOf(sheet: AnySheet): number;
  /** To a wall, it is to the nearest part that stands. */
  distance(from: AnySheet | undefined, to: AnySheet | undefined): number | undefined;
  /** Whether any wall is drawn. Hidden ones don't count, or they could be told from what follows. */
  readonly hasWalls: boolean;
  /** What stands of a wall. Undefined for what has no `points`. */
  piecesOf(sheet: AnySheet | undefined): readonly Segment[] | undefined;
  /** The walls and closed doors between two points, in order. A joint is one crossing, with the walls that meet there. */
  crossings<K extends Kind>(kind: K, from: Point, to: Point): { at: Point; walls: Sheet<K>[] }[];
  /** The pieces of walls and closed doors that may come within `room` of the box round these points. */
  piecesAround(points: readonly Point[], room: number): (Segment & { readonly sheet: AnySheet })[];
}

type Changes<S> = { readonly [Name in Exclude<keyof S, "id" | "name" | "kind">]?: S[Name] | undefined };

export interface Telling {
  readonly overt?: boolean;
  readonly news?: boolean;
}

/** A scene, as a game changes it. Every change goes into the log entry being written. */
export interface Stage extends StageView {
  /** The game master overrules the rules in this action, so nothing is held to its limit. */
  readonly anyway: boolean;
  /** Refuses the action, or else notes in the log that the game master allows it. A rule has `objections` for this. */
  object(objection: Objection): void;
  /** Undefined clears a field; a number is held within its field's limits. Gives the sheet as it now is. */
  set<S extends AnySheet>(sheet: S, changes: Changes<S>): S;
  /** A name that is taken gets a number. */
  add<K extends Kind>(kind: K, name: string, fields: Changes<Sheet<K>>): Sheet<K>;
  remove(sheet: AnySheet): void;
  configure<F extends SheetFields>(fields: F, changes: Partial<Stored<F>>): void;
  /** Adds the sequel of an event to what is due. What a state calls for is in the play's `owed`. */
  raise(task: Task): void;
  /** Resolves a rule as part of this same step of undo, once the current entry is written. */
  perform(call: Call): void;
  /** Drops the sequels that an entity takes part in, and that events have overtaken. */
  withdraw(sheet: AnySheet, isOvertaken: (task: Task) => boolean): void;
  /** Makes what a sheet's state calls for due afresh, though it may have been answered this round. */
  renew(sheet: AnySheet, how?: { readonly optional: boolean }): void;
  /**
   * Adds a step to the entry's working. Give it sheets, never their names: it is for those who may read them or, if
   * `overt`, for all who see them. `news` is said in the action's summary, even after a rule's headline.
   */
  tell(step: Step, how?: Telling): void;
  draw(mark: Mark): void;
  /** Writes a line of the ledger. It moves neither money nor the clock; what moves them and has no line gets a plain one. */
  record(expense: Expense, clock?: number): void;
  /** Moves the clock, and lets the calendar do what time does. */
  wait(minutes: number): void;
}

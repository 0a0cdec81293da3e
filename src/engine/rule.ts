import type { Chance } from "../chance/chance.ts";
import type { Text } from "../text/language.ts";
import type { Wording } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import type { Fields, RawValuesOf, ValuesOf } from "./fields/field.ts";
import type { RawValues } from "./fields/read-fields.ts";
import type { OutcomeFields, OutcomeOf } from "./outcome.ts";
import type { Ruling } from "./ruling.ts";
import type { Note, Step } from "./steps.ts";
import type { Row, Table } from "./table.ts";

export type Subject = "actor" | "target" | "occupants";

/** A rule that the text calls for next. It is offered, never forced. */
export interface FollowUp<Said = Wording> {
  readonly rule: string;
  /** As in a request, and as far as it is known. */
  readonly input: RawValues;
  readonly text: Said;
  readonly subject: Subject;
  /** An alternative, a retry or the game master's choice. Following all the others must come to an end. */
  readonly optional: boolean;
}

export type Offer = Omit<FollowUp, "subject" | "optional"> & Partial<Pick<FollowUp, "subject" | "optional">>;

/** All that a rule may touch. For odds, `tell`, `cite` and `offer` do nothing. */
export interface Context {
  readonly chance: Chance;
  /** False for odds. Worth testing only around a step that is costly to put together. */
  readonly explaining: boolean;
  ruling<Value extends string>(ruling: Ruling<Value>): Value;
  tell(step: Step): void;
  /** Marks a table's row as in use. Items named in the input are marked already. */
  cite<R extends Row>(table: Table<R>, row: R): void;
  /** The subject is the actor unless said. Undefined inputs are dropped. */
  offer(followUp: Offer): void;
}

export interface Rule<Id extends string = string, I extends Fields = Fields, O extends OutcomeFields = OutcomeFields> {
  readonly id: Id;
  readonly title: Text;
  /** One line on when to use it. */
  readonly summary: Text;
  /** Everyday words that a search finds it by. */
  readonly keywords?: Text;
  readonly input: I;
  readonly outcome: O;
  readonly rulings?: readonly Ruling[];
  /** Whatever it rests on that is not printed, rulings aside. */
  readonly notes?: readonly Note[];
  /** A typical input, for the help, the forms and the manual. */
  readonly example: RawValuesOf<NoInfer<I>>;
  resolve(input: ValuesOf<NoInfer<I>>, context: Context): OutcomeOf<NoInfer<O>>;
  /** The result in one sentence, to be read aloud. */
  headline(outcome: OutcomeOf<NoInfer<O>>, input: ValuesOf<NoInfer<I>>): Wording;
  /** In place of a headline that says too little in a log, where the inputs are out of sight. */
  inLog?(outcome: OutcomeOf<NoInfer<O>>, input: ValuesOf<NoInfer<I>>): Wording;
}

export const defineRule = <const Id extends string, I extends Fields, O extends OutcomeFields>(
  rule: Rule<Id, I, O>,
): Rule<Id, I, O> => rule;

export const gameOf = (ruleId: string): string => ruleId.slice(0, ruleId.indexOf("."));

/** Without its game. */
export const shortName = (id: string): string => id.slice(id.indexOf(".") + 1);

// A rule throws these. The first two follow the field's label, so their reason starts in lower case.

export const badInput = (field: string, reason: Wording): Refusal => new Refusal("bad-input", reason, { field });

/** For an input that only some cases need. */
export const missingInput = (field: string, reason: Wording): Refusal =>
  new Refusal("bad-input", reason, { field, missing: true });

export const notAllowed = (reason: Wording, field?: string): Refusal => new Refusal("not-allowed", reason, { field });

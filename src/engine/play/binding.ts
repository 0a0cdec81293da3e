import type { Text } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import type { Fields, RawValuesOf, ValuesOf } from "../fields/field.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { OutcomeFields, OutcomeOf } from "../outcome.ts";
import type { Rule } from "../rule.ts";
import type { AnySheet, Kind, Sheet, SheetFields } from "./kind.ts";
import type { Mark } from "./marks.ts";
import type { Objection } from "./objections.ts";
import type { Call, Stage, StageView, Task } from "./stage.ts";

export const ROLES = ["actor", "target", "behind"] as const;
export type Role = (typeof ROLES)[number];

/** The game master may leave out any part, and type the figures that its sheet would have given. */
export interface Cast<A = AnySheet, T = AnySheet, B = AnySheet> {
  readonly actor: A | undefined;
  readonly target: T | undefined;
  /** What the target is behind. */
  readonly behind: B | undefined;
}

/** A rule about to be resolved. `given` holds what the game master or a follow-up gave, in its JSON form. */
export type Situation<C = Cast, Given = RawValues> = C & {
  readonly given: Given;
  readonly stage: StageView;
  /** Whoever was named as the actor, even for a rule that has no such part. */
  readonly sender?: AnySheet | undefined;
  /** It answers something that is due, or the game itself asked for it. */
  readonly isDue?: boolean | undefined;
  /** The game master overrules what the rules forbid. */
  readonly anyway?: boolean | undefined;
};

type FieldSource<R, Name> = { readonly role: R; readonly field: Name };

/** The fields, of any of these sheets, that can hold a `Raw`. */
type NamesOf<S, Raw> = S extends AnySheet
  ? { [Name in keyof S]-?: [NonNullable<S[Name]>] extends [Raw] ? Name : never }[keyof S]
  : never;

interface Worked<S, Raw> {
  readonly about: Text;
  readonly measured?: boolean;
  value(situation: S): Raw | undefined;
}

/** Where an input comes from: a sheet's field, or something worked out, which `about` tells the manual. */
export type Source = FieldSource<Role | "driver", string> | Worked<Situation, unknown>;

type SourceIn<S extends Cast<unknown, unknown, unknown>, Raw> =
  | { [R in Role]: FieldSource<R, NamesOf<NonNullable<S[R]>, Raw>> }[Role]
  | (FieldSource<"driver", string> & { readonly holds?: Raw })
  | Worked<S, Raw>;

export const from = <R extends Role, const Name extends string>(role: R, field: Name): FieldSource<R, Name> => ({
  role,
  field,
});

/** A field of whoever steers the actor, or of the actor itself when nobody can. */
export const fromDriver = <K extends Kind, Name extends keyof Sheet<K> & string>(
  _kind: K,
  field: Name,
): FieldSource<"driver", Name> & { readonly holds?: NonNullable<Sheet<K>[Name]> } => ({ role: "driver", field });

/** One way to tell a result to players. Those who see the rule's parts get the first that is for them. */
export interface Telling {
  /** Left out, they learn only that the rule was played. */
  readonly headline?: Wording;
  /** Of each of these groups, they must see one. */
  readonly seeing?: readonly (readonly AnySheet[])[];
  readonly reading?: readonly (AnySheet | undefined)[];
}

/** One sum of money. It is undefined while an input that it depends on is lacking. */
export interface BillLine {
  readonly label: Wording;
  readonly money: number | undefined;
  readonly isTotal?: boolean;
}

/** A rule that has just been resolved. */
export type Played<C = Cast, Input = RawValues, Outcome = RawValues, Options = RawValues> = C & {
  readonly input: Input;
  readonly options: Options;
  readonly outcome: Outcome;
};

interface Hooks<S, P, Inputs> {
  /** Inputs, and options too, that the scene supplies. What is given wins. */
  readonly inputs?: Inputs;
  /** Where the outcome goes, for the manual. */
  readonly writes?: Text;
  /** Whether the rule makes sense for these parts, so that a map offers it. It never refuses. */
  suits?(situation: S): boolean;
  /** Whether it is the actor's usual attack on the target, which takes one gesture. The first that suits them wins. */
  usual?(situation: S): boolean;
  /** Throws `notAllowed` for what can't be resolved at all, such as a shot from an empty gun. */
  check?(situation: S): void;
  /** What stands against it now, though the game master can overrule it. Empty entries are dropped. */
  objections?(situation: S): readonly (Objection | false | undefined)[];
  /** Whose turn it belongs to. A reaction, such as a dodge, or a look-up has none. */
  turn?(situation: S): AnySheet | undefined;
  /**
   * Turns one action into several, as an explosion does. Undefined leaves it alone. Its calls aren't spread again. One
   * that has a `text` can wait: it may be left due, for its player to roll.
   */
  spread?(situation: S): readonly (Call | Task)[] | undefined;
  /** What a map shows before the roll. Here `given` also holds what the sheets supplied, and `typed` does not. */
  preview?(situation: S, typed: S extends { given: infer Given } ? Given : never): readonly Mark[];
  /** What it will cost, as far as that is known. Its button then bears its title, since it is more than a roll. */
  bill?(situation: S): readonly BillLine[];
  /** What stands in the way and could be named as `behind`, for a preview to offer. */
  cover?(situation: S): readonly AnySheet[];
  /** Other ways to resolve it that a preview offers, such as with the target's dodge. */
  variants?(situation: S): readonly { readonly text: Wording; readonly input: RawValues }[];
  /**
   * A headline and its working are for those who may read every sheet that the inputs came from. The others learn only
   * that the rule was played, unless the headline is `overt`: it gives away no figure of a sheet.
   */
  readonly overt?: boolean;
  /**
   * How many of its first rolls are the actor's own, and give away no figure of another sheet: their player sees them
   * even so. One unless said, for a rule that the actor does, and not one that happens to them.
   */
  readonly ownRolls?: number;
  /** The headline for those others. Or else every telling, for a rule whose working is the game master's alone. */
  told?(played: P, stage: StageView): Wording | readonly Telling[];
  /** In place of the rule's own, when the scene has changed what came of it. */
  headline?(played: P, stage: StageView): Wording | undefined;
  apply?(played: P, stage: Stage): void;
  /** Reworks the rule's follow-ups, once `apply` has run and before they become due. */
  followUps?(tasks: readonly Task[], played: P, stage: Stage): readonly Task[];
}

interface Roles<A, T, B, Options> {
  /** The kinds that can play each part. A rule that happens to someone has a target and no actor. */
  readonly actor?: readonly A[];
  readonly target?: readonly T[];
  readonly behind?: readonly B[];
  /** With both parts: the one that a follow-up's subject takes, `actor` unless said. */
  readonly subject?: "actor" | "target";
  /** With both parts: the rule is worth offering to its subject alone. */
  readonly alone?: boolean;
  /** With a target and no actor, the target's owner acts. */
  readonly byOwner?: boolean;
  /** Inputs that only scenes have, such as the part of the body aimed at. */
  readonly options?: Options;
  /** It is thrown: the actor picks a place for the options `x` and `y`, then a value for the input of this name. */
  readonly thrown?: string;
  /** It is a decision, so a chain leaves it to its player even when there is nothing to roll. */
  readonly isChoice?: boolean;
  /** Its cards come from the scene's deck, which is shuffled each round. */
  readonly usesDeck?: boolean;
  /** It only prepares or rounds off another rule, as a dodge does: a summary of both leaves it to the working. */
  readonly incidental?: boolean;
  /**
   * The part that it harms, and the outcome's field that says how much, which every headline of it may give away.
   * A summary adds these up, in place of their headlines.
   */
  readonly harms?: { readonly role: "actor" | "target"; readonly by: string };
  /** One action rolls it for many targets, and those that it hits get a follow-up. A summary names them together. */
  readonly sweeps?: boolean;
}

export interface Binding
  extends Roles<Kind, Kind, Kind, SheetFields>,
    Hooks<Situation, Played, Partial<Record<string, Source>>> {
  readonly rule: Rule;
}

type CastOf<A, T, B> = Cast<Sheet<A>, Sheet<T>, Sheet<B>>;
type Given<I extends Fields, X extends Fields> = Partial<RawValuesOf<I> & RawValuesOf<X>>;

/** Ties a rule to sheets. A rule that is not among its game's topics exists in scenes only. */
export function bind<
  I extends Fields,
  O extends OutcomeFields,
  A extends Kind = never,
  T extends Kind = never,
  B extends Kind = never,
  X extends SheetFields = Record<never, never>,
>(
  rule: Rule<string, I, O>,
  binding: Roles<A, T, B, X> &
    NoInfer<
      Hooks<
        Situation<CastOf<A, T, B>, Given<I, X>>,
        Played<CastOf<A, T, B>, ValuesOf<I>, OutcomeOf<O>, ValuesOf<X>>,
        { readonly [Name in keyof Given<I, X>]?: SourceIn<Situation<CastOf<A, T, B>, Given<I, X>>, Given<I, X>[Name]> }
      >
    >,
): Binding {
  // The scene checks each part's kind and reads each input before it calls a hook, which is what the types promise.
  return { rule, ...binding } as unknown as Binding;
}

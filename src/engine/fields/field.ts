import type { Text } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import type { Unit } from "../../text/units.ts";
import type { Homebrew, Item, Table } from "../table.ts";

/** What an interface needs in order to offer the right control. */
export type FieldShape =
  | {
      readonly kind: "number";
      readonly min: number;
      readonly max: number;
      readonly integer: boolean;
      readonly unit: Unit | undefined;
    }
  | { readonly kind: "flag" }
  | { readonly kind: "choice"; readonly values: Readonly<Record<string, Text>> }
  | { readonly kind: "item"; readonly table: Table<Item> }
  | { readonly kind: "dice"; readonly example: string }
  | { readonly kind: "text"; readonly maxLength: number }
  | { readonly kind: "cards" }
  | { readonly kind: "point" }
  | { readonly kind: "points"; readonly minLength: number; readonly maxLength: number }
  | { readonly kind: "list"; readonly of: Field; readonly maxLength: number };

/** Reading a kind of value. `Raw` is its JSON form, and `Value` what a rule gets. Both readers throw refusals. */
export interface Reader<Value, Raw> {
  readonly shape: FieldShape;
  /** Such as "a number from 0 to 5,000 km/h". */
  readonly accepts: Wording;
  read(raw: unknown, homebrew: Homebrew): Value;
  /** From a flag, a form, a link or a spreadsheet's cell. `read` is still to check the result. */
  fromText(text: string): Raw;
  /** How a sound value was read, where its author may have meant something else. */
  remarksOn?(raw: unknown): readonly Wording[];
}

export type Presence = "required" | "optional" | "defaulted";

/** What it means to a scene that a sheet names another entity: it is inside it, is steered by it, or belongs to it. */
export type Relation = "carrier" | "pilot" | "owner";

interface Traits<Value, Raw> {
  readonly label: Text;
  readonly help?: Text | undefined;
  readonly fallback?: Raw | undefined;
  readonly prominent?: boolean | undefined;
  /** On a sheet: its text is the name of an entity of one of these kinds. */
  readonly refersTo?: readonly string[];
  readonly relation?: Relation | undefined;
  /** On a sheet: who knows it. Unless said, those who may read the sheet. */
  readonly knownTo?: "all" | "master";
  /** On a sheet: it is forgotten when the entity goes to another scene. */
  readonly fleeting?: boolean;
  supplies?(value: Value): Readonly<Record<string, unknown>>;
}

/** An input of a rule, a field of a sheet or a column of a homebrew row. It is required unless made otherwise. */
export class Field<Value = unknown, Raw = unknown, P extends Presence = Presence> {
  readonly reader: Reader<Value, Raw>;
  readonly presence: P;
  readonly traits: Traits<Value, Raw>;

  constructor(reader: Reader<Value, Raw>, presence: P, traits: Traits<Value, Raw>) {
    this.reader = reader;
    this.presence = presence;
    this.traits = traits;
  }

  get label(): Text {
    return this.traits.label;
  }

  get help(): Text | undefined {
    return this.traits.help;
  }

  get shape(): FieldShape {
    return this.reader.shape;
  }

  /** The default, in its JSON form. */
  get fallback(): Raw | undefined {
    return this.traits.fallback;
  }

  /** Among the few that a form shows first. */
  get isProminent(): boolean {
    return this.traits.prominent ?? this.presence === "required";
  }

  required(): Field<Value, Raw, "required"> {
    return new Field(this.reader, "required", { ...this.traits, fallback: undefined });
  }

  optional(): Field<Value, Raw, "optional"> {
    return new Field(this.reader, "optional", { ...this.traits, fallback: undefined });
  }

  default(fallback: Raw): Field<Value, Raw, "defaulted"> {
    return new Field(this.reader, "defaulted", { ...this.traits, fallback });
  }

  prominent(prominent = true): Field<Value, Raw, P> {
    return this.with({ prominent });
  }

  labelled(label: Text): Field<Value, Raw, P> {
    return this.with({ label });
  }

  explained(help: Text): Field<Value, Raw, P> {
    return this.with({ help });
  }

  /** Its value stands for other inputs that are left out, as a row of a book's table does. */
  supplying(supplies: (value: Value) => Readonly<Record<string, unknown>>): Field<Value, Raw, P> {
    return this.with({ supplies });
  }

  referringTo(kinds: readonly string[], relation?: Relation): Field<Value, Raw, P> {
    return this.with({ refersTo: kinds, relation });
  }

  /** Whoever sees the entity sees this too. */
  overt(): Field<Value, Raw, P> {
    return this.with({ knownTo: "all" });
  }

  /** Not even the entity's own player knows it. */
  secret(): Field<Value, Raw, P> {
    return this.with({ knownTo: "master" });
  }

  /** It doesn't last from one scene to the next, as a speed or a dodge doesn't. */
  fleeting(): Field<Value, Raw, P> {
    return this.with({ fleeting: true });
  }

  private with(traits: Partial<Traits<Value, Raw>>): Field<Value, Raw, P> {
    return new Field(this.reader, this.presence, { ...this.traits, ...traits });
  }
}

export type Fields = Readonly<Record<string, Field>>;

/** What a rule gets. */
export type ValuesOf<F extends Fields> = {
  readonly [Name in keyof F]: F[Name] extends Field<infer Value, unknown, infer P>
    ? P extends "optional"
      ? Value | undefined
      : Value
    : never;
};

type RawOf<F> = F extends Field<unknown, infer Raw> ? Raw : never;
type RequiredNames<F extends Fields> = {
  [Name in keyof F]: F[Name]["presence"] extends "required" ? Name : never;
}[keyof F];

/** What a request gives. */
export type RawValuesOf<F extends Fields> = { readonly [Name in RequiredNames<F>]: RawOf<F[Name]> } & {
  readonly [Name in Exclude<keyof F, RequiredNames<F>>]?: RawOf<F[Name]> | undefined;
};

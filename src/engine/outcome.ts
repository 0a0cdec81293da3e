import type { Card } from "../chance/cards.ts";
import type { Text } from "../text/language.ts";
import type { Unit } from "../text/units.ts";

export type OutcomeShape =
  | { readonly kind: "number"; readonly unit: Unit | undefined }
  | { readonly kind: "flag" }
  /** In the order that odds list them. */
  | { readonly kind: "word"; readonly values: Readonly<Record<string, Text>> }
  | { readonly kind: "text" }
  | { readonly kind: "cards" }
  | { readonly kind: "list"; readonly of: OutcomeShape };

interface Traits {
  readonly nullable?: boolean;
  readonly key?: boolean;
  readonly decidedByHand?: boolean;
  readonly ranked?: boolean;
}

/** A field of a rule's outcome. */
export class OutcomeField<Value = unknown> {
  /** Never set: it carries the type. */
  declare readonly value: Value;
  readonly label: Text;
  readonly shape: OutcomeShape;
  readonly traits: Traits;

  constructor(label: Text, shape: OutcomeShape, traits: Traits = {}) {
    this.label = label;
    this.shape = shape;
    this.traits = traits;
  }

  get hasOdds(): boolean {
    return this.shape.kind !== "list" && this.shape.kind !== "cards";
  }

  nullable(): OutcomeField<Value | null> {
    return new OutcomeField(this.label, this.shape, { ...this.traits, nullable: true });
  }

  /** One of the few figures that a result leads with. The first of them is what odds show unless told otherwise. */
  key(): OutcomeField<Value> {
    return new OutcomeField(this.label, this.shape, { ...this.traits, key: true });
  }

  /** A poker hand decides it, so its odds are estimated when counting is too costly. */
  decidedByHand(): OutcomeField<Value> {
    return new OutcomeField(this.label, this.shape, { ...this.traits, decidedByHand: true });
  }

  /** Its words run from worst to best, so that its odds read "at least". */
  ranked(): OutcomeField<Value> {
    return new OutcomeField(this.label, this.shape, { ...this.traits, ranked: true });
  }

  list(): OutcomeField<readonly Value[]> {
    return new OutcomeField(this.label, { kind: "list", of: this.shape }, this.traits);
  }
}

export const out = {
  number: (label: Text, unit?: Unit) => new OutcomeField<number>(label, { kind: "number", unit }),
  flag: (label: Text) => new OutcomeField<boolean>(label, { kind: "flag" }),
  word: <Id extends string>(label: Text, values: Readonly<Record<Id, Text>>) =>
    new OutcomeField<Id>(label, { kind: "word", values }),
  text: (label: Text) => new OutcomeField<string>(label, { kind: "text" }),
  cards: (label: Text) => new OutcomeField<readonly Card[]>(label, { kind: "cards" }),
};

export type OutcomeFields = Readonly<Record<string, OutcomeField>>;

export type OutcomeOf<O extends OutcomeFields> = { readonly [Name in keyof O]: O[Name]["value"] };

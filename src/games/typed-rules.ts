import type { RawValuesOf } from "../engine/fields/field.ts";
import type { FieldOdds, Scalar } from "../engine/odds-report.ts";
import type { OutcomeOf } from "../engine/outcome.ts";
import type { GAMES } from "./index.ts";

type KnownRule = (typeof GAMES)[number]["topics"][number]["rules"][number];
type RulesById = { [R in KnownRule as R["id"]]: R };

export type RuleId = keyof RulesById;
export type Input<Id extends RuleId> = RawValuesOf<RulesById[Id]["input"]>;
export type Outcome<Id extends RuleId> = OutcomeOf<RulesById[Id]["outcome"]>;

/** The outcome fields whose odds can be asked for. */
export type OddsField<Id extends RuleId> = {
  [Name in keyof Outcome<Id>]: Outcome<Id>[Name] extends Scalar ? Name : never;
}[keyof Outcome<Id>] &
  string;

export type OddsOf<Id extends RuleId, Name extends OddsField<Id>> = {
  readonly [Asked in Name]: FieldOdds<Outcome<Id>[Asked]>;
};

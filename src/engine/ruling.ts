import type { Text } from "../text/language.ts";

/** A reading that a table can switch. */
export interface Ruling<Value extends string = string> {
  readonly id: string;
  readonly question: Text;
  /** Each value with what it means. The first is the default. */
  readonly values: Readonly<Record<Value, Text>>;
  /** Why the default is the default. */
  readonly why: Text;
}

export const defineRuling = <Value extends string>(ruling: Ruling<Value>): Ruling<Value> => ruling;

export const defaultOf = <Value extends string>(ruling: Ruling<Value>): Value => Object.keys(ruling.values)[0] as Value;

/** The values chosen, by ruling id. */
export type Rulings = Readonly<Record<string, string>>;

export const rulingIn = <Value extends string>(chosen: Rulings, ruling: Ruling<Value>): Value =>
  (chosen[ruling.id] as Value | undefined) ?? defaultOf(ruling);

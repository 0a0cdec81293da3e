import { Refusal } from "../text/refusal.ts";
import type { Field } from "./fields/field.ts";
import { type RawValues, readFields } from "./fields/read-fields.ts";
import type { Rule } from "./rule.ts";
import { type Homebrew, NO_HOMEBREW, type Table } from "./table.ts";

/** What is the same for every request to a rule, so that one pays only for the inputs that it gives. */
export interface Plan {
  /** Every input in the declared order, at its default if it has one. */
  readonly defaults: RawValues;
  readonly required: readonly string[];
  /** The inputs that stand for no others. */
  readonly readers: ReadonlyMap<string, Field["reader"]>;
  /** The names of the outcome's fields. */
  readonly outcome: readonly string[];
  readonly items: readonly { readonly name: string; readonly table: Table }[];
}

const plans = new WeakMap<Rule, Plan>();

export function planOf(rule: Rule): Plan {
  const known = plans.get(rule);
  if (known) return known;
  const fields = Object.entries(rule.input);
  const required = fields.filter(([, { presence }]) => presence === "required").map(([name]) => name);
  const lenient = fields.map(([name, field]) => [name, required.includes(name) ? field.optional() : field] as const);
  const plan = {
    defaults: { ...readFields(Object.fromEntries(lenient), {}, NO_HOMEBREW) },
    required,
    readers: new Map(fields.filter(([, { traits }]) => !traits.supplies).map(([name, { reader }]) => [name, reader])),
    outcome: Object.keys(rule.outcome),
    items: fields.flatMap(([name, { shape }]) => (shape.kind === "item" ? [{ name, table: shape.table }] : [])),
  };
  plans.set(rule, plan);
  return plan;
}

function readPlainly({ defaults, required, readers }: Plan, given: RawValues): RawValues | undefined {
  const values: Record<string, unknown> = { ...defaults };
  try {
    for (const name in given) {
      const reader = readers.get(name);
      const raw = given[name];
      if (!reader || raw == null) return undefined;
      values[name] = reader.read(raw, NO_HOMEBREW);
    }
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  for (const name of required) if (values[name] === undefined) return undefined;
  return values;
}

/** As `readFields` does, to which it leaves whatever is unusual or wrong. */
export const readInput = (rule: Rule, given: RawValues, homebrew: Homebrew): RawValues =>
  (homebrew === NO_HOMEBREW && readPlainly(planOf(rule), given)) || readFields(rule.input, given, homebrew);

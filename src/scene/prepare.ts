import type { Fields } from "../engine/fields/field.ts";
import { type RawValues, readField, withSupplied } from "../engine/fields/read-fields.ts";
import type { Binding, Cast, Situation, Source } from "../engine/play/binding.ts";
import type { Call } from "../engine/play/stage.ts";
import { cleanValue } from "../engine/resolve.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { castOf } from "./casting.ts";
import type { OpenSheet, Reader } from "./reader.ts";

const fromSheet = phrase("{name}: {field}", "{name} : {field}");

/** Where the scene found an input. */
export interface Origin {
  readonly text: Wording;
  /** From positions and headings. */
  readonly measured: boolean;
}

/** A call with its parts found, and its inputs filled in as far as the scene can. */
export interface Prepared {
  readonly binding: Binding;
  readonly cast: Cast<OpenSheet, OpenSheet, OpenSheet>;
  /** The rule's inputs, then the binding's options. */
  readonly fields: Fields;
  /** Their values: those given, and those that the scene supplies. */
  readonly values: RawValues;
  readonly origins: Readonly<Record<string, Origin>>;
  readonly situation: Situation;
}

export const fieldsOf = ({ rule, options }: Binding): Fields => ({ ...rule.input, ...options });

/** A vehicle's driver, or else the only person aboard. What is no vehicle drives itself. */
function driverOf(stage: Reader, sheet: OpenSheet | undefined): OpenSheet | undefined {
  if (!sheet || !("driver" in stage.kit.kind(sheet.kind).fields)) return sheet;
  const people = stage.occupantsOf(sheet).filter(({ kind }) => stage.kit.kind(kind).token === "person");
  return stage.lookUp(sheet.driver) ?? (people.length === 1 ? people[0] : undefined);
}

function supply(stage: Reader, source: Source, situation: Situation, cast: Prepared["cast"]): [unknown, Origin] | [] {
  if ("value" in source) return [source.value(situation), { text: source.about, measured: source.measured ?? false }];
  const sheet = source.role === "driver" ? driverOf(stage, cast.actor ?? cast.target) : cast[source.role];
  const field = sheet && stage.kit.kind(sheet.kind).fields[source.field];
  if (!sheet || !field) return [];
  return [sheet[source.field], { text: fromSheet({ name: sheet.name, field: field.label }), measured: false }];
}

export function prepare(stage: Reader, call: Call): Prepared {
  const binding = stage.kit.binding(stage.kit.rule(call.rule));
  const cast = castOf(stage, binding, call);
  const fields = fieldsOf(binding);
  const given = withSupplied(fields, call.input ?? {}, stage.homebrew);
  const values: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(fields)) {
    if (given[name] === undefined) continue;
    // Checked first, since a game's hooks trust the types of what was given.
    if (given[name] !== null) readField(name, field, given[name], stage.homebrew);
    values[name] = given[name];
  }

  const known = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
  const situation = { ...cast, given: known, stage };
  const origins: Record<string, Origin> = {};
  for (const [name, source] of Object.entries(binding.inputs ?? {})) {
    if (!source || name in values) continue;
    const [value, origin] = supply(stage, source, situation, cast);
    if (value === undefined || !origin) continue;
    values[name] = cleanValue(value);
    origins[name] = origin;
  }
  return { binding, cast, fields, values, origins, situation };
}

/** Parts the values between the rule and the binding. */
export function splitValues({ binding, values }: Prepared): { input: RawValues; options: RawValues } {
  const pick = (isInput: boolean) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name in binding.rule.input === isInput));
  return { input: pick(true), options: pick(false) };
}

/** The calls that one action stands for: itself, unless its game spreads it over several entities. */
export function spreadOf(stage: Reader, call: Call): readonly Call[] {
  const { binding, situation } = prepare(stage, call);
  return binding.spread?.(situation) ?? [call];
}

import type { Fields } from "../engine/fields/field.ts";
import { type RawValues, readField, withSupplied } from "../engine/fields/read-fields.ts";
import { labelled } from "../engine/label-refusal.ts";
import { type Binding, type Cast, ROLES, type Situation, type Source } from "../engine/play/binding.ts";
import type { AnySheet, Kind, Sheet } from "../engine/play/kind.ts";
import { hazard, road } from "../engine/play/road-sheets.ts";
import type { Call, Task } from "../engine/play/stage.ts";
import { cleanValue } from "../engine/resolve.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { castOf } from "./casting.ts";
import { Reader } from "./reader.ts";
import type { OpenSheet } from "./sheet.ts";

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
  /** The ids of the sheets that its inputs may have come from. Undefined if they came from the scene as a whole. */
  readonly consulted: readonly number[] | undefined;
}

export const fieldsOf = ({ rule, options }: Binding): Fields =>
  options ? Object.assign({}, rule.input, options) : rule.input;

/** A stage that remembers which sheets a game has looked at. */
class Witness extends Reader {
  /** Undefined once it has surveyed the scene, since what it found then depends on what is hidden. */
  consulted: number[] | undefined = [];

  override all<K extends Kind>(...kinds: K[]): Sheet<K>[] {
    this.consulted = undefined;
    return super.all(...kinds);
  }

  protected override asKind<K extends Kind>(kind: K, sheet: OpenSheet | undefined): Sheet<K> | undefined {
    // All that a road's sheet holds is there for anyone to see.
    const isInPlainSight = (kind.id === road.id || kind.id === hazard.id) && !sheet?.hidden;
    if (sheet?.kind === kind.id && !isInPlainSight) this.consulted?.push(sheet.id);
    return super.asKind(kind, sheet);
  }

  /** A hazard counts once it is asked for by name, or black ice would tell on every roll made on its road. */
  override naming<K extends Kind>(sheet: AnySheet, kind: K, field: string): Sheet<K>[] {
    const before = this.consulted?.length;
    const found = super.naming(sheet, kind, field);
    if (kind.id === hazard.id) this.consulted?.splice(before ?? 0);
    return found;
  }
}

/** What can have no pilot steers itself. */
const steererOf = (stage: Reader, sheet: OpenSheet | undefined) =>
  sheet && stage.kit.link(sheet.kind, "pilot") ? stage.pilotOf(sheet) : sheet;

function supply(stage: Witness, source: Source, situation: Situation, cast: Prepared["cast"]): [unknown, Origin] | [] {
  if ("value" in source) return [source.value(situation), { text: source.about, measured: source.measured ?? false }];
  const sheet = source.role === "driver" ? steererOf(stage, cast.actor ?? cast.target) : cast[source.role];
  const field = sheet && stage.kit.kind(sheet.kind).fields[source.field];
  if (!sheet || !field) return [];
  stage.consulted?.push(sheet.id);
  return [sheet[source.field], { text: fromSheet({ name: sheet.name, field: field.label }), measured: false }];
}

export function prepare(stage: Reader, call: Call, isDue = false, anyway = stage.anyway): Prepared {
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
  const witness = new Witness(stage.kit, stage.state);
  const situation = { given: known, stage, sender: stage.lookUp(call.actor), isDue, anyway, ...cast };
  const witnessed = { ...situation, stage: witness };
  const origins: Record<string, Origin> = {};
  for (const [name, source] of Object.entries(binding.inputs ?? {})) {
    if (!source || name in values) continue;
    const [value, origin] = supply(witness, source, witnessed, cast);
    if (value === undefined || !origin) continue;
    values[name] = cleanValue(value);
    origins[name] = origin;
  }
  const parts = binding.inputs ? ROLES.flatMap((role) => cast[role]?.id ?? []) : [];
  const consulted = witness.consulted && [...parts, ...witness.consulted];
  return { binding, cast, fields, values, origins, situation, consulted };
}

/** Parts the values between the rule and the binding. */
export function splitValues({ binding, values }: Prepared): { input: RawValues; options: RawValues } {
  const pick = (isInput: boolean) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name in binding.rule.input === isInput));
  return { input: pick(true), options: pick(false) };
}

/** The calls that one action stands for: itself, unless its game spreads it over several entities. */
export function spreadOf(stage: Reader, call: Call): readonly (Call | Task)[] {
  const { spread } = stage.kit.binding(stage.kit.rule(call.rule));
  if (!spread) return [call];
  const { fields, situation } = prepare(stage, call);
  return labelled(fields, () => spread(situation)) ?? [call];
}

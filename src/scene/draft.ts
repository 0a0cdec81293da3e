import { clamp } from "../engine/arithmetic.ts";
import type { Field } from "../engine/fields/field.ts";
import { fieldNamed, type RawValues, readField } from "../engine/fields/read-fields.ts";
import { type AnySheet, type Kind, LONGEST_NAME, type Sheet, type SheetFields } from "../engine/play/kind.ts";
import type { Mark } from "../engine/play/marks.ts";
import { type Call, type Expense, type Stage, sameParts, type Task } from "../engine/play/stage.ts";
import { cleanValue } from "../engine/resolve.ts";
import type { Step } from "../engine/steps.ts";
import type { Item } from "../engine/table.ts";
import type { Text } from "../text/language.ts";
import { phrase, renderBoth, type Wording } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { SCENE_LIMITS } from "./limits.ts";
import type { Change, Entry, LoggedRule, LoggedStep } from "./log.ts";
import { owedWithout } from "./orphans.ts";
import { type OpenSheet, Reader, withDefaults } from "./reader.ts";
import { applyChange } from "./state.ts";

const tooMany = phrase("A scene holds {limit} entities at most.", "Une scène compte au plus {limit} éléments.");

const same = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

/** Plain JSON, with no undefined in it: what is saved and reopened is then equal to what was in memory. */
const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** A rule may work out more than a sheet can hold, and that must not make the scene unreadable. */
function withinLimits({ shape }: Field, value: unknown): unknown {
  if (shape.kind !== "number" || typeof value !== "number") return value;
  return clamp(shape.integer ? Math.round(value) : value, shape.min, shape.max);
}

/** Spaces at a text's edges would tell two names apart unseen, and no blank survives a spreadsheet. */
function trimmed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(trimmed).filter((one) => one !== "");
  return typeof value === "string" ? value.trim() : value;
}

interface Heading {
  readonly title: Wording;
  readonly headline?: Wording;
  readonly played?: LoggedRule;
  readonly note?: string | undefined;
}

/** Writes log entries, and keeps its own copy of the state in step with them. */
export class Draft extends Reader implements Stage {
  /** Rules that a game asked for, to be resolved after the current entry. */
  readonly queue: Call[] = [];
  private changes: Change[] = [];
  private steps: LoggedStep[] = [];
  private marks: Mark<Text>[] = [];
  private raised: Task[] = [];

  change(change: Change): void {
    const stored = asStored(change);
    this.changes.push(stored);
    applyChange(this.state, stored);
  }

  /** Ends the current entry. */
  close({ title, headline, played, note }: Heading): Entry {
    this.settle((task) => task.standing === true && this.kit.play.stillHolds?.(this, task) === false);
    const tasks = this.raised.map((task, index) => ({
      ...task,
      id: this.state.lastTaskId + index + 1,
      text: renderBoth(task.text),
    }));
    if (tasks.length > 0) this.change({ op: "due", tasks });
    const { round, steps, marks, changes } = this;
    [this.changes, this.steps, this.marks, this.raised] = [[], [], [], []];
    const said = { title: renderBoth(title), headline: headline && renderBoth(headline) };
    return { ...asStored({ round, ...said, played, steps, marks, note: note || undefined }), changes };
  }

  /** Checks a value, and gives the form in which a sheet holds it: an item by its id, a choice by its own. */
  stored(name: string, field: Field, typed: unknown): unknown {
    const raw = trimmed(typed);
    if (raw === undefined || raw === null || raw === "") return field.fallback ?? null;
    const read = readField(name, field, cleanValue(raw), this.homebrew);
    const form = ({ shape }: Field, value: unknown, given: unknown): unknown => {
      if (shape.kind === "item") return (value as Item).id;
      if (shape.kind === "dice") return given;
      if (shape.kind !== "list") return value;
      return (value as unknown[]).map((one, index) => form(shape.of, one, (given as unknown[])[index]));
    };
    return form(field, read, raw);
  }

  set<S extends AnySheet>({ name, kind }: S, changes: RawValues): S {
    const { fields } = this.kit.kind(kind);
    for (const [field, value] of Object.entries(changes)) {
      const declared = fieldNamed(fields, field);
      const [from, to] = [this.named(name)[field] ?? null, this.stored(field, declared, withinLimits(declared, value))];
      if (!same(from, to)) this.change({ op: "set", name, field, from, to });
    }
    return this.named(name) as AnySheet as S;
  }

  add<K extends Kind>(kind: K, wanted: string, given: RawValues): Sheet<K> {
    if (this.state.entities.size >= SCENE_LIMITS.entities) {
      throw new Refusal("too-large", tooMany({ limit: SCENE_LIMITS.entities }));
    }
    let name = wanted.slice(0, LONGEST_NAME);
    for (let copy = 2; this.lookUp(name); copy++) name = `${wanted.slice(0, LONGEST_NAME - 5)} ${copy}`;
    this.change({ op: "add", name, kind: kind.id, fields: this.completed(kind, name, given) });
    return this.named(name) as Sheet<K>;
  }

  /** A new sheet's values. Defaults are written in, so that a later release can't change them under a scene. */
  completed(kind: Kind, name: string, given: RawValues): RawValues {
    const read = (values: RawValues) =>
      Object.fromEntries(
        Object.entries(values).map(([field, value]) => {
          const declared = fieldNamed(kind.fields, field);
          return [field, this.stored(field, declared, withinLimits(declared, value))];
        }),
      );
    const values = withDefaults(kind.fields, read(given));
    const implied = kind.complete?.({ ...values, name, kind: kind.id }, this) ?? {};
    return withDefaults(kind.fields, { ...values, ...read(implied) });
  }

  remove({ name }: AnySheet): void {
    this.repoint(name, undefined);
    const owed = this.due.flatMap((task) => owedWithout(this.kit, task, name) ?? []);
    this.settle(({ actor, target, behind }) => [actor, target, behind].includes(name));
    for (const task of owed) this.raise(task);
    this.change({ op: "remove", name });
  }

  /** Makes the fields that name an entity name another, or nothing. */
  repoint(name: string, to: string | undefined): void {
    for (const sheet of this.sheets) {
      for (const [field, { traits, shape }] of Object.entries(this.kit.kind(sheet.kind).fields)) {
        const value = sheet[field];
        if (traits.refersTo && value === name) this.set<OpenSheet>(sheet, { [field]: to });
        // A list of names is a record of the past, which outlives those in it.
        if (to !== undefined && shape.kind === "list" && shape.of.traits.refersTo && Array.isArray(value))
          this.set<OpenSheet>(sheet, { [field]: value.map((one) => (one === name ? to : one)) });
      }
    }
  }

  configure(fields: SheetFields, changes: RawValues): void {
    for (const [field, value] of Object.entries(changes)) {
      const [from, to] = [this.settings(fields)[field] ?? null, this.stored(field, fieldNamed(fields, field), value)];
      if (!same(from, to)) this.change({ op: "setting", field, from, to });
    }
  }

  raise(task: Task): void {
    if (task.standing) this.settle((other) => other.standing === true && sameParts(other, task));
    this.raised.push(task);
  }

  perform(call: Call): void {
    this.queue.push(call);
  }

  settle(isSettled: (task: Task) => boolean): void {
    this.raised = this.raised.filter((task) => !isSettled(task));
    const ids = [...this.state.due.values()].filter(isSettled).map(({ id }) => id);
    if (ids.length > 0) this.change({ op: "settled", ids });
  }

  tell(step: Step): void {
    this.steps.push({ basis: step.basis, ruling: step.ruling, text: renderBoth(step) });
  }

  draw(mark: Mark): void {
    this.marks.push({ ...mark, label: renderBoth(mark.label) });
  }

  record(expense: Expense): void {
    this.change({ op: "ledger", clock: this.clock, expense: { ...expense, text: renderBoth(expense.text) } });
  }

  wait(minutes: number): void {
    if (minutes <= 0) return;
    this.change({ op: "clock", to: this.clock + minutes });
    this.kit.play.calendar?.pass(this, minutes);
  }
}

import type { Card } from "../chance/cards.ts";
import type { RawValues } from "../engine/fields/read-fields.ts";
import type { RawHomebrew } from "../engine/homebrew.ts";
import type { Rulings } from "../engine/ruling.ts";
import { foldCase } from "../text/names.ts";
import type { Change, DueTask, Entry } from "./log.ts";

export interface Entity {
  readonly name: string;
  /** Equal for names that differ only by case or accents. */
  readonly key: string;
  readonly kind: string;
  readonly fields: RawValues;
  /** The most that each of its figures has been, for gauges. */
  readonly peaks: Readonly<Record<string, number>>;
}

/** The changes of a log, folded in order. It holds no rule, so a corrected rule never rewrites a table's history. */
export interface State {
  round: number;
  phase: string | null;
  clock: number;
  dealt: readonly Card[];
  settings: RawValues;
  rulings: Rulings;
  homebrew: RawHomebrew;
  /** By their exact names, in the order added. */
  entities: Map<string, Entity>;
  /** By id, oldest first. */
  due: Map<number, DueTask & { readonly batch: number }>;
  lastTaskId: number;
}

export const entityKey = (name: string): string => foldCase(name).trim().replace(/\s+/g, " ");

/** Only the two maps are changed in place, so they are all that needs copying. */
export const copyOf = (state: State): State => ({
  ...state,
  entities: new Map(state.entities),
  due: new Map(state.due),
});

function withValue(values: RawValues, name: string, value: unknown): RawValues {
  if (value !== null) return { ...values, [name]: value };
  const { [name]: _, ...others } = values;
  return others;
}

function withField(entity: Entity, field: string, value: unknown): Entity {
  const isPeak = typeof value === "number" && value > (entity.peaks[field] ?? 0);
  const peaks = isPeak ? { ...entity.peaks, [field]: value } : entity.peaks;
  return { ...entity, fields: withValue(entity.fields, field, value), peaks };
}

function rename(state: State, name: string, to: string): void {
  const swap = (part: string | undefined) => (part === name ? to : part);
  state.entities = new Map(
    Array.from(state.entities, ([old, entity]) =>
      old === name ? [to, { ...entity, name: to, key: entityKey(to) }] : [old, entity],
    ),
  );
  for (const [id, task] of state.due) {
    state.due.set(id, { ...task, actor: swap(task.actor), target: swap(task.target), behind: swap(task.behind) });
  }
}

function withRow(homebrew: RawHomebrew, { table, name, row }: Change & { op: "homebrew" }): RawHomebrew {
  const rows = homebrew[table] ?? [];
  const place = rows.findIndex((one) => one.name === name);
  return { ...homebrew, [table]: rows.toSpliced(place < 0 ? rows.length : place, 1, ...(row ? [row] : [])) };
}

export function applyChange(state: State, change: Change): void {
  switch (change.op) {
    case "add": {
      const { name, kind, fields } = change;
      const figures = Object.entries(fields).filter((entry): entry is [string, number] => typeof entry[1] === "number");
      state.entities.set(name, { name, key: entityKey(name), kind, fields, peaks: Object.fromEntries(figures) });
      break;
    }
    case "remove":
      state.entities.delete(change.name);
      break;
    case "rename":
      rename(state, change.name, change.to);
      break;
    case "set": {
      const entity = state.entities.get(change.name);
      if (entity) state.entities.set(change.name, withField(entity, change.field, change.to));
      break;
    }
    case "setting":
      state.settings = withValue(state.settings, change.field, change.to);
      break;
    case "ruling":
      state.rulings = { ...state.rulings, [change.id]: change.to };
      break;
    case "homebrew":
      state.homebrew = withRow(state.homebrew, change);
      break;
    case "turn":
      state.round = change.round;
      state.phase = change.phase;
      break;
    case "clock":
      state.clock = change.to;
      break;
    case "deck":
      state.dealt = change.dealt;
      break;
    case "due": {
      const batch = state.lastTaskId;
      for (const task of change.tasks) {
        state.due.set(task.id, { ...task, batch });
        state.lastTaskId = Math.max(state.lastTaskId, task.id);
      }
      break;
    }
    case "settled":
      for (const id of change.ids) state.due.delete(id);
      break;
    case "ledger":
      // The ledger is read from the log itself, so that the state doesn't grow with it.
      break;
  }
}

export const emptyState = (): State => ({
  round: 1,
  phase: null,
  clock: 0,
  dealt: [],
  settings: {},
  rulings: {},
  homebrew: {},
  entities: new Map(),
  due: new Map(),
  lastTaskId: 0,
});

export function fold(setup: readonly Change[], entries: readonly Entry[]): State {
  const state = emptyState();
  for (const change of setup) applyChange(state, change);
  for (const { changes } of entries) for (const change of changes) applyChange(state, change);
  return state;
}

/** What must be done comes before what may be; within each, the latest first, so that a chain runs to its end. */
export function dueInOrder({ due }: State): DueTask[] {
  const canWait = ({ optional, pressing }: DueTask) => Number(optional === true && !pressing);
  return [...due.values()]
    .sort((a, b) => canWait(a) - canWait(b) || b.batch - a.batch || a.id - b.id)
    .map(({ batch: _, ...task }) => task);
}

import type { Card } from "../chance/cards.ts";
import type { RawValues } from "../engine/fields/read-fields.ts";
import type { RawHomebrew } from "../engine/homebrew.ts";
import { LONGEST_NAME } from "../engine/play/kind.ts";
import type { Rulings } from "../engine/ruling.ts";
import { foldCase } from "../text/names.ts";
import { arrive, changeScene, emptyScene, FIRST_SCENE, focusOn, type Parked } from "./campaign/parking.ts";
import type { Backdrop, Change, DueTask, Entry, FieldChange, Follows, ModelSheet } from "./log.ts";

export { copyOf } from "./campaign/parking.ts";

export interface Entity {
  readonly id: number;
  readonly name: string;
  /** Equal for names that differ only by case or accents. */
  readonly key: string;
  readonly kind: string;
  readonly fields: RawValues;
  /** The most that each of its figures has been, for gauges. */
  readonly peaks: Readonly<Record<string, number>>;
  readonly follows: Follows;
}

/** The changes of a log, folded in order. It holds no rule, so a corrected rule never rewrites a table's history. */
export interface State {
  round: number;
  phase: string | null;
  /** The ids of those who have ended their turn in this round or phase. */
  acted: readonly number[];
  /** The `entityKey` of each player who throws physical dice. */
  physicalDice: readonly string[];
  clock: number;
  dealt: readonly Card[];
  settings: RawValues;
  rulings: Rulings;
  homebrew: RawHomebrew;
  /** The sheets kept as models. Like homebrew rows, they belong to the whole file. */
  models: readonly (ModelSheet & { readonly name: string })[];
  backdrop: Backdrop | null;
  /** Replaced whenever something with `points` changes, so that what is worked out from walls can be kept till then. */
  ground: object;
  /** By id, oldest first. */
  entities: Map<number, Entity>;
  /** By exact name. */
  ids: Map<string, number>;
  /** Those that have left, as they last stood: the log still speaks of them. */
  gone: Map<number, Entity>;
  lastEntityId: number;
  /** By id, oldest first. */
  due: Map<number, DueTask & { readonly batch: number }>;
  lastTaskId: number;
  /** The id of the scene in focus. `emptyScene` lists the keys above that are its own. */
  here: number;
  /** The id of the scene that is being played. */
  current: number;
  /** By id, those of scenes since removed included. The first has none until it is given one, or company. */
  titles: ReadonlyMap<number, string>;
  /** The scenes that are not in focus. */
  parked: ReadonlyMap<number, Parked>;
}

// Each view of each action asks for the same few players' keys.
const keys = new Map<string, string>();
const KEYS_KEPT = 10_000;

export function entityKey(name: string): string {
  const known = keys.get(name);
  if (known !== undefined) return known;
  const key = foldCase(name).trim().replace(/\s+/g, " ");
  if (keys.size >= KEYS_KEPT) keys.clear();
  if (name.length <= LONGEST_NAME) keys.set(name, key);
  return key;
}

function withValue(values: RawValues, name: string, value: unknown): RawValues {
  if (value !== null) return { ...values, [name]: value };
  const { [name]: _, ...others } = values;
  return others;
}

export const entityNamed = ({ entities, ids }: State, name: string): Entity | undefined =>
  entities.get(ids.get(name) ?? 0);

function withField(entity: Entity, { field, to, full, follows }: FieldChange): Entity {
  const peak = full ?? (typeof to === "number" && to > (entity.peaks[field] ?? 0) ? to : undefined);
  return {
    ...entity,
    fields: withValue(entity.fields, field, to),
    peaks: peak === undefined ? entity.peaks : { ...entity.peaks, [field]: peak },
    follows: follows ? { ...entity.follows, ...follows } : entity.follows,
  };
}

function add(state: State, { id = state.lastEntityId + 1, name, kind, fields, follows = {} }: Change & { op: "add" }) {
  const figures = Object.entries(fields).filter((entry): entry is [string, number] => typeof entry[1] === "number");
  state.entities.set(id, { id, name, key: entityKey(name), kind, fields, peaks: Object.fromEntries(figures), follows });
  state.ids.set(name, id);
  state.lastEntityId = id;
}

function remove(state: State, entity: Entity): void {
  state.entities.delete(entity.id);
  state.ids.delete(entity.name);
  state.gone.set(entity.id, entity);
}

function rename(state: State, entity: Entity, to: string): void {
  const swap = (part: string | undefined) => (part === entity.name ? to : part);
  state.entities.set(entity.id, { ...entity, name: to, key: entityKey(to) });
  state.ids.delete(entity.name);
  state.ids.set(to, entity.id);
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
    case "add":
      add(state, change);
      if (change.fields.points) state.ground = {};
      break;
    case "remove":
    case "rename":
    case "set": {
      const entity = entityNamed(state, change.name);
      if (!entity) break;
      if (entity.fields.points || (change.op === "set" && change.field === "points")) state.ground = {};
      if (change.op === "set") state.entities.set(entity.id, withField(entity, change));
      else if (change.op === "rename") rename(state, entity, change.to);
      else remove(state, entity);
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
    case "model": {
      const { name, sheet } = change;
      state.models = state.models.filter((one) => one.name !== name).concat(sheet ? { name, ...sheet } : []);
      break;
    }
    case "turn":
      state.round = change.round;
      state.phase = change.phase;
      state.acted = [];
      break;
    case "acted":
      state.acted = [...state.acted, ...change.ids];
      break;
    case "dice": {
      const key = entityKey(change.player);
      state.physicalDice = [...state.physicalDice.filter((other) => other !== key), ...(change.physical ? [key] : [])];
      break;
    }
    case "backdrop":
      state.backdrop = change.to;
      break;
    case "scene":
      changeScene(state, change);
      break;
    case "current":
      focusOn(state, change.scene);
      state.current = change.scene;
      break;
    case "arrive":
      arrive(state, change);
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

export const emptyState = (): State =>
  Object.assign(emptyScene(), {
    physicalDice: [],
    clock: 0,
    rulings: {},
    homebrew: {},
    models: [],
    lastEntityId: 0,
    lastTaskId: 0,
    here: FIRST_SCENE,
    current: FIRST_SCENE,
    titles: new Map(),
    parked: new Map(),
  });

/** It leaves the entry's scene in focus. */
export function applyEntry(state: State, { scene = FIRST_SCENE, changes }: Pick<Entry, "scene" | "changes">): void {
  focusOn(state, scene);
  for (const change of changes) applyChange(state, change);
}

export function stateAfter(setup: readonly Change[]): State {
  const state = emptyState();
  applyEntry(state, { changes: setup });
  return state;
}

/** What must be done comes before what may be; within each, the latest first, so that a chain runs to its end. */
export function inOrder(tasks: Iterable<DueTask & { readonly batch: number }>): DueTask[] {
  const canWait = ({ optional, pressing }: DueTask) => Number(optional === true && !pressing);
  return [...tasks]
    .sort((a, b) => canWait(a) - canWait(b) || b.batch - a.batch || a.id - b.id)
    .map(({ batch: _, ...task }) => task);
}

export const dueInOrder = ({ due }: State): DueTask[] => inOrder(due.values());

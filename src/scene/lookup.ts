import type { Parts } from "../engine/play/stage.ts";
import type { GameKit } from "./game-kit.ts";
import type { Change, DueTask } from "./log.ts";
import { attached } from "./memos.ts";
import { applyChange, type Entity, entityNamed, type State } from "./state.ts";

class Groups {
  readonly #groups = new Map<string, Set<number>>();

  toggle(key: string, id: number, isIn: boolean): void {
    const group = this.#groups.get(key) ?? new Set();
    if (isIn) this.#groups.set(key, group.add(id));
    else group.delete(id);
  }

  /** Oldest first. */
  of(key: string): number[] {
    const group = this.#groups.get(key);
    return group ? [...group].sort((first, second) => first - second) : [];
  }
}

/** No entity has this name. */
export const NOBODY = "";

export const namesIn = ({ actor, target, behind }: Parts): string[] =>
  [actor, target, behind].filter((name) => name !== undefined);

/** Finds entities and tasks in a state without going through them all. It holds ids. */
export class Lookup {
  readonly byKey = new Groups();
  /** By the name that one of their fields holds. */
  readonly naming = new Groups();
  /** By the name of each of their parts, or `NOBODY`. */
  readonly sequels = new Groups();
  readonly debts = new Groups();
  /** Those that have a player. */
  readonly played = new Set<number>();
  /** How many of the entities are walls, and how many pieces those have. */
  walls = 0;
  pieces = 0;
  readonly #kit: GameKit;
  readonly #state: State;

  constructor(kit: GameKit, state: State) {
    this.#kit = kit;
    this.#state = state;
    for (const entity of state.entities.values()) this.#entity(entity, true);
    for (const task of state.due.values()) this.#task(task, true);
  }

  /** Changes the state, and keeps up with it. */
  apply(change: Change): void {
    this.#toggle(change, false);
    applyChange(this.#state, change);
    this.#toggle(change.op === "rename" ? { ...change, name: change.to } : change, true);
  }

  #toggle(change: Change, isIn: boolean): void {
    const { due } = this.#state;
    if (change.op === "due") for (const { id } of change.tasks) this.#task(due.get(id), isIn);
    if (change.op === "settled") for (const id of change.ids) this.#task(due.get(id), isIn);
    if (change.op === "rename") for (const task of due.values()) this.#task(task, isIn);
    if (change.op === "arrive") for (const { id } of change.who) this.#entity(this.#state.entities.get(id), isIn);
    if (change.op === "set") this.#fields(entityNamed(this.#state, change.name), isIn);
    if (change.op === "add" || change.op === "remove" || change.op === "rename")
      this.#entity(entityNamed(this.#state, change.name), isIn);
  }

  #entity(entity: Entity | undefined, isIn: boolean): void {
    if (!entity) return;
    this.byKey.toggle(entity.key, entity.id, isIn);
    this.#fields(entity, isIn);
  }

  #fields(entity: Entity | undefined, isIn: boolean): void {
    if (!entity) return;
    const { player, points } = entity.fields;
    if (player !== undefined) this.played[isIn ? "add" : "delete"](entity.id);
    if (this.#kit.isWall(entity)) {
      this.walls += isIn ? 1 : -1;
      this.pieces += (isIn ? 1 : -1) * ((points as readonly unknown[]).length - 1);
    }
    for (const { field } of this.#kit.links(entity.kind))
      for (const name of [entity.fields[field] ?? []].flat()) this.naming.toggle(String(name), entity.id, isIn);
  }

  #task(task: DueTask | undefined, isIn: boolean): void {
    if (!task) return;
    const names = namesIn(task);
    for (const name of names.length > 0 ? names : [NOBODY])
      (task.standing ? this.debts : this.sequels).toggle(name, task.id, isIn);
  }
}

const lookups = attached<State, Lookup>();

/** From then on, the state may change only through it. */
export const lookupOf = (kit: GameKit, state: State): Lookup => lookups(state, () => new Lookup(kit, state));

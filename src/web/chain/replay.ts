import { gameOf } from "../../engine/rule.ts";
import { type Action, type DueTask, kitFor, readerOf, type Scene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { after, type Move, sceneOf } from "./chain.ts";
import { type Passengers, withPassengers } from "./passengers.ts";

/** A move after the first, with what it settled. */
export interface Sequel extends Move {
  readonly key: string;
  readonly task: DueTask;
}

/** All that a chain's scene is made from. */
export interface Plan {
  /** That of the parties' names, which the moves cite. */
  readonly lang: Lang;
  readonly first: Move;
  readonly sequels: readonly Sequel[];
  readonly passengers: Passengers;
}

export interface Replayed {
  readonly scene: Scene;
  /** Those that still hold. */
  readonly sequels: readonly Sequel[];
  /** By a key that outlasts a correction or a new passenger, which a task's id does not. */
  readonly due: ReadonlyMap<string, DueTask>;
}

/** Names each task by its rule, its parties and its rank among the like. */
function keyring(): (scene: Scene) => Map<string, DueTask> {
  const alike = new Map<string, number[]>();
  const keyOf = ({ id, rule, actor, target }: DueTask): string => {
    const sort = [rule, actor, target].join("|");
    const ids = [...new Set([...(alike.get(sort) ?? []), id])];
    alike.set(sort, ids);
    return `${sort}|${ids.indexOf(id)}`;
  };
  return (scene) => new Map(readerOf(scene).due.map((task) => [keyOf(task), task]));
}

const termsOf = ({ text, input }: DueTask): string => JSON.stringify([text.en, input]);

function hasLostParty(scene: Scene, { actor, target }: DueTask): boolean {
  const names = readerOf(scene).sheets.map(({ name }) => name);
  return [actor, target].some((name) => name !== undefined && !names.includes(name));
}

const aimedAt = ({ id }: DueTask, actions: readonly Action[]): Action[] =>
  actions.map((action) => ("task" in action && action.task !== undefined ? { ...action, task: id } : action));

/**
 * Plays the sequels for as long as each is due just as it was. One that has changed, or that a later release refuses,
 * is to be resolved again, and so are those after it, since they built on its result.
 */
export function replay(rule: string, { lang, first, sequels, passengers }: Plan): Replayed {
  const boarded = (actions: readonly Action[]) => withPassengers(kitFor(gameOf(rule)), actions, passengers, lang);
  const dueIn = keyring();
  const kept: Sequel[] = [];
  let scene = sceneOf(rule, boarded(first.actions), lang);
  for (const sequel of sequels) {
    if (hasLostParty(scene, sequel.task)) continue;
    const task = dueIn(scene).get(sequel.key);
    if (!task || termsOf(task) !== termsOf(sequel.task)) break;
    const next = attempt(() => after(scene, boarded(aimedAt(task, sequel.actions))));
    if (next instanceof Refusal) break;
    scene = next;
    kept.push(sequel);
  }
  return { scene, sequels: kept, due: dueIn(scene) };
}

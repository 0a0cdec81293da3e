import type { Lang } from "../../text/language.ts";
import { eveningNumber, opensEvening } from "../campaign/scenes.ts";
import type { Entry } from "../log.ts";
import { attached } from "../memos.ts";
import type { Scene } from "../scene.ts";
import { type KnownAction, knownActions } from "./entries.ts";
import type { Knowledge } from "./knowledge.ts";
import type { KnownEntry, KnownMark } from "./view.ts";

/** So that a view weighs the same on any evening. */
const ACTIONS_IN_VIEW = 30;

function standingOf(knowledge: Knowledge, id: number): number {
  const sheet = knowledge.sheet(id);
  return knowledge.sees(sheet) ? 1 + Number(knowledge.reads(sheet)) : 0;
}

/** How a viewer stood to each entity that some entries are about. */
type Standings = Map<number, number>;

function standsSo(knowledge: Knowledge, standings: Standings): boolean {
  for (const [id, standing] of standings) if (standingOf(knowledge, id) !== standing) return false;
  return true;
}

/** The actions since some entry, oldest first, as every viewer knows them who `fits`. */
interface Passage {
  readonly actions: readonly KnownAction[];
  readonly standings: Standings;
  fits(knowledge: Knowledge, lang: Lang, from: number): boolean;
}

function readPassage(scene: Scene, knowledge: Knowledge, lang: Lang, from: number): Passage {
  const actions: KnownAction[] = [];
  const { ids, lists } = knowledge.noting(() => {
    for (const action of knownActions(scene, knowledge, lang, from))
      if (actions.unshift(action) === ACTIONS_IN_VIEW) break;
  });
  const standings: Standings = new Map();
  for (const id of ids) standings.set(id, standingOf(knowledge, id));
  const isAlike = (other: Knowledge) =>
    other.isMaster === knowledge.isMaster &&
    standsSo(other, standings) &&
    [...lists].every((players) => other.isAmong(players) === knowledge.isAmong(players));
  return { actions, standings, fits: (other, tongue, start) => tongue === lang && start === from && isAlike(other) };
}

// Most of an action's onlookers know the same of it.
const passages = attached<Scene, Passage[]>();

function passageFor(scene: Scene, knowledge: Knowledge, lang: Lang, from: number): Passage {
  const known = passages(scene, () => []);
  const passage = known.find(({ fits }) => fits(knowledge, lang, from)) ?? readPassage(scene, knowledge, lang, from);
  if (!known.includes(passage)) known.push(passage);
  return passage;
}

/** The last actions that one viewer knows of. While what they see and read is unchanged, only new entries are read. */
export class Story {
  /** Oldest first. */
  entries: readonly KnownEntry[] = [];
  evening = 1;
  #actions: KnownAction[] = [];
  #read: { readonly cursor: number; readonly last: Entry | undefined } | undefined;
  #standings: Standings = new Map();

  /** Those of the last action. */
  get marks(): readonly KnownMark[] {
    return this.#actions.at(-1)?.marks ?? [];
  }

  readUpTo(scene: Scene, knowledge: Knowledge, lang: Lang): void {
    const { log, cursor } = scene.file;
    const from = this.#stillHolds(log, cursor, knowledge) ? (this.#read?.cursor ?? 0) : 0;
    if (from === 0) [this.entries, this.#actions, this.#standings] = [[], [], new Map()];
    if (from === 0) this.evening = eveningNumber(scene);
    const { actions, standings } = passageFor(scene, knowledge, lang, from);
    for (const [id, standing] of standings) this.#standings.set(id, standing);
    this.#read = { cursor, last: log[cursor - 1] };
    for (const action of actions) this.#add(action);
  }

  #add(action: KnownAction): void {
    const forgotten = this.#actions.push(action) > ACTIONS_IN_VIEW ? this.#actions.shift() : undefined;
    this.entries = this.entries.slice(forgotten?.entries.length).concat(action.entries);
  }

  #stillHolds(log: readonly Entry[], cursor: number, knowledge: Knowledge): boolean {
    const read = this.#read;
    if (!read || read.cursor > cursor || log[read.cursor - 1] !== read.last) return false;
    return !log.slice(read.cursor, cursor).some(opensEvening) && standsSo(knowledge, this.#standings);
  }
}

import type { Lang } from "../../text/language.ts";
import { opensEvening } from "../campaign/scenes.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import { type KnownAction, knownActions } from "./entries.ts";
import type { Knowledge } from "./knowledge.ts";

/** So that a view weighs the same on any evening. */
const ACTIONS_IN_VIEW = 30;

function standingOf(knowledge: Knowledge, id: number): number {
  const sheet = knowledge.sheet(id);
  return Number(knowledge.sees(sheet)) + Number(knowledge.reads(sheet));
}

/** The last actions that one viewer knows of. While what they see and read is unchanged, only new entries are read. */
export class Story {
  #actions: readonly KnownAction[] = [];
  #read: { readonly cursor: number; readonly last: Entry | undefined } | undefined;
  /** How the viewer stood to each entity that those entries are about. */
  readonly #standings = new Map<number, number>();

  /** The latest first. */
  upTo(scene: Scene, knowledge: Knowledge, lang: Lang): readonly KnownAction[] {
    const { log, cursor } = scene.file;
    const from = this.#stillHolds(scene, knowledge) ? (this.#read?.cursor ?? 0) : 0;
    if (from === 0) this.#standings.clear();
    const actions: KnownAction[] = [];
    const asked = knowledge.noting(() => {
      for (const action of knownActions(scene, knowledge, lang, from))
        if (actions.push(action) === ACTIONS_IN_VIEW) break;
    });
    for (const id of asked) this.#standings.set(id, standingOf(knowledge, id));
    this.#read = { cursor, last: log[cursor - 1] };
    this.#actions = actions.concat(from === 0 ? [] : this.#actions.slice(0, ACTIONS_IN_VIEW - actions.length));
    return this.#actions;
  }

  #stillHolds({ file: { log, cursor } }: Scene, knowledge: Knowledge): boolean {
    const read = this.#read;
    if (!read || read.cursor > cursor || log[read.cursor - 1] !== read.last) return false;
    if (log.slice(read.cursor, cursor).some(opensEvening)) return false;
    for (const [id, standing] of this.#standings) if (standingOf(knowledge, id) !== standing) return false;
    return true;
  }
}

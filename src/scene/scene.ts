import { freshSeed, isSeed } from "../chance/generator.ts";
import { notASeed } from "../engine/request-from-text.ts";
import { type Lang, t } from "../text/language.ts";
import { nameKey } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { buildExample } from "./campaign/example.ts";
import { focusedLike } from "./campaign/scenes.ts";
import { checkLang, checkTexts } from "./check-arguments.ts";
import type { GameKit, Games } from "./game-kit.ts";
import { type Entry, FORMAT, type SceneFile } from "./log.ts";
import type { Authority } from "./objections.ts";
import { applyEntry, copyOf, emptyState, type State, stateAfter } from "./state.ts";
import { Draft } from "./writing/draft.ts";

/** The state after `cursor` entries. It is a little behind the present, so that an undo need not fold the whole log. */
export interface Checkpoint {
  readonly cursor: number;
  readonly state: State;
}

/** How many entries a new checkpoint is behind. */
export const CHECKPOINT_LAG = 200;

/** A campaign at one moment, with one of its scenes in focus. It never changes: each action gives a new one. */
export interface Scene {
  readonly file: SceneFile;
  /** @internal */
  readonly kit: GameKit;
  /** @internal */
  readonly state: Readonly<State>;
  /** @internal */
  readonly checkpoint?: Checkpoint | undefined;
}

export interface NewScene {
  /** May be left out with an example. */
  readonly game?: string | undefined;
  /** An example's id, or that of its game. */
  readonly example?: string | undefined;
  readonly seed?: number | undefined;
  readonly title?: string | undefined;
  /** The language of an example's title and notes. */
  readonly lang?: Lang | undefined;
}

export const LONGEST_TITLE = 200;

const say = {
  unknownExample: phrase(
    "There is no example {given} here; choose {examples:or}.",
    "Il n'y a pas d'exemple {given} ici ; choisissez {examples:or}.",
  ),
  noGame: phrase("A scene needs a game: {games:or}.", "Une scène demande un jeu : {games:or}."),
  nothingToUndo: t("There is nothing to undo.", "Il n'y a rien à annuler."),
  nothingToRedo: t("There is nothing to redo.", "Il n'y a rien à rétablir."),
};

function gameOfExample(games: Games, example: string, game: string | undefined): string {
  const plays = game === undefined ? games.plays : [games.kit(game).play];
  const play = plays.find((one) => [one.example.id, one.game.id].some((id) => nameKey(id) === nameKey(example)));
  if (play) return play.game.id;
  const examples = plays.map((one) => one.example.id);
  throw new Refusal("bad-input", say.unknownExample({ given: quote(example), examples }), { field: "example" });
}

export const idsAfter = (state: State): SceneFile["ids"] => ({ entity: state.lastEntityId, task: state.lastTaskId });

/** A draft of what comes next, on a copy of the state. It gives no id that an undone entry gave. */
export function draftOn(scene: Scene, authority?: Authority): Draft {
  const { kit, state } = scene;
  const { ids } = scene.file;
  const lasts = {
    lastEntityId: Math.max(state.lastEntityId, ids.entity),
    lastTaskId: Math.max(state.lastTaskId, ids.task),
  };
  return new Draft(kit, Object.assign(copyOf(state), lasts), authority);
}

export function newScene(
  games: Games,
  { game: named, example, seed = freshSeed(), title, lang = "en" }: NewScene,
): Scene {
  if (!isSeed(seed)) throw notASeed(seed);
  checkTexts({ game: named, example, title });
  checkLang(lang);
  const game = example === undefined ? named : gameOfExample(games, example, named);
  if (game === undefined) {
    const ids = games.plays.map((play) => play.game.id);
    throw new Refusal("bad-input", say.noGame({ games: ids }), { field: "game", missing: true });
  }
  const kit = games.kit(game);
  const { play } = kit;
  const draft = new Draft(kit, emptyState());
  draft.change({ op: "turn", round: 1, phase: Object.keys(play.phases ?? {})[0] ?? null });
  const { state, setup } =
    example === undefined
      ? { state: draft.state, setup: draft.close({ title: play.game.title }).changes }
      : buildExample(draft, play.example, lang);
  const file: SceneFile = {
    format: FORMAT,
    game,
    title: "",
    seed,
    rolls: 0,
    ids: idsAfter(state),
    cursor: 0,
    setup,
    log: [],
  };
  return retitle({ file, kit, state }, title ?? (example === undefined ? play.game : play.example).title[lang]);
}

/** The title is no part of play, so it is not in the log. */
export const retitle = (scene: Scene, title: string): Scene => ({
  ...scene,
  file: { ...scene.file, title: title.slice(0, LONGEST_TITLE) },
});

/** The log up to the present, without what has been undone. */
export const entriesOf = ({ file }: Scene): Entry[] => file.log.slice(0, file.cursor);

/** What an action, an undo or a redo did. */
export interface Progress {
  readonly scene: Scene;
  readonly entries: readonly Entry[];
}

function foldedTo(cursor: number, from: Checkpoint, log: readonly Entry[]): Checkpoint {
  if (cursor <= from.cursor) return from;
  const state = copyOf(from.state);
  for (const entry of log.slice(from.cursor, cursor)) applyEntry(state, entry);
  return { cursor, state };
}

/** A checkpoint that is no later than `limit`, and near it. */
export function checkpointBefore(scene: Scene, limit: number): Checkpoint {
  const { file, checkpoint } = scene;
  const from = checkpoint && checkpoint.cursor <= limit ? checkpoint : { cursor: 0, state: stateAfter(file.setup) };
  return limit - from.cursor > 2 * CHECKPOINT_LAG ? foldedTo(limit - CHECKPOINT_LAG, from, file.log) : from;
}

/** The scene at a later save of its file, in which `kept` entries are unchanged. Going forward folds only what is new. */
export function sceneAt(scene: Scene, file: SceneFile, kept: number): Scene {
  const [present, limit] = [{ cursor: scene.file.cursor, state: scene.state }, Math.min(kept, file.cursor)];
  const back = present.cursor > limit ? checkpointBefore({ ...scene, file }, limit) : undefined;
  const { state } = foldedTo(file.cursor, back ?? present, file.log);
  return { ...scene, file, state: focusedLike(scene.state, state), checkpoint: back ?? scene.checkpoint };
}

/** Where the step of undo that ends just before `end` begins. */
export function stepStart(log: readonly Entry[], end: number): number {
  let start = Math.max(0, end - 1);
  while (start > 0 && log[start]?.joined) start--;
  return start;
}

/** The entries of the last action: one, or a whole chain. */
export const latestStep = ({ file: { log, cursor } }: Scene): Entry[] => log.slice(stepStart(log, cursor), cursor);

function moveCursor(scene: Scene, cursor: number): Progress {
  const { log, cursor: before } = scene.file;
  return {
    scene: sceneAt(scene, { ...scene.file, cursor }, log.length),
    entries: log.slice(Math.min(before, cursor), Math.max(before, cursor)),
  };
}

export const canUndo = ({ file }: Scene): boolean => file.cursor > 0;
export const canRedo = ({ file }: Scene): boolean => file.cursor < file.log.length;

export function undo(scene: Scene): Progress {
  if (!canUndo(scene)) throw new Refusal("not-allowed", say.nothingToUndo);
  return moveCursor(scene, stepStart(scene.file.log, scene.file.cursor));
}

export function redo(scene: Scene): Progress {
  if (!canRedo(scene)) throw new Refusal("not-allowed", say.nothingToRedo);
  let cursor = scene.file.cursor + 1;
  while (scene.file.log[cursor]?.joined) cursor++;
  return moveCursor(scene, cursor);
}

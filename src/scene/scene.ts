import { freshSeed, isSeed } from "../chance/generator.ts";
import { notASeed } from "../engine/request-from-text.ts";
import { PLAYS } from "../games/plays.ts";
import { type Lang, t } from "../text/language.ts";
import { nameKey } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { checkLang, checkTexts } from "./check-arguments.ts";
import { Draft } from "./draft.ts";
import { type GameKit, kitFor } from "./game-kit.ts";
import { type Entry, FORMAT, type SceneFile } from "./log.ts";
import { emptyState, fold, type State } from "./state.ts";

/** A scene at one moment. It never changes: each action gives a new one. */
export interface Scene {
  readonly file: SceneFile;
  /** @internal */
  readonly kit: GameKit;
  /** @internal */
  readonly state: Readonly<State>;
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

function gameOfExample(example: string, game: string | undefined): string {
  const plays = game === undefined ? PLAYS : [kitFor(game).play];
  const play = plays.find((one) => [one.example.id, one.game.id].some((id) => nameKey(id) === nameKey(example)));
  if (play) return play.game.id;
  const examples = plays.map((one) => one.example.id);
  throw new Refusal("bad-input", say.unknownExample({ given: quote(example), examples }), { field: "example" });
}

export function createScene({ game: named, example, seed = freshSeed(), title, lang = "en" }: NewScene = {}): Scene {
  if (!isSeed(seed)) throw notASeed(seed);
  checkTexts({ game: named, example, title });
  checkLang(lang);
  const game = example === undefined ? named : gameOfExample(example, named);
  if (game === undefined) {
    const games = PLAYS.map((play) => play.game.id);
    throw new Refusal("bad-input", say.noGame({ games }), { field: "game", missing: true });
  }
  const kit = kitFor(game);
  const { play } = kit;
  const draft = new Draft(kit, emptyState());
  draft.change({ op: "turn", round: 1, phase: Object.keys(play.phases ?? {})[0] ?? null });
  if (example !== undefined) play.example.build(draft, lang);
  const setup = draft.close({ title: play.example.title }).changes;
  const file: SceneFile = { format: FORMAT, game, title: "", seed, rolls: 0, cursor: 0, setup, log: [] };
  return retitle(
    { file, kit, state: draft.state },
    title ?? (example === undefined ? play.game : play.example).title[lang],
  );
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

function moveCursor(scene: Scene, cursor: number): Progress {
  const { setup, log, cursor: before } = scene.file;
  return {
    scene: { ...scene, file: { ...scene.file, cursor }, state: fold(setup, log.slice(0, cursor)) },
    entries: log.slice(Math.min(before, cursor), Math.max(before, cursor)),
  };
}

export const canUndo = ({ file }: Scene): boolean => file.cursor > 0;
export const canRedo = ({ file }: Scene): boolean => file.cursor < file.log.length;

export function undo(scene: Scene): Progress {
  if (!canUndo(scene)) throw new Refusal("not-allowed", say.nothingToUndo);
  let cursor = scene.file.cursor - 1;
  while (cursor > 0 && scene.file.log[cursor]?.joined) cursor--;
  return moveCursor(scene, cursor);
}

export function redo(scene: Scene): Progress {
  if (!canRedo(scene)) throw new Refusal("not-allowed", say.nothingToRedo);
  let cursor = scene.file.cursor + 1;
  while (scene.file.log[cursor]?.joined) cursor++;
  return moveCursor(scene, cursor);
}

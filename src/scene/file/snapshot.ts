import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { inScene } from "../campaign/scenes.ts";
import type { GameKit } from "../game-kit.ts";
import type { Entry, SceneFile } from "../log.ts";
import { type Checkpoint, type Scene, sceneAt } from "../scene.ts";

// A store may keep a checkpoint beside a long log, to show the campaign before it has read that log. A checkpoint is
// no part of the file: it is good only for the build that made it.

const say = {
  unread: t("Not read yet", "Pas encore lu"),
  notWhole: t(
    "The start of the log has not been read yet; try again in a moment.",
    "Le début du journal n'a pas encore été lu ; réessayez dans un instant.",
  ),
};

const UNREAD: Entry = { round: 1, title: say.unread, steps: [], marks: [], changes: [] };

/** From a checkpoint, and a file whose log has only the entries after it. It can be played, but not saved or undone. */
export function resumed(kit: GameKit, { log: recent, ...head }: SceneFile, checkpoint: Checkpoint): Scene {
  const { cursor, state } = checkpoint;
  const file = { ...head, log: Array<Entry>(cursor).fill(UNREAD).concat(recent) };
  return inScene(sceneAt({ kit, state, checkpoint, file: { ...file, cursor } }, file, cursor));
}

export const isWhole = ({ log }: SceneFile): boolean => log[0] !== UNREAD;

export function checkWhole(file: SceneFile): void {
  if (!isWhole(file)) throw new Refusal("not-allowed", say.notWhole);
}

import { CHECKPOINT_LAG, checkpointBefore, type Entry, kitFor, resumed, type Scene } from "../../../scenes.ts";
import { database, entriesFrom, type Head } from "./database.ts";

// A long campaign opens from a stored checkpoint and the entries since, and the rest of its log is read behind it.

/** A chunk's address holds a hash of its code and of all that it imports. */
const BUILD = import.meta.url;

/** Few enough to be read between two frames. */
const ENTRIES_AT_ONCE = 200;

const TIME_TO_DRAW = 300;

const cursorOf = ({ checkpoint }: Head) => (checkpoint?.build === BUILD ? checkpoint.cursor : 0);

/** Stores one for a campaign as it has just been saved or read, unless its last is recent enough. */
export async function keepCheckpoint(scene: Scene, saved: Head): Promise<void> {
  if (scene.file.cursor - cursorOf(saved) <= 2 * CHECKPOINT_LAG) return;
  const checkpoint = checkpointBefore(scene, scene.file.cursor);
  const transaction = (await database()).transaction(["heads", "checkpoints"], "readwrite");
  const heads = transaction.objectStore("heads");
  async function write(): Promise<void> {
    const head = await heads.get(saved.id);
    if (head?.revision !== saved.revision) return;
    await transaction.objectStore("checkpoints").put(checkpoint, head.id);
    await heads.put({ ...head, checkpoint: { cursor: checkpoint.cursor, build: BUILD } });
  }
  await Promise.all([write(), transaction.done]);
}

/** Undefined for a campaign that has no checkpoint of this build. */
export async function readRecent(id: string): Promise<{ head: Head; scene: Scene } | undefined> {
  const transaction = (await database()).transaction(["heads", "entries", "checkpoints"]);
  const head = await transaction.objectStore("heads").get(id);
  if (!head || cursorOf(head) === 0) return undefined;
  const [checkpoint, log] = await Promise.all([
    transaction.objectStore("checkpoints").get(id),
    transaction.objectStore("entries").getAll(entriesFrom(id, cursorOf(head))),
  ]);
  return checkpoint && { head, scene: resumed(kitFor(head.file.game), { ...head.file, log }, checkpoint) };
}

/** The entries that `readRecent` left, or undefined if another tab has erased some meanwhile. */
export async function readEarlier(head: Head): Promise<Entry[] | undefined> {
  const [entries, count] = [[] as Entry[], cursorOf(head)];
  await new Promise((resume) => setTimeout(resume, TIME_TO_DRAW));
  for (let from = 0; from < count; from += ENTRIES_AT_ONCE) {
    const range = entriesFrom(head.id, from, Math.min(count, from + ENTRIES_AT_ONCE));
    entries.push(...(await (await database()).getAll("entries", range)));
  }
  return entries.length === count ? entries : undefined;
}

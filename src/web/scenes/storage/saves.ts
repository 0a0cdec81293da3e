import {
  inScene,
  picturesAmong,
  picturesOf,
  placeInCampaign,
  type Scene,
  type SceneFile,
  sharedLength,
} from "../../../scenes.ts";
import { database, entriesFrom, type Head, STORES, sweep, type Whereabouts } from "./database.ts";

/** A campaign's file as it stood at a save. */
export interface Saved {
  readonly head: Head;
  readonly file: SceneFile;
}

export function whereaboutsOf(campaign: Scene): Whereabouts {
  const scene = inScene(campaign);
  const { round, clock, parked } = scene.state;
  return { round, clock, scenes: parked.size + 1, scene: placeInCampaign(scene).title };
}

/** Reads only the entries that `known` lacks, when it is one save behind; and none when it is up to date. */
export async function readScene(id: string, known?: Saved): Promise<Saved | undefined> {
  const transaction = (await database()).transaction(["heads", "entries"]);
  const head = await transaction.objectStore("heads").get(id);
  if (!head) return undefined;
  if (head.revision === known?.head.revision) return { head, file: known.file };
  const kept = known && head.revision === known.head.revision + 1 ? known.file.log.slice(0, head.kept) : [];
  const added = await transaction.objectStore("entries").getAll(entriesFrom(id, kept.length));
  return { head, file: { ...head.file, log: kept.concat(added) } };
}

/** The whole log is gone through only when a picture may have left it. */
function picturesNeeded(scene: Scene, base: Saved | undefined, kept: number): string[] {
  if (!base?.head.pictures || picturesAmong(base.file.log.slice(kept)).length > 0) return picturesOf(scene);
  return [...new Set([...base.head.pictures, ...picturesAmong(scene.file.log.slice(kept))])];
}

/**
 * Saves all or nothing, with those of the pictures `brought` that it needs. If another tab has saved or erased it since
 * `base`, it writes nothing and gives undefined.
 */
export async function writeScene(
  id: string,
  scene: Scene,
  brought: ReadonlyMap<string, Uint8Array>,
  base?: Saved,
): Promise<Saved | undefined> {
  const { log, ...file } = scene.file;
  const before = base?.file.log ?? [];
  const kept = sharedLength(before, log);
  const pictures = picturesNeeded(scene, base, kept);
  const transaction = (await database()).transaction(STORES, "readwrite");
  const [heads, entries] = [transaction.objectStore("heads"), transaction.objectStore("entries")];
  const shelf = transaction.objectStore("pictures");
  // Any failure is reported once, by `done`.
  const send = (request: Promise<unknown>) => request.catch(() => {});

  async function write(): Promise<Saved | undefined> {
    const [stored, shelved] = await Promise.all([heads.get(id), shelf.getAllKeys()]);
    if (stored?.revision !== base?.head.revision) return undefined;
    const stillHolds = stored?.checkpoint && stored.checkpoint.cursor <= Math.min(kept, file.cursor);
    const head: Head = {
      ...stored,
      ...whereaboutsOf(scene),
      ...{ id, file, kept, pictures, savedAt: Date.now(), revision: (stored?.revision ?? 0) + 1 },
      checkpoint: stillHolds ? stored.checkpoint : undefined,
    };
    try {
      send(entries.delete(entriesFrom(id, log.length)));
      // Those after an entry that has been given a note are as they were.
      for (let index = kept; index < log.length; index++) {
        const entry = log[index];
        if (entry && entry !== before[index]) send(entries.put(entry, [id, index]));
      }
      for (const [picture, bytes] of brought)
        if (pictures.includes(picture) && !shelved.includes(picture)) send(shelf.put(bytes, picture));
      send(heads.put(head));
      if (stored?.pictures?.some((picture) => !pictures.includes(picture))) send(sweep(transaction));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return { head, file: scene.file };
  }
  const [saved] = await Promise.all([write(), transaction.done]);
  return saved;
}

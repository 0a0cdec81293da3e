import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { type Entry, picturesOf, type Scene, type SceneFile } from "../../../scenes.ts";

/** All of a saved scene but its log, which is stored an entry at a time so that an action writes little. */
export interface Head {
  readonly id: string;
  readonly file: Omit<SceneFile, "log">;
  readonly round: number;
  /** Counts the saves. */
  readonly revision: number;
  /** How many entries the last save left as they were. */
  readonly kept: number;
  readonly savedAt: number;
  readonly deleted?: boolean;
  /** The ids of those that it needs. */
  readonly pictures?: readonly string[];
}

/** A scene's file as it stood at a save. */
export interface Saved {
  readonly revision: number;
  readonly file: SceneFile;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  entries: { key: [scene: string, index: number]; value: Entry };
  /** By content, so scenes share them. */
  pictures: { key: string; value: Uint8Array };
}

const STORES = ["heads", "entries", "pictures"] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  const opening =
    connection ??
    openDB<Schema>("fracas-scenes", 2, {
      upgrade(found, version) {
        if (version < 1) {
          found.createObjectStore("heads", { keyPath: "id" });
          found.createObjectStore("entries");
        }
        found.createObjectStore("pictures");
      },
      // A later release, in another tab, waits for this one to let go.
      blocking() {
        opening.then((open) => open.close());
        forget();
      },
      terminated: forget,
    });
  connection = opening;
  opening.catch(forget);
  return opening;
}

const entriesFrom = (id: string, index: number) => IDBKeyRange.bound([id, index], [id, Infinity]);

export const readHeads = async (): Promise<Head[]> => (await database()).getAll("heads");

/** Reads only the entries that `known` lacks, when it is one save behind; and nothing when it is up to date. */
export async function readScene(id: string, known?: Saved): Promise<Saved | undefined> {
  const transaction = (await database()).transaction(["heads", "entries"]);
  const head = await transaction.objectStore("heads").get(id);
  if (!head) return undefined;
  if (head.revision === known?.revision) return known;
  const kept = known && head.revision === known.revision + 1 ? known.file.log.slice(0, head.kept) : [];
  const added = await transaction.objectStore("entries").getAll(entriesFrom(id, kept.length));
  return { revision: head.revision, file: { ...head.file, log: kept.concat(added) } };
}

export function sharedLength(before: readonly Entry[], after: readonly Entry[]): number {
  const parting = before.findIndex((entry, index) => entry !== after[index]);
  return parting < 0 ? before.length : parting;
}

export const readStoredPicture = async (id: string): Promise<Uint8Array | undefined> =>
  (await database()).get("pictures", id);

/** Frees the pictures that no scene needs any more. */
async function sweep(transaction: IDBPTransaction<Schema, typeof STORES, "readwrite">): Promise<void> {
  const store = transaction.objectStore("pictures");
  const [heads, stored] = await Promise.all([transaction.objectStore("heads").getAll(), store.getAllKeys()]);
  const needed = new Set(heads.flatMap(({ pictures = [] }) => pictures));
  await Promise.all(stored.filter((id) => !needed.has(id)).map((id) => store.delete(id)));
}

/** Saves all or nothing, with those of the pictures `brought` that it needs. If another tab has saved since `base`, it writes nothing and gives undefined. */
export async function writeScene(
  id: string,
  scene: Scene,
  brought: ReadonlyMap<string, Uint8Array>,
  base?: Saved,
): Promise<Saved | undefined> {
  const [{ file, state }, pictures] = [scene, picturesOf(scene)];
  const transaction = (await database()).transaction(STORES, "readwrite");
  const [heads, entries] = [transaction.objectStore("heads"), transaction.objectStore("entries")];
  const shelf = transaction.objectStore("pictures");
  // Any failure is reported once, by `done`.
  const send = (request: Promise<unknown>) => request.catch(() => {});

  async function write(): Promise<Saved | undefined> {
    const [stored, shelved] = await Promise.all([heads.get(id), shelf.getAllKeys()]);
    if (stored && stored.revision !== base?.revision) return undefined;
    const { log, ...rest } = file;
    const before = stored && base ? base.file.log : [];
    const kept = sharedLength(before, log);
    const revision = (base?.revision ?? 0) + 1;
    try {
      send(entries.delete(entriesFrom(id, log.length)));
      // Those after an entry that has been given a note are as they were.
      for (let index = kept; index < log.length; index++) {
        const entry = log[index];
        if (entry && entry !== before[index]) send(entries.put(entry, [id, index]));
      }
      for (const [picture, bytes] of brought)
        if (pictures.includes(picture) && !shelved.includes(picture)) send(shelf.put(bytes, picture));
      send(heads.put({ id, file: rest, round: state.round, revision, kept, pictures, savedAt: Date.now() }));
      if (stored?.pictures?.some((picture) => !pictures.includes(picture))) send(sweep(transaction));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    return { revision, file };
  }
  const [saved] = await Promise.all([write(), transaction.done]);
  return saved;
}

export async function markDeleted(id: string, deleted: boolean): Promise<void> {
  const { store, done } = (await database()).transaction("heads", "readwrite");
  await Promise.all([store.get(id).then((head) => head && store.put({ ...head, deleted })), done]);
}

export async function eraseScene(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    transaction.objectStore("heads").delete(id),
    transaction.objectStore("entries").delete(entriesFrom(id, 0)),
    sweep(transaction),
    transaction.done,
  ]);
}

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Checkpoint, Entry, SceneFile } from "../../../scenes.ts";

/** What the list says of a campaign. The first release stored `round` alone. */
export interface Whereabouts {
  readonly round: number;
  readonly clock?: number;
  readonly scenes?: number;
  /** The current scene's title. */
  readonly scene?: string;
}

/** All of a saved campaign but its log, which is stored an entry at a time so that an action writes little. */
export interface Head extends Whereabouts {
  readonly id: string;
  readonly file: Omit<SceneFile, "log">;
  /** Counts the saves. */
  readonly revision: number;
  /** How many entries the last save left as they were. */
  readonly kept: number;
  readonly savedAt: number;
  readonly exportedAt?: number;
  readonly deleted?: boolean;
  /** The ids of those that it needs. */
  readonly pictures?: readonly string[];
  /** Where its stored checkpoint stands, for as long as that is true to the log, and the build that made it. */
  readonly checkpoint?: { readonly cursor: number; readonly build: string } | undefined;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head };
  entries: { key: [scene: string, index: number]; value: Entry };
  /** By content, so campaigns share them. */
  pictures: { key: string; value: Uint8Array };
  checkpoints: { key: string; value: Checkpoint };
}

export const STORES = ["heads", "entries", "pictures", "checkpoints"] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    connection = undefined;
  };
  const opening =
    connection ??
    openDB<Schema>("fracas-scenes", 3, {
      upgrade(found) {
        for (const store of STORES.filter((name) => !found.objectStoreNames.contains(name)))
          found.createObjectStore(store, store === "heads" ? { keyPath: "id" } : {});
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

export const entriesFrom = (id: string, index: number, end = Infinity) =>
  IDBKeyRange.bound([id, index], [id, end], false, true);

export const readHeads = async (): Promise<Head[]> => (await database()).getAll("heads");

export const readStoredPicture = async (id: string): Promise<Uint8Array | undefined> =>
  (await database()).get("pictures", id);

/** Frees the pictures that no campaign needs any more. */
export async function sweep(transaction: IDBPTransaction<Schema, typeof STORES, "readwrite">): Promise<void> {
  const store = transaction.objectStore("pictures");
  const [heads, stored] = await Promise.all([transaction.objectStore("heads").getAll(), store.getAllKeys()]);
  const needed = new Set(heads.flatMap(({ pictures = [] }) => pictures));
  await Promise.all(stored.filter((id) => !needed.has(id)).map((id) => store.delete(id)));
}

export async function markHead(id: string, marks: Pick<Head, "deleted" | "exportedAt">): Promise<void> {
  const { store, done } = (await database()).transaction("heads", "readwrite");
  await Promise.all([store.get(id).then((head) => head && store.put({ ...head, ...marks })), done]);
}

export async function eraseScene(id: string): Promise<void> {
  const transaction = (await database()).transaction(STORES, "readwrite");
  await Promise.all([
    transaction.objectStore("heads").delete(id),
    transaction.objectStore("entries").delete(entriesFrom(id, 0)),
    transaction.objectStore("checkpoints").delete(id),
    sweep(transaction),
    transaction.done,
  ]);
}

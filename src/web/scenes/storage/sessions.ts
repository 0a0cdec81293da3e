import { type Scene, type SceneFile, sceneFromData } from "../../../scenes.ts";
import { Store } from "../../app/store.ts";
import { savers } from "../../app/unsaved.ts";
import { readRecent } from "./checkpoints.ts";
import { eraseScene, type Head, markHead, readHeads } from "./database.ts";
import { askToPersist } from "./persistence.ts";
import { readScene, whereaboutsOf } from "./saves.ts";
import { Session } from "./session.ts";

// Sessions outlive their page, so that a scene that could not be saved is still there to export.
const sessions = new Map<string, Session>();
const otherTabs = new BroadcastChannel("fracas-scenes");

/** Counts the changes to what is stored, from this tab or another. */
export const storedChanges = new Store(0);
const noteChange = () => storedChanges.set(storedChanges.get() + 1);

function announce(id: string): void {
  otherTabs.postMessage(id);
  noteChange();
}

otherTabs.addEventListener("message", ({ data }) => {
  sessions.get(data)?.sync();
  noteChange();
});

// A tab that the browser had put to sleep may have missed messages.
document.addEventListener("visibilitychange", () => {
  for (const session of sessions.values()) session.sync();
});

const unsaved = () => [...sessions.values()].filter(({ hasUnsaved }) => hasUnsaved);

async function saveUnsaved(): Promise<boolean> {
  await Promise.all(unsaved().map((session) => session.sync()));
  return unsaved().length === 0;
}

savers.add(saveUnsaved);

addEventListener("beforeunload", (event) => {
  if (unsaved().length > 0) event.preventDefault();
});

function startSession(id: string, scene: Scene, head?: Head): Session {
  const session = new Session(id, scene, head, () => announce(id));
  sessions.set(id, session);
  return session;
}

/** Keeps a new scene, and gives its id. */
export function keepScene(scene: Scene): string {
  const id = Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
  startSession(id, scene).change(scene);
  askToPersist();
  return id;
}

async function readWhole(id: string) {
  const saved = await readScene(id);
  return saved && { head: saved.head, scene: sceneFromData(saved.file) };
}

/**
 * Undefined when there is no such campaign. Throws a refusal for one that is damaged or newer. The start of a long
 * log may still be unread: `whole` waits for it.
 */
export async function openSession(id: string): Promise<Session | undefined> {
  const found = sessions.has(id) ? undefined : ((await readRecent(id)) ?? (await readWhole(id)));
  const session = sessions.get(id) ?? (found && startSession(id, found.scene, found.head));
  // Another tab may have saved while the scene was being read.
  session?.sync();
  return session;
}

/** As it is, unchecked, so that even a campaign that can't be opened can be exported. */
export async function fileOf(id: string): Promise<SceneFile | undefined> {
  return ((await sessions.get(id)?.whole()) ?? (await readScene(id)))?.file;
}

export type Listed = Omit<Head, "revision" | "kept"> & { readonly unsaved?: boolean };

/** The latest first. `refused` tells that the browser gives no access to its storage. */
export async function listScenes(): Promise<{ scenes: Listed[]; refused: boolean }> {
  await saveUnsaved();
  const heads = await readHeads().catch(() => undefined);
  const inMemory = unsaved().map(({ id, scene }) => ({
    ...whereaboutsOf(scene.get()),
    ...{ id, file: scene.get().file, savedAt: Date.now(), unsaved: true },
  }));
  const stored = (heads ?? []).filter((head) => !inMemory.some(({ id }) => id === head.id));
  return { scenes: [...inMemory, ...stored].sort((a, b) => b.savedAt - a.savedAt), refused: !heads };
}

export async function mark(id: string, marks: Pick<Head, "deleted" | "exportedAt">): Promise<void> {
  await markHead(id, marks);
  sessions.get(id)?.sync();
  announce(id);
}

export async function eraseForGood(id: string): Promise<void> {
  sessions.delete(id);
  await eraseScene(id).finally(() => announce(id));
}

import { access, constants, copyFile, link, realpath, rename, stat, writeFile } from "node:fs/promises";
import {
  filePieces,
  inScene,
  openScene,
  type Progress,
  SCENE_LIMITS,
  type Scene,
  sceneFromData,
  withDeltas,
} from "../../scenes.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { errorCode, fileFailure, readBytes } from "../files.ts";
import { patiently } from "../patiently.ts";
import { refuseIfHosted } from "./hosted.ts";
import { foldJournal, type Journal, journalBytes, newDigest, readJournal } from "./journal.ts";
import { type Claim, lockLost, withLock } from "./lock.ts";

const say = {
  exists: phrase(
    "{path} already exists, and is left as it is; choose another name.",
    "{path} existe déjà, et reste tel quel ; choisissez un autre nom.",
  ),
  inFile: phrase("{path}: {cause}", "{path} : {cause}"),
};

export const alreadyExists = (path: string): Refusal => new Refusal("not-allowed", say.exists({ path }));

/** Not write-file-atomic, which takes a write cut short by a full disk for a whole one. */
async function fill({ handle }: Claim, scene: Scene): Promise<Written> {
  const digest = newDigest();
  function* digested() {
    for (const piece of filePieces(scene)) {
      digest.update(piece);
      yield piece;
    }
  }
  await writeFile(handle, digested());
  await handle.sync();
  const { size } = await handle.stat();
  await handle.close();
  return { digest: digest.digest("hex"), size, length: 0 };
}

/** The scene must hold all that the journal does, in its first `journalLength` bytes. */
export async function replaceFile(file: string, claim: Claim, scene: Scene, journalLength: number): Promise<Written> {
  // Some disks keep no owners or modes, only root may give a file away, and a hosted file may have been deleted.
  const old = await stat(file).catch(() => undefined);
  if (old) await claim.handle.chown(old.uid, old.gid).catch(() => {});
  if (old) await claim.handle.chmod(old.mode).catch(() => {});
  const written = await fill(claim, scene);
  await foldJournal(file, journalLength, written.digest, () =>
    patiently(() => rename(claim.path, file)).catch((error) => {
      throw errorCode(error) === "ENOENT" ? lockLost(file) : error;
    }),
  );
  return written;
}

/** A file's digest and size, and the `length` of its journal. */
export interface Written extends Pick<Journal, "length"> {
  readonly digest: string;
  readonly size: number;
}

export type OnDisk = Written & Pick<Journal, "receipts"> & { readonly scene: Scene };

function sceneIn(path: string, bytes: Buffer, { deltas }: Journal): Scene {
  try {
    const scene = openScene(bytes);
    return deltas.length > 0 ? sceneFromData(withDeltas(scene.file, deltas).file) : scene;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, say.inFile({ path, cause: error.wording(String) }));
  }
}

/** A file with what its journal adds. It gives back `known` if neither has changed. */
export async function readOnDisk(path: string, known?: OnDisk): Promise<OnDisk> {
  const file = await realpath(path).catch(() => path);
  const before = await journalBytes(file);
  const bytes = await readBytes(path, SCENE_LIMITS.fileBytes);
  // A host may have folded the journal in between, and what was read of it would then fit no file.
  const lines = before.length > 0 ? await journalBytes(file) : before;
  if (lines.length < before.length) return readOnDisk(path, known);
  const digest = newDigest().update(bytes).digest("hex");
  const journal = readJournal(file, lines, digest);
  if (digest === known?.digest && journal.length === known.length) return known;
  const { length, receipts } = journal;
  return { scene: sceneIn(path, bytes, journal), digest, size: bytes.length, length, receipts };
}

/** A scene's file. Every write is all or nothing. */
export class SceneStore {
  readonly path: string;
  readonly #title: string | undefined;
  #last: OnDisk | undefined;

  /** `title` is that of the scene to work on, if not the current one. */
  constructor(path: string, title?: string) {
    this.path = path;
    this.#title = title;
  }

  /** The same object for as long as the file is unchanged. */
  async read(): Promise<Scene> {
    this.#last = await readOnDisk(this.path, this.#last);
    return inScene(this.#last.scene, this.#title);
  }

  async create(scene: Scene): Promise<void> {
    const { path } = this;
    try {
      await withLock(path, async (claim) => {
        await fill(claim, scene);
        // Unlike a rename, both of these fail on a name that is taken. Memory sticks have no links.
        await link(claim.path, path).catch(() => copyFile(claim.path, path, constants.COPYFILE_EXCL));
      });
    } catch (error) {
      if (errorCode(error) === "EEXIST") throw alreadyExists(path);
      throw fileFailure(error, "write", path);
    }
  }

  /** Reads, changes and writes the scene, with no other command in between. */
  async change<P extends Progress>(step: (scene: Scene) => P): Promise<P> {
    const file = await realpath(this.path).catch((error) => {
      throw fileFailure(error, "read", this.path);
    });
    try {
      await access(file, constants.W_OK);
      return await withLock(file, async (claim) => {
        await refuseIfHosted(file);
        const before = await this.read();
        const progress = step(before);
        if (progress.scene !== before) await replaceFile(file, claim, progress.scene, this.#last?.length ?? 0);
        return progress;
      });
    } catch (error) {
      throw fileFailure(error, "write", this.path);
    }
  }
}

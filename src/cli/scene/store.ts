import { access, constants, copyFile, link, realpath, rename, stat, writeFile } from "node:fs/promises";
import { filePieces, openScene, type Progress, SCENE_LIMITS, type Scene } from "../../scenes.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { errorCode, fileFailure, readBytes } from "../files.ts";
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
async function fill({ handle }: Claim, scene: Scene): Promise<void> {
  await writeFile(handle, filePieces(scene));
  await handle.sync();
  await handle.close();
}

async function replace(file: string, claim: Claim, scene: Scene): Promise<void> {
  const { mode, uid, gid } = await stat(file);
  // Some disks keep no owners or modes, and only root may give a file away.
  await claim.handle.chown(uid, gid).catch(() => {});
  await claim.handle.chmod(mode).catch(() => {});
  await fill(claim, scene);
  await rename(claim.path, file).catch((error) => {
    throw errorCode(error) === "ENOENT" ? lockLost(file) : error;
  });
}

/** A scene's file. Every write is all or nothing. */
export class SceneStore {
  readonly path: string;
  #last: { bytes: Buffer; scene: Scene } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** The same object for as long as the file is unchanged. */
  async read(): Promise<Scene> {
    const bytes = await readBytes(this.path, SCENE_LIMITS.fileBytes);
    try {
      if (!this.#last?.bytes.equals(bytes)) this.#last = { bytes, scene: openScene(bytes) };
      return this.#last.scene;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal(error.code, say.inFile({ path: this.path, cause: error.wording() }));
    }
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
        const before = await this.read();
        const progress = step(before);
        if (progress.scene !== before) await replace(file, claim, progress.scene);
        return progress;
      });
    } catch (error) {
      throw fileFailure(error, "write", this.path);
    }
  }
}

import { constants, type FileHandle, open, readFile, realpath, rename, writeFile } from "node:fs/promises";
import * as z from "zod/mini";
import { type Picture, SCENE_LIMITS, type Scene } from "../../scenes.ts";
import { SECRET_SHAPE, type Seating } from "../../server/seating.ts";
import type { KeptTable, Played, Receipt, TableStore } from "../../server/store.ts";
import { checkFileSize } from "../../text/decode.ts";
import { LANGUAGES } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { SystemFault } from "../failure.ts";
import { causeOf, errorCode, fileFailure } from "../files.ts";
import { patiently } from "../patiently.ts";
import { markHosted, refuseIfHosted, unmarkHosted } from "../scene/hosted.ts";
import { journalOf, lineOf, syncFolderOf, trimJournal } from "../scene/journal.ts";
import { withLock } from "../scene/lock.ts";
import { keepPicture, keptPicture } from "../scene/picture-folder.ts";
import { readOnDisk, replaceFile, type Written } from "../scene/store.ts";

const say = {
  damagedSeats: phrase(
    "{path} is damaged. Delete it, and every seat gets a new link.",
    "{path} est endommagé. Supprimez-le : chaque place recevra un nouveau lien.",
  ),
  notSaved: phrase(
    "The host can't save: {cause}. Nothing has changed.",
    "L'hôte ne peut pas enregistrer : {cause}. Rien n'a changé.",
  ),
};

const secret = z.string().check(z.regex(SECRET_SHAPE));
const SEATS = z.object({
  master: secret,
  screen: secret,
  invite: secret,
  seats: z.array(z.object({ player: z.string(), secret })),
  paused: z.boolean(),
  channel: z.optional(
    z.object({ id: z.string(), url: z.string(), lang: z.enum(LANGUAGES), from: z.int(), stopped: z.boolean() }),
  ),
  receipts: z.array(z.tuple([z.string(), z.int()])),
});

/** Linux can write and flush in one call. Elsewhere that flag is missing, or doesn't reach the disk itself. */
const SYNCED = process.platform === "linux" ? constants.O_DSYNC : 0;

const seatsOf = (file: string) => `${file}.seats`;

async function readSeats(file: string): Promise<z.infer<typeof SEATS> | undefined> {
  try {
    return SEATS.parse(JSON.parse(await readFile(seatsOf(file), "utf8")));
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw errorCode(error) ? error : new Refusal("bad-file", say.damagedSeats({ path: seatsOf(file) }));
  }
}

/** For its owner's eyes only, and never half written. */
export async function writeSecret(path: string, text: string): Promise<void> {
  await writeFile(`${path}.new`, text, { mode: 0o600, flush: true });
  await patiently(() => rename(`${path}.new`, path));
  await syncFolderOf(path);
}

/** A campaign's file, with its journal, its seats and its pictures beside it. */
class HostedFile implements TableStore {
  readonly #path: string;
  readonly #file: string;
  #disk: Written;
  #seats: z.infer<typeof SEATS> | Seating | undefined;
  #progress: unknown;
  #journal: FileHandle | undefined;

  constructor(path: string, file: string, { digest, size, length }: Written, seats: Seating | undefined) {
    [this.#path, this.#file, this.#disk, this.#seats] = [path, file, { digest, size, length }, seats];
  }

  append(played: Played, before: Scene): Promise<void> {
    const line = lineOf(played);
    const total = () => this.#disk.size + this.#disk.length + Buffer.byteLength(line);
    return this.#writing(async () => {
      // What is acknowledged must fit in a file that can be opened again.
      if (total() > SCENE_LIMITS.fileBytes) await this.#fold(before);
      checkFileSize(total(), SCENE_LIMITS.fileBytes);
      await this.#write(Buffer.from(this.#disk.length === 0 ? lineOf({ after: this.#disk.digest }) + line : line));
    });
  }

  keepSeating(seating: Seating): Promise<void> {
    return this.#writing(() => this.#keepSeats(seating));
  }

  keepPicture(picture: Picture): Promise<void> {
    return this.#writing(async () => keepPicture(this.#path, picture));
  }

  picture(id: string): Promise<Picture> {
    return keptPicture(this.#path, id);
  }

  async posting(post: (progress: unknown) => Promise<unknown>): Promise<void> {
    const path = `${this.#file}.channel`;
    const kept =
      this.#progress ??
      (await readFile(path, "utf8")
        .then(JSON.parse)
        .catch(() => undefined));
    this.#progress = await post(kept);
    if (this.#progress !== kept) await writeSecret(path, JSON.stringify(this.#progress));
  }

  async close(scene: Scene, receipts: readonly Receipt[]): Promise<void> {
    try {
      if (this.#disk.length > 0) await this.#keepSeats({ receipts });
      await this.#fold(scene);
    } catch (error) {
      throw fileFailure(error, "write", this.#path);
    } finally {
      await unmarkHosted(this.#file);
    }
  }

  async #keepSeats(changes: object): Promise<void> {
    const seats = SEATS.parse({ receipts: [], ...this.#seats, ...changes });
    await writeSecret(seatsOf(this.#file), `${JSON.stringify(seats)}\n`);
    this.#seats = seats;
  }

  async #write(bytes: Buffer): Promise<void> {
    const { length } = this.#disk;
    const journal = this.#journal ?? (await this.#openJournal());
    try {
      for (let done = 0; done < bytes.length; )
        done += (await journal.write(bytes, done, bytes.length - done, length + done)).bytesWritten;
      if (!SYNCED) await journal.datasync();
    } catch (error) {
      // A line that was refused must not come back at the next start.
      await journal.truncate(length).catch(() => {});
      await this.#closeJournal();
      throw error;
    }
    this.#disk = { ...this.#disk, length: length + bytes.length };
  }

  async #openJournal(): Promise<FileHandle> {
    await trimJournal(this.#file, this.#disk.length);
    await syncFolderOf(this.#file);
    this.#journal = await open(journalOf(this.#file), constants.O_WRONLY | SYNCED);
    return this.#journal;
  }

  async #closeJournal(): Promise<void> {
    await this.#journal?.close().catch(() => {});
    this.#journal = undefined;
  }

  async #fold(scene: Scene): Promise<void> {
    await this.#closeJournal();
    const [file, { length }] = [this.#file, this.#disk];
    if (length > 0) this.#disk = await withLock(file, (claim) => replaceFile(file, claim, scene, length));
  }

  /** Seats are told the cause, such as a full disk, and not where the host keeps its files. */
  async #writing(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      const code = errorCode(error instanceof SystemFault ? error.cause : error);
      throw code === undefined ? error : new Refusal("unavailable", say.notSaved({ cause: causeOf(code) }));
    }
  }
}

/** Takes a file over, until its store is closed. */
export async function hostFile(path: string): Promise<KeptTable> {
  try {
    const file = await realpath(path);
    return await withLock(file, async () => {
      await refuseIfHosted(file);
      const [disk, seats] = [await readOnDisk(path), await readSeats(file)];
      await markHosted(file);
      const receipts = [...(seats?.receipts ?? []), ...disk.receipts];
      return { store: new HostedFile(path, file, disk, seats), scene: disk.scene, seating: seats, receipts };
    });
  } catch (error) {
    throw fileFailure(error, "read", path);
  }
}

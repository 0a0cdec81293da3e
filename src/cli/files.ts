import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { type Text, t } from "../text/language.ts";
import { own } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { SystemFault } from "./failure.ts";

const say = {
  read: phrase("Can't read {path}: {cause}.", "Impossible de lire {path} : {cause}."),
  write: phrase(
    "Can't write {path}: {cause}. Nothing has changed.",
    "Impossible d'écrire {path} : {cause}. Rien n'a changé.",
  ),
  tooLarge: phrase(
    "{path} is too large: the limit is {megabytes} MB.",
    "{path} est trop volumineux : la limite est de {megabytes} Mo.",
  ),
};

const NOT_THERE = t("there is no such file or folder", "ce fichier ou ce dossier n'existe pas");
const FORBIDDEN = t("permission is denied", "l'accès est refusé");
const FULL = t("the disk is full", "le disque est plein");

/** What users mend by giving another path. */
const WRONG_PATHS: Record<string, Text> = {
  ENOENT: NOT_THERE,
  ENOTDIR: NOT_THERE,
  EISDIR: t("it is a folder", "c'est un dossier"),
  ENAMETOOLONG: t("its name is too long", "son nom est trop long"),
  ELOOP: t("it is a link that leads back to itself", "c'est un lien qui tourne en rond"),
};

const FAULTS: Record<string, Text> = {
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
  EBUSY: t("another program is using it", "un autre programme l'utilise"),
  ENOSPC: FULL,
  EDQUOT: FULL,
  EROFS: t("the disk is read-only", "le disque est en lecture seule"),
  EFBIG: t("the system allows no file so large", "le système n'admet pas de fichier aussi gros"),
};

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : undefined;

export const causeOf = (code: string): Text | string => own(WRONG_PATHS, code) ?? own(FAULTS, code) ?? code;

/** Puts an error of the file system in the user's words. Any other error is given back as it is. */
export function fileFailure(error: unknown, action: "read" | "write", path: string): unknown {
  const code = errorCode(error);
  if (code === undefined) return error;
  const wrongPath = own(WRONG_PATHS, code);
  if (wrongPath) return new Refusal("bad-request", say[action]({ path, cause: wrongPath }));
  return new SystemFault(say[action]({ path, cause: causeOf(code) }), { cause: error });
}

/** A whole file, unless it is past the limit. */
export async function readBytes(path: string, limit: number): Promise<Buffer> {
  const tooLarge = () => new Refusal("too-large", say.tooLarge({ path, megabytes: Math.round(limit / 1e6) }));
  try {
    if ((await stat(path)).size > limit) throw tooLarge();
    // A pipe or a device states no size, so the reading is bounded too.
    const bytes = Buffer.concat(await createReadStream(path, { end: limit, highWaterMark: 1 << 20 }).toArray());
    if (bytes.length > limit) throw tooLarge();
    return bytes;
  } catch (error) {
    throw fileFailure(error, "read", path);
  }
}

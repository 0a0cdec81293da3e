import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Picture, readPicture, SCENE_LIMITS } from "../../scenes.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { fileFailure, readBytes } from "../files.ts";
import { patientlySync } from "../patiently.ts";

const altered = phrase(
  "{path} is no longer the picture that the scene was given.",
  "{path} n'est plus l'image que la scène avait reçue.",
);

/** Beside the scene's file, with each picture named after its content. */
const folderOf = (scenePath: string) => `${scenePath}.pictures`;

/** It doesn't wait, so that it can be done between a scene's change and its saving. */
export function keepPicture(scenePath: string, { id, bytes }: Picture): void {
  const path = join(folderOf(scenePath), id);
  const partial = `${path}.${process.pid}`;
  try {
    mkdirSync(folderOf(scenePath), { recursive: true });
    try {
      writeFileSync(partial, bytes, { flush: true });
      patientlySync(() => renameSync(partial, path));
    } finally {
      rmSync(partial, { force: true });
    }
  } catch (error) {
    throw fileFailure(error, "write", folderOf(scenePath));
  }
}

export async function keptPicture(scenePath: string, id: string): Promise<Picture> {
  const path = join(folderOf(scenePath), id);
  const picture = readPicture(await readBytes(path, SCENE_LIMITS.mapBytes));
  if (picture.id !== id) throw new Refusal("bad-file", altered({ path }));
  return picture;
}

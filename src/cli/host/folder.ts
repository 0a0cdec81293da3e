import { existsSync } from "node:fs";
import { mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { newSecret, SECRET_SHAPE } from "../../server/seating.ts";
import type { Shelf } from "../../server/store.ts";
import type { Tables } from "../../server/tables.ts";
import { foldCase } from "../../text/names.ts";
import { fileFailure } from "../files.ts";
import { keepPicture } from "../scene/picture-folder.ts";
import { SceneStore } from "../scene/store.ts";
import { hostFile, writeSecret } from "./hosted-file.ts";

const LONGEST_STEM = 40;

/** A title is a user's text, so only its letters and figures reach the name of a file. */
function freePath(folder: string, title: string): string {
  const words = foldCase(title).match(/[a-z\d]+/g) ?? [];
  const stem = `campaign-${words.join("-")}`.slice(0, LONGEST_STEM).replace(/-$/, "");
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}.json`);
    if (!["", ".journal", ".seats"].some((end) => existsSync(path + end))) return path;
  }
}

async function ownerOf(folder: string): Promise<string> {
  const path = join(folder, ".fracas-owner");
  const kept = (await readFile(path, "latin1").catch(() => "")).trim();
  if (SECRET_SHAPE.test(kept)) return kept;
  const secret = newSecret();
  await writeSecret(path, `${secret}\n`);
  return secret;
}

export const campaignsIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder))
    .filter((name) => /^[^.].*\.json$/i.test(name))
    .sort()
    .map((name) => join(folder, name));

/** The folder is made if need be. */
export async function folderShelf(folder: string, tables: Tables): Promise<Shelf> {
  const add: Shelf["add"] = async (scene, pictures) => {
    const path = freePath(folder, scene.file.title);
    for (const picture of pictures) keepPicture(path, picture);
    await new SceneStore(path).create(scene);
    return (await tables.open(await hostFile(path))).room.seating.master;
  };
  try {
    await mkdir(folder, { recursive: true });
    return { owner: await ownerOf(folder), add };
  } catch (error) {
    throw fileFailure(error, "write", folder);
  }
}

import { statSync } from "node:fs";
import { basename } from "node:path";
import { picturesOf } from "../../scenes.ts";
import type { Tables } from "../../server/tables.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { describeFailure, SystemFault } from "../failure.ts";
import { keptPicture } from "../scene/picture-folder.ts";
import { SceneStore } from "../scene/store.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { campaignsIn, folderShelf } from "./folder.ts";
import { hostFile } from "./hosted-file.ts";

const say = {
  leftOut: phrase("Left out: {cause}", "Laissé de côté : {cause}"),
  notPostgres: t(
    "The database's address must look like postgres://user:password@host/name.",
    "L'adresse de la base doit être de la forme postgres://utilisateur:motdepasse@hôte/nom.",
  ),
  unreachable: phrase("Can't use the database: {cause}.", "Impossible d'utiliser la base de données : {cause}."),
};

function isFile(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  return found ? !found.isDirectory() : /\.json$/i.test(path);
}

/** In a folder, one file that won't open doesn't keep the others from being played. */
async function eachCampaign(path: string, terminal: Terminal, open: (file: string) => Promise<unknown>) {
  if (isFile(path)) return void (await open(path));
  for (const file of await campaignsIn(path))
    await open(file).catch((error) => terminal.warn(say.leftOut({ cause: describeFailure(error) })));
}

export async function openFiles(tables: Tables, path: string, terminal: Terminal): Promise<void> {
  if (!isFile(path)) tables.shelf = await folderShelf(path, tables);
  await eachCampaign(path, terminal, async (file) => tables.open(await hostFile(file)));
}

/** The files at `path` are imported, unless they were before. No message quotes the address, which holds a password. */
export async function openPostgres(tables: Tables, url: string, path: string | undefined, terminal: Terminal) {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Refusal("bad-input", say.notPostgres, { field: "database" });
  const { openDatabase } = await import("../../server/postgres/database.ts");
  const database = await openDatabase(url, tables, (error) => terminal.warn(describeFailure(error))).catch((error) => {
    throw error instanceof Refusal ? error : new SystemFault(say.unreachable({ cause: error.message || error.code }));
  });
  tables.shelf = database;
  if (path === undefined) return;
  await eachCampaign(path, terminal, async (file) => {
    const scene = await new SceneStore(file).read();
    const pictures = await Promise.all(picturesOf(scene).map((id) => keptPicture(file, id)));
    // Its folder may differ from one machine to the next, and its seed tells it from another of the same name.
    await database.add(scene, pictures, `${basename(file)} ${scene.file.game} ${scene.file.seed}`);
  });
}

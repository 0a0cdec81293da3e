import { bundleOf, exportsIn, retitle, type Scene, sceneFromData, unpackScene } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, render, type Wording } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { language } from "../../app/language.ts";
import { download, exportOf, exportScene, stemOf } from "./files.ts";
import { browserShelf } from "./pictures.ts";
import { fileOf, keepScene, mark } from "./sessions.ts";

const words = {
  copy: phrase("{title} (copy)", "{title} (copie)"),
  all: t("Fracas campaigns", "Campagnes Fracas"),
  unopened: phrase("{name} was not opened. {cause}", "{name} n'a pas été ouvert. {cause}"),
  unexported: phrase("{title} is not in the export. {cause}", "{title} ne figure pas dans l'export. {cause}"),
};

/** Keeps a copy as a campaign of its own, and gives its id. */
export const keepCopy = (scene: Scene): string =>
  keepScene(retitle(scene, render(words.copy({ title: scene.file.title }), language.get())));

export async function duplicate(id: string): Promise<void> {
  const file = await fileOf(id);
  if (file) keepCopy(sceneFromData(file));
}

/** The export is made even when the storage can't take note of it. */
const noteExport = (id: string) => mark(id, { exportedAt: Date.now() }).catch(() => {});

export async function exportKept(id: string, scene?: Pick<Scene, "file">, shelf = browserShelf): Promise<void> {
  const file = scene?.file ?? (await fileOf(id));
  if (file && (await exportScene({ file }, shelf))) await noteExport(id);
}

/** One archive, which `importFile` reads back. It gives what it had to leave out, and why. */
export async function exportAll(ids: readonly string[]): Promise<Wording[]> {
  const exports: { id: string; name: string; content: Uint8Array }[] = [];
  const faults: Wording[] = [];
  for (const id of ids) {
    const file = await fileOf(id);
    if (!file) continue;
    try {
      const { ending, content } = await exportOf({ file });
      exports.push({ id, name: stemOf(file.title) + ending, content });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(words.unexported({ title: file.title, cause: error.wording() }));
    }
  }
  download(`${words.all[language.get()]} ${new Date().toLocaleDateString("sv")}`, ".zip", bundleOf(exports));
  await Promise.all(exports.map(({ id }) => noteExport(id)));
  return faults;
}

/** Keeps the campaign of a file, or each of those that `exportAll` wrote. */
export async function importFile(name: string, content: Uint8Array | Refusal) {
  const bundled = content instanceof Refusal ? content : attempt(() => exportsIn(content));
  const files = bundled instanceof Refusal ? [{ name, content: bundled }] : bundled;
  const [ids, faults] = [[] as string[], [] as Wording[]];
  for (const { name: member, content: bytes } of files.length > 0 ? files : [{ name, content }]) {
    const found = bytes instanceof Refusal ? bytes : attempt(() => unpackScene(bytes));
    if (found instanceof Refusal) faults.push(words.unopened({ name: member, cause: found.wording() }));
    else {
      await Promise.all(found.pictures.map(browserShelf.keep));
      ids.push(keepScene(found.scene));
    }
  }
  return { ids, faults };
}

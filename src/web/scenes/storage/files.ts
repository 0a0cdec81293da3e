import { packScene, picturesOf, type Scene, saveScene } from "../../../scenes.ts";
import { checkFileSize, toUtf8 } from "../../../text/decode.ts";
import { wordsOf } from "../../../text/names.ts";
import { Refusal } from "../../../text/refusal.ts";
import { toast } from "../../ui/toast.tsx";
import { browserShelf } from "./pictures.ts";

const LONGEST_STEM = 60;
const KEPT_FOR = 60_000;

export const stemOf = (title: string): string => wordsOf(title).join("-").slice(0, LONGEST_STEM) || "scene";

/** Saves a file named after a scene's title. `ending` is such as `-log.md`. */
export function download(title: string, ending: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.download = stemOf(title) + ending;
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/** A campaign that has pictures goes with them, in one archive. */
export async function exportOf(
  scene: Pick<Scene, "file">,
  shelf = browserShelf,
): Promise<{ ending: string; content: Uint8Array }> {
  const found = await Promise.all(picturesOf(scene).map(async (id) => ({ id, bytes: await shelf.bytesOf(id) })));
  const pictures = found.flatMap(({ id, bytes }) => (bytes ? { id, bytes } : []));
  return pictures.length > 0
    ? { ending: ".zip", content: packScene(scene, pictures) }
    : { ending: ".json", content: toUtf8(saveScene(scene)) };
}

/** Says whether it was done. */
export async function exportScene(scene: Pick<Scene, "file">, shelf = browserShelf): Promise<boolean> {
  try {
    const { ending, content } = await exportOf(scene, shelf);
    download(scene.file.title, ending, content);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.wording());
    return false;
  }
}

/** A file that is too large is refused before it is read. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  checkFileSize(file.size, limit);
  return new Uint8Array(await file.arrayBuffer());
}

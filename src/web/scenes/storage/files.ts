import { packScene, picturesOf, type Scene, saveScene } from "../../../scenes.ts";
import { checkFileSize } from "../../../text/decode.ts";
import { wordsOf } from "../../../text/names.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { toast } from "../../ui/toast.tsx";
import { bytesOfPicture } from "./pictures.ts";

const LONGEST_STEM = 60;
const KEPT_FOR = 60_000;

/** Saves a file named after a scene's title. `ending` is such as `-log.md`. */
export function download(title: string, ending: string, content: string | Uint8Array): void {
  const link = document.createElement("a");
  link.download = (wordsOf(title).join("-").slice(0, LONGEST_STEM) || "scene") + ending;
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

/** A scene that has pictures goes with them, in one archive. */
export async function exportScene(scene: Scene): Promise<void> {
  const found = await Promise.all(picturesOf(scene).map(async (id) => ({ id, bytes: await bytesOfPicture(id) })));
  const pictures = found.flatMap(({ id, bytes }) => (bytes ? { id, bytes } : []));
  const content = attempt(() => (pictures.length > 0 ? packScene(scene, pictures) : saveScene(scene)));
  if (content instanceof Refusal) toast(content.wording());
  else download(scene.file.title, pictures.length > 0 ? ".zip" : ".json", content);
}

/** A file that is too large is refused before it is read. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  checkFileSize(file.size, limit);
  return new Uint8Array(await file.arrayBuffer());
}

import { type Scene, saveScene } from "../../../scenes.ts";
import { checkFileSize } from "../../../text/decode.ts";
import { wordsOf } from "../../../text/names.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { toast } from "../../ui/toast.tsx";

const LONGEST_STEM = 60;
const KEPT_FOR = 60_000;

/** Saves a file named after a scene's title. `ending` is such as `-log.md`. */
export function download(title: string, ending: string, content: string): void {
  const link = document.createElement("a");
  link.download = (wordsOf(title).join("-").slice(0, LONGEST_STEM) || "scene") + ending;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR);
}

export function exportScene(scene: Scene): void {
  const text = attempt(() => saveScene(scene));
  if (text instanceof Refusal) toast(text.wording());
  else download(scene.file.title, ".json", text);
}

/** A file that is too large is refused before it is read. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  checkFileSize(file.size, limit);
  return new Uint8Array(await file.arrayBuffer());
}

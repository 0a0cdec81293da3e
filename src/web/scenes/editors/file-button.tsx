import { FolderOpen } from "lucide-react";
import type { ChangeEvent } from "react";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { bytesOf } from "../storage/files.ts";

const UNREADABLE = t("The file could not be read.", "Le fichier n'a pas pu être lu.");

export interface PickedFile {
  readonly name: string;
  readonly content: Uint8Array | Refusal;
}

interface Props {
  label: string;
  accept?: string;
  /** In bytes. */
  limit: number;
  onPick: (file: PickedFile) => void;
}

export function FileButton({ label, accept, limit, onPick }: Props) {
  async function read({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    const content = await bytesOf(file, limit).catch((error) =>
      error instanceof Refusal ? error : new Refusal("bad-file", UNREADABLE),
    );
    // So that the same file can be picked again, once mended.
    target.value = "";
    onPick({ name: file.name, content });
  }
  return (
    <label className="button file-button">
      <FolderOpen />
      {label}
      <input type="file" accept={accept} onChange={read} />
    </label>
  );
}

import { useState } from "react";
import { type Picture, SCENE_LIMITS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, type Wording } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { useSay } from "../../app/language.ts";
import { Notice } from "../../ui/notice.tsx";
import { blobOf } from "../storage/pictures.ts";
import { FileButton, type PickedFile } from "./file-button.tsx";

const words = {
  unused: phrase("{name} was not imported. {cause}", "{name} n'a pas été importé. {cause}"),
  undecodable: t(
    "The browser can't decode the picture: it is damaged, or too large for this device.",
    "Le navigateur ne parvient pas à décoder l'image : elle est endommagée, ou trop grande pour cet appareil.",
  ),
};

/** A picture may be well formed, and still hold nothing that can be shown. */
export async function checkDecodes(picture: Picture): Promise<void> {
  try {
    (await createImageBitmap(blobOf(picture))).close();
  } catch {
    throw new Refusal("bad-file", words.undecodable);
  }
}

const reveal = (notice: HTMLElement | null) => void notice?.scrollIntoView({ block: "nearest" });

interface Props {
  label: string;
  accept?: string;
  /** It may throw its refusal, or give it. */
  onPick(bytes: Uint8Array, name: string): Promise<Refusal | undefined>;
}

/** Takes a picture or a map. A refusal stays under the button until another file is picked. */
export function PictureButton({ onPick, ...button }: Props) {
  const say = useSay();
  const [fault, setFault] = useState<Wording>();

  async function take({ name, content }: PickedFile): Promise<void> {
    setFault(undefined);
    try {
      const refusal = content instanceof Refusal ? content : await onPick(content, name);
      if (refusal) throw refusal;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(words.unused({ name, cause: error.wording() }));
    }
  }

  return (
    <>
      <FileButton {...button} limit={SCENE_LIMITS.mapBytes} onPick={take} />
      {fault && (
        <div className="file-fault" ref={reveal}>
          <Notice tone="error">{say(fault)}</Notice>
        </div>
      )}
    </>
  );
}

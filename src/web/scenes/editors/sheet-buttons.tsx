import { Copy, Eye, EyeOff, ImageOff, MapPin, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { readerOf, readPicture, valuesOn } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { NAME } from "./add-dialog.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { checkDecodes, PictureButton } from "./picture-button.tsx";

const words = {
  place: t("Place", "Placer"),
  hide: t("Hide", "Cacher"),
  reveal: t("Reveal", "Révéler"),
  rename: t("Rename", "Renommer"),
  copy: t("Duplicate", "Dupliquer"),
  portrait: t("Portrait", "Portrait"),
  noPortrait: t("No portrait", "Sans portrait"),
  remove: t("Remove", "Retirer"),
};

const RENAMING = { name: NAME };

export function SheetButtons({ piece: { name, token, sheet, follows, isWall, portrait } }: { piece: Piece }) {
  const say = useSay();
  const { seat, scene, change, edit, place, focusOn } = useTable();
  const [renaming, setRenaming] = useState(false);

  async function rename(values: RawValues) {
    const to = String(values.name).trim();
    const refusal = to === name ? undefined : await edit({ type: "rename", name, to });
    if (!refusal) focusOn({ panel: "play", actor: to });
    return refusal;
  }

  async function duplicate(): Promise<void> {
    const { kind } = sheet;
    const left = ["x", "y", scene.kit.link(kind, "pilot")?.field];
    const fields = Object.fromEntries(
      Object.entries(valuesOn(sheet)).filter(([field]) => !left.includes(field) && !follows[field]),
    );
    const stem = name.replace(/ \d+$/, "");
    let number = 2;
    while (readerOf(scene).lookUp(`${stem} ${number}`)) number++;
    const copy = `${stem} ${number}`;
    const refusal = await edit({ type: "add", name: copy, kind, fields });
    if (refusal) return toast(refusal.wording());
    focusOn({ panel: "play", actor: copy });
    if (token && !readerOf(scene).related(sheet, "carrier")) place(copy);
  }

  async function portray(bytes: Uint8Array) {
    const picture = readPicture(bytes);
    await checkDecodes(picture);
    await seat.pictures.keep(picture);
    return edit({ type: "set", name: sheet.id, fields: { portrait: picture.id } });
  }

  return (
    <div className="tools">
      {token && (
        <Button icon={MapPin} onPress={() => place(name)}>
          {say(words.place)}
        </Button>
      )}
      <Button
        icon={sheet.hidden ? Eye : EyeOff}
        onPress={() => change({ type: "set", name, fields: { hidden: !sheet.hidden } })}
      >
        {say(sheet.hidden ? words.reveal : words.hide)}
      </Button>
      <Button icon={Pencil} onPress={() => setRenaming(true)}>
        {say(words.rename)}
      </Button>
      <Button icon={Copy} onPress={duplicate}>
        {say(words.copy)}
      </Button>
      <Button icon={Trash2} onPress={() => change({ type: "remove", name })}>
        {say(words.remove)}
      </Button>
      {portrait && (
        <Button icon={ImageOff} onPress={() => change({ type: "set", name, fields: { portrait: null } })}>
          {say(words.noPortrait)}
        </Button>
      )}
      {token && !isWall && (
        <PictureButton label={say(words.portrait)} accept="image/png,image/jpeg,image/webp" onPick={portray} />
      )}
      {renaming && (
        <FormDialog
          title={say(words.rename)}
          submit={say(words.rename)}
          fields={RENAMING}
          initial={{ name }}
          onSubmit={rename}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}

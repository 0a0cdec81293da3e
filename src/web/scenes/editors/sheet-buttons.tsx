import { BookmarkPlus, Copy, Eye, EyeOff, ImageOff, MapPin, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { readPicture } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { NAME } from "./add-dialog.tsx";
import { addAndPlace } from "./adding.ts";
import { FormDialog } from "./form-dialog.tsx";
import { checkDecodes, PictureButton } from "./picture-button.tsx";

const words = {
  place: t("Place", "Placer"),
  hide: t("Hide", "Cacher"),
  reveal: t("Reveal", "Révéler"),
  rename: t("Rename", "Renommer"),
  copy: t("Duplicate", "Dupliquer"),
  keep: t("Keep as a model", "Garder comme modèle"),
  kept: phrase(
    "{name} is now among your models, under Add.",
    "{name} figure désormais parmi vos modèles, sous « Ajouter ».",
  ),
  portrait: t("Portrait", "Portrait"),
  noPortrait: t("No portrait", "Sans portrait"),
  remove: t("Remove", "Retirer"),
};

const RENAMING = { name: NAME };

export function SheetButtons({ piece: { name, token, sheet, isWall, portrait } }: { piece: Piece }) {
  const say = useSay();
  const table = useTable();
  const { seat, change, edit, place, focusOn } = table;
  const [renaming, setRenaming] = useState(false);

  async function rename(values: RawValues) {
    const to = String(values.name).trim();
    const refusal = to === name ? undefined : await edit({ type: "rename", name, to });
    if (!refusal) focusOn({ panel: "play", actor: to });
    return refusal;
  }

  async function duplicate(): Promise<void> {
    const refusal = await addAndPlace(table, { type: "add", name, from: sheet.id });
    if (refusal) toast(refusal.wording());
  }

  async function keep(): Promise<void> {
    const as = name.replace(/ \d+$/, "");
    const refusal = await edit({ type: "keep-model", name: sheet.id, as });
    toast(refusal?.wording() ?? words.kept({ name: as }));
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
      {!isWall && (
        <Button icon={BookmarkPlus} onPress={keep}>
          {say(words.keep)}
        </Button>
      )}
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

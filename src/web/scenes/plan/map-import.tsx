import { ImageOff } from "lucide-react";
import { useState } from "react";
import type { Fields } from "../../../engine/fields/field.ts";
import { flag } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { backdropOf, MAP_FIELDS, readerOf, readMap } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, type Wording } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { FormDialog } from "../editors/form-dialog.tsx";
import { checkDecodes, PictureButton } from "../editors/picture-button.tsx";
import { usePictureAddress } from "../map/shelf.ts";
import { useTable } from "../table/table.ts";
import { materialFields } from "./material.ts";

const words = {
  title: t("Picture", "Image de fond"),
  pick: t("Import a map or a picture", "Importer une carte ou une image"),
  formats: t(
    "Universal VTT (.dd2vtt, .uvtt, .df2vtt), PNG, JPEG or WebP.",
    "Universal VTT (.dd2vtt, .uvtt, .df2vtt), PNG, JPEG ou WebP.",
  ),
  holds: phrase(
    "It has {walls|# wall|# walls} and {doors|# door|# doors}.",
    "Cette carte compte {walls|# mur|# murs} et {doors|# porte|# portes}.",
  ),
  import: t("Import", "Importer"),
  remove: t("Remove the picture", "Retirer l'image"),
  missing: t(
    "The picture didn't come with this scene. Open an export that holds its pictures, and it will be back.",
    "L'image n'accompagnait pas cette scène. Ouvrez un export qui contient ses images, et elle reviendra.",
  ),
};

const FURNITURE = flag(t("Furniture too", "Les meubles aussi"))
  .prominent()
  .explained(
    t("Pillars and the like then stop sight and shots.", "Meubles et piliers arrêtent alors la vue et les tirs."),
  );

type Found = ReturnType<typeof readMap>;

interface Asking {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly fields: Fields;
  readonly summary: Wording;
}

export function MapImport() {
  const [say, lang] = [useSay(), useLang()];
  const { seat, scene, plan, edit, change } = useTable();
  const { kit } = scene;
  const [asking, setAsking] = useState<Asking>();
  const backdrop = backdropOf(scene);
  const isMissing = usePictureAddress(backdrop?.picture) === null;

  async function lay({ action, picture }: Found): Promise<Refusal | undefined> {
    if (picture) await seat.pictures.keep(picture);
    // A game with no walls still has a use for a map's picture.
    const refusal = await edit(kit.wallKind || !picture ? action : { type: "map", backdrop: action.backdrop });
    if (refusal) return refusal;
    plan.frame();
    // A plain picture has yet to be scaled.
    if (!action.walls) plan.take("ruler");
    return undefined;
  }

  async function look(bytes: Uint8Array, name: string): Promise<Refusal | undefined> {
    const found = readMap(bytes, kit.play.grid ? { square: 1 } : {});
    if (found.picture) await checkDecodes(found.picture);
    const { walls, doors = [] } = found.action;
    if (!walls || !kit.wallKind) return lay(found);
    const fields = {
      square: MAP_FIELDS.square.prominent(),
      ...(walls.length > 0 && materialFields(kit)),
      furniture: FURNITURE,
    };
    setAsking({ name, bytes, fields, summary: words.holds({ walls: walls.length, doors: doors.length }) });
    return undefined;
  }

  async function confirm(bytes: Uint8Array, { square, furniture, ...fields }: RawValues) {
    const options = { square: square as number | undefined, furniture: furniture === true, fields, lang };
    const found = attempt(() => readMap(bytes, options));
    return found instanceof Refusal ? found : lay(found);
  }

  return (
    <section className="stack tight">
      <h2 className="eyebrow">{say(words.title)}</h2>
      {isMissing && <Notice tone="warning">{say(words.missing)}</Notice>}
      <div className="tools">
        <PictureButton label={say(words.pick)} onPick={look} />
        {backdrop && (
          <Button icon={ImageOff} onPress={() => change({ type: "backdrop", backdrop: null })}>
            {say(words.remove)}
          </Button>
        )}
      </div>
      <p className="hint">{say(words.formats)}</p>
      {asking && (
        <FormDialog
          title={asking.name}
          submit={say(words.import)}
          fields={asking.fields}
          initial={kit.wallKind?.wall.presets?.wall ?? {}}
          homebrew={readerOf(scene).homebrew}
          onSubmit={(values) => confirm(asking.bytes, values)}
          onClose={() => setAsking(undefined)}
        >
          <p>{say(asking.summary)}</p>
        </FormDialog>
      )}
    </section>
  );
}

import { useMemo, useState } from "react";
import { text } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { LONGEST_NAME } from "../../../engine/play/kind.ts";
import { readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { LabelledSelect } from "../../ui/controls.tsx";
import { useTable } from "../table/table.ts";
import { FormDialog } from "./form-dialog.tsx";
import { sheetFields } from "./sheet-fields.ts";

export const NAME = text(t("Name", "Nom"), LONGEST_NAME);

const words = {
  title: t("New sheet", "Nouvelle fiche"),
  kind: t("Kind", "Type"),
  add: t("Add", "Ajouter"),
};

/** Adds an entity, then asks for its place on the map. */
export function AddDialog({ startKind, onClose }: { startKind?: string; onClose: () => void }) {
  const say = useSay();
  const { seat, scene, edit, focusOn, place } = useTable();
  const { kinds } = scene.kit.play;
  const [kindId, setKindId] = useState(startKind ?? kinds[0]?.id ?? "");
  const kind = scene.kit.kind(kindId);
  const fields = useMemo(() => ({ name: NAME, ...sheetFields(kind, readerOf(scene).sheets) }), [kind, scene]);

  async function add({ name, ...values }: RawValues) {
    const refusal = await edit({ type: "add", name: String(name), kind: kind.id, fields: values });
    if (refusal || !kind.token) return refusal;
    const stage = readerOf(seat.view.get().scene);
    const sheet = stage.named(String(name));
    // Closed at once, or the dialog would keep the focus from the map.
    onClose();
    focusOn({ panel: "play", actor: sheet.name });
    if (!stage.placeOf(sheet)) place(sheet.name);
    return undefined;
  }

  return (
    <FormDialog
      title={say(words.title)}
      submit={say(words.add)}
      fields={fields}
      homebrew={readerOf(scene).homebrew}
      leads={(name, field) => field.isProminent || name === "aboard"}
      onSubmit={add}
      onClose={onClose}
    >
      <LabelledSelect
        label={say(words.kind)}
        options={kinds.map(({ id, title }) => ({ value: id, label: say(title) }))}
        value={kindId}
        onChange={setKindId}
      />
    </FormDialog>
  );
}

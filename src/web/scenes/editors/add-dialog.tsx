import { useMemo, useState } from "react";
import { text } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { essentialsOf, LONGEST_NAME } from "../../../engine/play/kind.ts";
import { readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { LabelledSelect } from "../../ui/controls.tsx";
import { useTable } from "../table/table.ts";
import { addAndPlace } from "./adding.ts";
import { FormDialog } from "./form-dialog.tsx";
import { ModelList } from "./model-list.tsx";
import { sheetFields } from "./sheet-fields.ts";

export const NAME = text(t("Name", "Nom"), LONGEST_NAME);

const words = {
  title: t("New sheet", "Nouvelle fiche"),
  kind: t("Kind", "Type"),
  add: t("Add", "Ajouter"),
};

interface Props {
  startKind?: string;
  /** Proposed for a sheet that can have one. */
  owner?: string | undefined;
  onClose: () => void;
}

/** Adds from a model or a form, then asks for a place on the map. */
export function AddDialog({ startKind, owner, onClose }: Props) {
  const say = useSay();
  const table = useTable();
  const { scene } = table;
  const { kinds } = scene.kit.play;
  const [kindId, setKindId] = useState(startKind ?? kinds[0]?.id ?? "");
  const kind = scene.kit.kind(kindId);
  const fields = useMemo(() => ({ name: NAME, ...sheetFields(kind, readerOf(scene).sheets) }), [kind, scene]);

  // Closed at once, or the dialog would keep the focus from the map.
  const add = ({ name, ...values }: RawValues) =>
    addAndPlace(table, { type: "add", name: String(name), kind: kind.id, fields: values }, onClose);

  return (
    <FormDialog
      title={say(words.title)}
      submit={say(words.add)}
      fields={fields}
      initial={{ owner }}
      homebrew={readerOf(scene).homebrew}
      leads={(name) => name === "name" || essentialsOf(kind).includes(name)}
      onSubmit={add}
      onClose={onClose}
    >
      <ModelList kind={startKind} onAdded={onClose} />
      <LabelledSelect
        label={say(words.kind)}
        options={kinds.map(({ id, title }) => ({ value: id, label: say(title) }))}
        value={kindId}
        onChange={setKindId}
      />
    </FormDialog>
  );
}

import { Copy, Eye, EyeOff, MapPin, Pencil, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { Field } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { readerOf, SCENE_LIMITS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { NAME } from "./add-dialog.tsx";
import { FormDialog } from "./form-dialog.tsx";
import { LiveForm } from "./live-form.tsx";
import { sheetFields } from "./sheet-fields.ts";

const words = {
  sheet: t("Sheet", "Fiche"),
  place: t("Place", "Placer"),
  hide: t("Hide", "Cacher"),
  reveal: t("Reveal", "Révéler"),
  rename: t("Rename", "Renommer"),
  copy: t("Duplicate", "Dupliquer"),
  remove: t("Remove", "Retirer"),
  note: t("Note for the next change", "Note pour la prochaine correction"),
};

const RENAMING = { name: NAME };
/** The map and the buttons see to these. */
const SET_ELSEWHERE = ["x", "y", "heading", "notes", "hidden"];

function SheetButtons({ piece: { name, token, sheet } }: { piece: Piece }) {
  const say = useSay();
  const { scene, change, edit, place, focusOn } = useTable();
  const [renaming, setRenaming] = useState(false);

  function rename(values: RawValues) {
    const to = String(values.name).trim();
    const refusal = to === name ? undefined : edit({ type: "rename", name, to });
    if (!refusal) focusOn({ panel: "play", actor: to });
    return refusal;
  }

  function duplicate(): void {
    const { id: __, name: _, kind, x, y, driver, ...fields } = sheet;
    const stem = name.replace(/ \d+$/, "");
    let number = 2;
    while (readerOf(scene).lookUp(`${stem} ${number}`)) number++;
    const copy = `${stem} ${number}`;
    change({ type: "add", name: copy, kind, fields });
    focusOn({ panel: "play", actor: copy });
    if (token && sheet.aboard === undefined) place(copy);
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

/** An entity's sheet, edited in place. Each change is an override in the log. */
export function SheetEditor({ piece }: { piece: Piece }) {
  const say = useSay();
  const { scene, pieces, edit } = useTable();
  const { name, sheet } = piece;
  const kind = scene.kit.kind(sheet.kind);
  const fields = useMemo(() => sheetFields(kind, pieces), [kind, pieces]);
  const [note, setNote] = useState("");

  // Settled when the sheet opens, so that a field doesn't move while it is edited.
  const [opening] = useState(sheet);
  const leads = (field: string, { isProminent, fallback }: Field) =>
    !SET_ELSEWHERE.includes(field) && (isProminent || (opening[field] !== undefined && opening[field] !== fallback));

  function override(changes: RawValues) {
    const refusal = edit({ type: "set", name, fields: changes, corrects: true, note });
    if (!refusal) setNote("");
    return refusal;
  }

  return (
    <section className="sheet stack" aria-label={say(words.sheet)}>
      <h3 className="eyebrow">{say(words.sheet)}</h3>
      <SheetButtons piece={piece} />
      <input
        className="box note"
        aria-label={say(words.note)}
        placeholder={say(words.note)}
        maxLength={SCENE_LIMITS.noteLength}
        value={note}
        onChange={(event) => setNote(event.target.value)}
      />
      <LiveForm fields={fields} values={sheet} leads={leads} onChange={override} />
    </section>
  );
}

import { useMemo, useState } from "react";
import type { Fields } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { essentialsOf } from "../../../engine/play/kind.ts";
import { entriesOf, type Follows, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, renderBoth } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { NOTE, noting } from "../log/entry-note.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { LiveForm } from "./live-form.tsx";
import { SheetButtons } from "./sheet-buttons.tsx";
import { sheetFields } from "./sheet-fields.ts";

const words = {
  sheet: t("Sheet", "Fiche"),
  note: phrase("Note on its last change (entry {number})", "Note sur son dernier changement (entrée {number})"),
  follows: phrase("{label} (automatic)", "{label} (automatique)"),
  overridden: phrase("{label} (overridden)", "{label} (valeur imposée)"),
};

const PLAYED: readonly unknown[] = ["person", "ship"];

const withOrigins = (fields: Fields, follows: Follows): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => {
      const origin = follows[name] ? words.follows : words.overridden;
      return [name, name in follows ? field.labelled(renderBoth(origin({ label: field.label }))) : field];
    }),
  );

/** A note goes on a change that has been made, so it can never land on a later one. */
function LastChangeNote({ id }: { id: number }) {
  const { scene, edit } = useTable();
  const entries = entriesOf(scene);
  // Another tab may change the sheet while the note is being typed.
  const [begun, setBegun] = useState<number>();
  const last = 1 + entries.findLastIndex(({ changes }) => changes.some((one) => "id" in one && one.id === id));
  const number = begun ?? last;
  const fields = useMemo(() => ({ note: NOTE.labelled(renderBoth(words.note({ number }))) }), [number]);
  if (number === 0) return null;
  return (
    <fieldset onInput={() => setBegun(number)} onBlur={() => setBegun(undefined)}>
      <LiveForm
        id={`note.${id}`}
        fields={fields}
        values={{ note: entries[number - 1]?.note }}
        leads={() => true}
        onChange={(values) => edit(noting(number, values))}
      />
    </fieldset>
  );
}

/** An entity's sheet, edited in place. Each change is an override in the log. */
export function SheetEditor({ piece }: { piece: Piece }) {
  const say = useSay();
  const { scene, edit } = useTable();
  const { sheet, gauges, follows } = piece;
  const kind = scene.kit.kind(sheet.kind);
  const fields = useMemo(() => withOrigins(sheetFields(kind, readerOf(scene).sheets), follows), [kind, scene, follows]);

  const leads = (field: string) =>
    essentialsOf(kind).includes(field) || (field === "player" && PLAYED.includes(kind.token));

  return (
    <section className="sheet stack" aria-label={say(words.sheet)}>
      <h3 className="eyebrow">{say(words.sheet)}</h3>
      <SheetButtons piece={piece} />
      <LiveForm
        id={`sheet.${sheet.id}`}
        fields={fields}
        values={sheet}
        implied={Object.fromEntries(gauges.map(({ of, full }) => [of, full]))}
        leads={leads}
        onChange={(changes: RawValues) => edit({ type: "set", name: sheet.id, fields: changes, corrects: true })}
      />
      <LastChangeNote id={sheet.id} />
    </section>
  );
}

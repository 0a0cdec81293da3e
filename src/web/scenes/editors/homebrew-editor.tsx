import { Pencil, Plus, Trash2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { type HomebrewTable, homebrewColumns, readHomebrewRow } from "../../../engine/homebrew.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";
import { FormDialog } from "./form-dialog.tsx";
import { describeValues } from "./import-rows.tsx";
import { SheetImport } from "./sheet-import.tsx";

const words = {
  add: t("Add a row", "Ajouter une ligne"),
  import: t("Import rows", "Importer des lignes"),
  save: t("Save", "Enregistrer"),
  edit: phrase("Edit: {name}", "Modifier : {name}"),
  remove: phrase("Remove: {name}", "Retirer : {name}"),
  taken: t("another homebrew row has this name.", "un autre ajout maison porte ce nom."),
};

/** The scene's own rows of one table. */
export function HomebrewEditor({ table }: { table: HomebrewTable }) {
  const [say, lang] = [useSay(), useLang()];
  const { view, edit, change } = useTable();
  const [edited, setEdited] = useState<RawValues>();
  const columns = useMemo(() => homebrewColumns(table), [table]);

  async function save(row: RawValues) {
    // Read alone first, so that a fault stands beside its field.
    const item = attempt(() => readHomebrewRow(table, row));
    if (item instanceof Refusal) return item;
    const refusal = await edit(
      edited?.name === undefined
        ? { type: "homebrew", table: table.name, rows: [row] }
        : { type: "rename-homebrew", table: table.name, name: String(edited.name), to: item.id, row },
    );
    return refusal?.field === "replace" ? new Refusal("bad-input", words.taken, { field: "name" }) : refusal;
  }

  return (
    <section className="stack tight" aria-label={say(table.title)}>
      <h3>{say(table.title)}</h3>
      <ul className="rows">
        {view.homebrew[table.name]?.map((row) => {
          const name = String(row.name);
          return (
            <li key={name}>
              <div>
                <b>{name}</b>
                <p className="hint">{describeValues(columns, row, lang)}</p>
              </div>
              <IconButton icon={Pencil} label={say(words.edit({ name }))} onPress={() => setEdited(row)} />
              <IconButton
                icon={Trash2}
                label={say(words.remove({ name }))}
                onPress={() => change({ type: "remove-homebrew", table: table.name, name })}
              />
            </li>
          );
        })}
      </ul>
      <div className="tools">
        <Button icon={Plus} onPress={() => setEdited({})}>
          {say(words.add)}
        </Button>
        <SheetImport label={say(words.import)} table={table.name} />
      </div>
      {edited && (
        <FormDialog
          title={say(table.title)}
          submit={say(words.save)}
          fields={columns}
          initial={edited}
          leads={() => true}
          onSubmit={save}
          onClose={() => setEdited(undefined)}
        />
      )}
    </section>
  );
}

import { useMemo, useState } from "react";
import { formatValue } from "../../../engine/display.ts";
import type { Fields } from "../../../engine/fields/field.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { homebrewColumns, homebrewTable } from "../../../engine/homebrew.ts";
import { previewSheet, SCENE_LIMITS, type SheetPreview } from "../../../scenes.ts";
import { type Lang, t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { useTable } from "../table/table.ts";
import { FileButton, type PickedFile } from "./file-button.tsx";

const words = {
  import: phrase("Import {count|# row|# rows}", "Importer {count|# ligne|# lignes}"),
  imported: phrase("{count|# row|# rows} imported.", "{count|# ligne importée|# lignes importées}."),
  faults: t(
    "Nothing can be imported until the file is mended:",
    "Rien ne peut être importé tant que le fichier n'est pas corrigé :",
  ),
  replace: phrase(
    "Update {count|the one|the # rows} already in the scene",
    "Mettre à jour {count|la ligne|les # lignes} déjà dans la scène",
  ),
  exists: t("already there", "déjà là"),
  row: phrase("row {row}", "ligne {row}"),
  more: phrase("and {count} more", "et {count} de plus"),
};

const MOST_SHOWN = 100;

/** A row's values on one line. */
export const describeValues = (fields: Fields, values: RawValues, lang: Lang): string =>
  Object.entries(fields)
    .filter(([name]) => name !== "name" && values[name] !== undefined)
    .map(([name, { label, shape }]) => `${label[lang]} ${formatValue(shape, values[name], lang)}`)
    .join(" · ");

function Rows({ rows, table }: { rows: SheetPreview["rows"]; table: string | undefined }) {
  const [say, lang] = [useSay(), useLang()];
  const { kit } = useTable().scene;
  const columns = table === undefined ? {} : homebrewColumns(homebrewTable(kit.play.game, table));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long preview must scroll by keyboard
    <ul className="rows" tabIndex={0}>
      {rows.slice(0, MOST_SHOWN).map(({ row, name, kind, fields, exists }) => (
        <li key={row}>
          <div>
            <b>{name}</b>{" "}
            <span className="hint">
              {kind && `${say(kit.kind(kind).title)}, `}
              {say(words.row({ row }))}
            </span>
            {exists && <span className="count">{say(words.exists)}</span>}
            <p className="hint">{describeValues(kind ? kit.kind(kind).fields : columns, fields, lang)}</p>
          </div>
        </li>
      ))}
      {rows.length > MOST_SHOWN && <li>{say(words.more({ count: rows.length - MOST_SHOWN }))}</li>}
    </ul>
  );
}

function ImportDialog({ file, table, onClose }: { file: PickedFile; table: string | undefined; onClose: () => void }) {
  const say = useSay();
  const { scene, edit } = useTable();
  const [replace, setReplace] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const preview = useMemo(() => {
    const { name: fileName, content } = file;
    return content instanceof Refusal
      ? content
      : attempt(() => previewSheet(scene, content, { fileName, table, replace }));
  }, [scene, file, table, replace]);

  if (preview instanceof Refusal) {
    return (
      <Dialog title={file.name} onClose={onClose}>
        <Notice tone="error">{say(preview.wording())}</Notice>
      </Dialog>
    );
  }
  const { rows, problems, action } = preview;
  const existing = rows.filter(({ exists }) => exists).length;
  const run = async () => {
    const refused = await edit(action);
    if (refused) return setRefusal(refused);
    toast(words.imported({ count: rows.length }));
    onClose();
  };
  const footer = (
    <Button variant="primary" isDisabled={problems.length > 0 || (existing > 0 && !replace)} onPress={run}>
      {say(words.import({ count: rows.length }))}
    </Button>
  );
  return (
    <Dialog title={file.name} onClose={onClose} footer={footer}>
      {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
      {problems.length > 0 && (
        <Notice tone="error">
          <b>{say(words.faults)}</b>
          {[...problems.slice(0, MOST_SHOWN).entries()].map(([place, { text }]) => (
            <p key={place}>{say(text)}</p>
          ))}
          {problems.length > MOST_SHOWN && say(words.more({ count: problems.length - MOST_SHOWN }))}
        </Notice>
      )}
      {existing > 0 && (
        <label className="labelled-switch">
          <input
            type="checkbox"
            className="switch"
            checked={replace}
            onChange={(event) => setReplace(event.target.checked)}
          />
          {say(words.replace({ count: existing }))}
        </label>
      )}
      <Rows rows={rows} table={table} />
    </Dialog>
  );
}

/** Imports entities, or the rows of a homebrew table, after a preview. */
export function SheetImport({ label, table }: { label: string; table?: string }) {
  const [file, setFile] = useState<PickedFile>();
  return (
    <>
      <FileButton
        label={label}
        accept=".csv,.tsv,.txt,.json,.yaml,.yml"
        limit={SCENE_LIMITS.sheetBytes}
        onPick={setFile}
      />
      {file && <ImportDialog file={file} table={table} onClose={() => setFile(undefined)} />}
    </>
  );
}

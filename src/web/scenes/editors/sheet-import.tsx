import { useMemo, useState } from "react";
import { type ImportOptions, previewSheet, SCENE_LIMITS } from "../../../scenes.ts";
import { ENCODING_NAMES, ENCODINGS } from "../../../text/encodings.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { quote } from "../../../text/quote.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { LabelledSelect } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { useTable } from "../table/table.ts";
import { FileButton, type PickedFile } from "./file-button.tsx";
import { AND_MORE, MOST_SHOWN, Rows } from "./import-rows.tsx";

const words = {
  import: phrase("Import {count|# row|# rows}", "Importer {count|# ligne|# lignes}"),
  imported: phrase("{count|# row|# rows} imported.", "{count|# ligne importée|# lignes importées}."),
  faults: t(
    "Nothing can be imported while these faults stand:",
    "Rien ne peut être importé tant qu'il reste ces erreurs :",
  ),
  replace: phrase(
    "Update {count|the one|the # rows} already in the scene",
    "Mettre à jour {count|la ligne|les # lignes} déjà dans la scène",
  ),
  skip: phrase(
    "Leave out {count|the column|the columns} {columns}",
    "Laisser de côté {count|la colonne|les colonnes} {columns}",
  ),
  kind: t("What are the rows that give no kind?", "De quel type sont les lignes qui n'en indiquent pas ?"),
  encoding: t("Encoding, if the accents look wrong", "Encodage, si les accents sont faux"),
};

function Choice({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean | undefined;
  onChange(isOn: boolean): void;
}) {
  return (
    <label className="labelled-switch">
      <input
        type="checkbox"
        className="switch"
        checked={isOn ?? false}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}

function ImportDialog({ file, table, onClose }: { file: PickedFile; table: string | undefined; onClose: () => void }) {
  const say = useSay();
  const { scene, edit } = useTable();
  const [choices, setChoices] = useState<ImportOptions>({});
  const choose = (changes: ImportOptions) => setChoices({ ...choices, ...changes });
  const [refusal, setRefusal] = useState<Refusal>();
  const preview = useMemo(() => {
    const { name: fileName, content } = file;
    return content instanceof Refusal
      ? content
      : attempt(() => previewSheet(scene, content, { fileName, table, ...choices }));
  }, [scene, file, table, choices]);

  if (preview instanceof Refusal) {
    return (
      <Dialog title={file.name} onClose={onClose}>
        <Notice tone="error">{say(preview.wording())}</Notice>
      </Dialog>
    );
  }
  const { rows, problems, unknown, needsKind, guessed, action } = preview;
  const existing = rows.filter(({ exists }) => exists).length;
  const run = async () => {
    const refused = await edit(action);
    if (refused) return setRefusal(refused);
    toast(words.imported({ count: rows.length }));
    onClose();
  };
  const footer = (
    <Button
      variant="primary"
      isDisabled={problems.length > 0 || needsKind || (existing > 0 && !choices.replace)}
      onPress={run}
    >
      {say(words.import({ count: rows.length }))}
    </Button>
  );
  return (
    <Dialog title={file.name} onClose={onClose} footer={footer}>
      {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
      {(needsKind || choices.kind) && (
        <LabelledSelect
          label={say(words.kind)}
          options={[
            { value: "", label: "—" },
            ...scene.kit.play.kinds.map(({ id, title }) => ({ value: id, label: say(title) })),
          ]}
          value={choices.kind ?? ""}
          onChange={(kind) => choose({ kind: kind || undefined })}
        />
      )}
      {unknown.length > 0 && (
        <Choice
          label={say(words.skip({ count: unknown.length, columns: unknown.slice(0, 10).map((one) => quote(one)) }))}
          isOn={choices.skipUnknown}
          onChange={(skipUnknown) => choose({ skipUnknown })}
        />
      )}
      {(guessed || choices.encoding) && (
        <LabelledSelect
          label={say(words.encoding)}
          options={ENCODINGS.map((value) => ({ value, label: ENCODING_NAMES[value] }))}
          value={choices.encoding ?? guessed ?? ""}
          onChange={(chosen) => choose({ encoding: ENCODINGS.find((one) => one === chosen) })}
        />
      )}
      {problems.length > 0 && (
        <Notice tone="error">
          <b>{say(words.faults)}</b>
          {[...problems.slice(0, MOST_SHOWN).entries()].map(([place, { text }]) => (
            <p key={place}>{say(text)}</p>
          ))}
          {problems.length > MOST_SHOWN && say(AND_MORE({ count: problems.length - MOST_SHOWN }))}
        </Notice>
      )}
      {existing > 0 && (
        <Choice
          label={say(words.replace({ count: existing }))}
          isOn={choices.replace}
          onChange={(replace) => choose({ replace })}
        />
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

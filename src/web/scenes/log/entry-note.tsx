import { MessageSquarePlus } from "lucide-react";
import { useState } from "react";
import { text } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { type Command, SCENE_LIMITS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { FormDialog } from "../editors/form-dialog.tsx";
import { useTable } from "../table/table.ts";

const words = {
  title: phrase("Note on entry {number}", "Note sur l'entrée {number}"),
  save: t("Save", "Enregistrer"),
};

export const NOTE = text(t("Note", "Note"), SCENE_LIMITS.noteLength).optional().prominent();
const FIELDS = { note: NOTE };

export const noting = (entry: number, { note }: RawValues): Command => ({
  type: "note",
  entry,
  note: String(note ?? ""),
  replace: true,
});

interface Props {
  number: number;
  note: string | undefined;
}

function NoteDialog({ number, note, onClose }: Props & { onClose: () => void }) {
  const [say, { edit }] = [useSay(), useTable()];
  return (
    <FormDialog
      title={say(words.title({ number }))}
      submit={say(words.save)}
      fields={FIELDS}
      initial={{ note }}
      onSubmit={(values) => edit(noting(number, values))}
      onClose={onClose}
    />
  );
}

export function NoteButton({ number, note }: Props) {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        className="icon-only entry-note"
        icon={MessageSquarePlus}
        label={say(words.title({ number }))}
        onPress={() => setOpen(true)}
      />
      {isOpen && <NoteDialog number={number} note={note} onClose={() => setOpen(false)} />}
    </>
  );
}

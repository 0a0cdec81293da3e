import { Download, RotateCcw, Trash2 } from "lucide-react";
import { useState } from "react";
import { PLAYS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Fold } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { hueStyle } from "../../ui/page.tsx";
import { toast } from "../../ui/toast.tsx";
import { exportScene } from "../storage/files.ts";
import { eraseForGood, type Listed, openSession, setDeleted } from "../storage/sessions.ts";
import { sceneHref } from "../table/address.ts";

const words = {
  saved: t("Your scenes", "Vos scènes"),
  round: phrase("round {round}", "round {round}"),
  unsaved: t("Not saved", "Non enregistrée"),
  export: phrase("Export: {title}", "Exporter : {title}"),
  delete: phrase("Delete: {title}", "Supprimer : {title}"),
  deleted: phrase("Deleted: {title}", "Supprimée : {title}"),
  bin: phrase("Deleted scenes ({count})", "Scènes supprimées ({count})"),
  restore: t("Restore", "Restaurer"),
  erase: t("Erase for good", "Effacer définitivement"),
  final: t("This frees its storage, and can't be undone.", "Cela libère sa place, et ne peut pas être annulé."),
  failed: t("The browser's storage refused.", "Le stockage du navigateur a refusé."),
};

const report = (error: unknown) => toast(error instanceof Refusal ? error.wording() : words.failed);

function SavedScene({ listed, onErase }: { listed: Listed; onErase: () => void }) {
  const [say, lang] = [useSay(), useLang()];
  const { id, file, round, savedAt, unsaved } = listed;
  const game = PLAYS.find((play) => play.game.id === file.game)?.game;
  const when = new Date(savedAt).toLocaleString(lang === "en" ? "en-GB" : lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  const save = () => openSession(id).then((session) => session && exportScene(session.scene.get()), report);
  // With a full storage, even marking a scene as deleted may fail: erasing it is then the way to make room.
  const remove = () =>
    unsaved
      ? onErase()
      : setDeleted(id, true).then(() => toast(words.deleted(file), () => setDeleted(id, false).catch(report)), onErase);

  return (
    <li className="saved-scene" style={hueStyle(game?.hue)}>
      <a href={sceneHref(id)}>
        <b>{file.title}</b>
        <span className="hint">
          {say(game?.title ?? file.game)} · {say(words.round({ round }))} ·{" "}
          {unsaved ? <span className="condition">{say(words.unsaved)}</span> : when}
        </span>
      </a>
      <IconButton icon={Download} label={say(words.export(file))} onPress={save} />
      <IconButton icon={Trash2} label={say(words.delete(file))} onPress={remove} />
    </li>
  );
}

export function SavedScenes({ scenes }: { scenes: readonly Listed[] }) {
  const say = useSay();
  const [doomed, setDoomed] = useState<Listed>();
  const [kept, deleted] = [scenes.filter((one) => !one.deleted), scenes.filter((one) => one.deleted)];
  if (scenes.length === 0) return null;
  const erase = (id: string) => {
    setDoomed(undefined);
    eraseForGood(id).catch(report);
  };

  return (
    <section className="stack" aria-label={say(words.saved)}>
      <h2>{say(words.saved)}</h2>
      <ul className="scene-cards">
        {kept.map((listed) => (
          <SavedScene key={listed.id} listed={listed} onErase={() => setDoomed(listed)} />
        ))}
      </ul>
      {deleted.length > 0 && (
        <Fold summary={say(words.bin({ count: deleted.length }))}>
          <ul className="rows">
            {deleted.map((listed) => (
              <li key={listed.id} className="row">
                <div>{listed.file.title}</div>
                <Button icon={RotateCcw} onPress={() => setDeleted(listed.id, false).catch(report)}>
                  {say(words.restore)}
                </Button>
                <Button variant="danger" onPress={() => setDoomed(listed)}>
                  {say(words.erase)}
                </Button>
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {doomed && (
        <Dialog
          title={doomed.file.title}
          onClose={() => setDoomed(undefined)}
          footer={
            <Button variant="danger" onPress={() => erase(doomed.id)}>
              {say(words.erase)}
            </Button>
          }
        >
          <p>{say(words.final)}</p>
        </Dialog>
      )}
    </section>
  );
}

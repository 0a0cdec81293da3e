import { Copy, Download, RotateCcw, Trash2 } from "lucide-react";
import { useState } from "react";
import { dateName, PLAYS, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Fold } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { hueStyle } from "../../ui/page.tsx";
import { toast } from "../../ui/toast.tsx";
import { duplicate, exportKept } from "../storage/copies.ts";
import { eraseForGood, type Listed, mark } from "../storage/sessions.ts";
import { sceneHref } from "../table/address.ts";

const words = {
  saved: t("Your campaigns", "Vos campagnes"),
  scenes: phrase("{count} scenes, now in “{scene}”", "{count} scènes, dont « {scene} » en cours"),
  duplicate: phrase("Duplicate: {title}", "Dupliquer : {title}"),
  unsaved: t("Not saved", "Non enregistrée"),
  export: phrase("Export: {title}", "Exporter : {title}"),
  delete: phrase("Delete: {title}", "Supprimer : {title}"),
  deleted: phrase("Deleted: {title}", "Supprimée : {title}"),
  bin: phrase("Bin ({count})", "Corbeille ({count})"),
  restore: t("Restore", "Restaurer"),
  erase: t("Erase for good", "Effacer définitivement"),
  final: t("This frees its storage, and can't be undone.", "Cela libère sa place, et ne peut pas être annulé."),
  failed: t("The browser's storage refused.", "Le stockage du navigateur a refusé."),
};

export const report = (error: unknown) => toast(error instanceof Refusal ? error.wording() : words.failed);
const restore = (id: string) => mark(id, { deleted: false }).catch(report);

/** What tells one campaign from another. */
function About({ listed }: { listed: Listed }) {
  const [say, lang] = [useSay(), useLang()];
  const { file, round, clock, scenes = 1, scene = "", savedAt, unsaved } = listed;
  const play = PLAYS.find(({ game }) => game.id === file.game);
  const when = new Date(savedAt).toLocaleString(lang === "en" ? "en-GB" : lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = [
    play?.game.title ?? file.game,
    ...(scenes > 1 ? [words.scenes({ scene, count: scenes })] : []),
    ...(play?.calendar && clock !== undefined ? [dateName(clock)] : []),
    say(turnName(play ?? {}, round, null)).toLowerCase(),
  ];
  return (
    <>
      <b>{file.title}</b>
      <span className="hint">
        {facts.map((fact) => `${say(fact)} · `).join("")}
        {unsaved ? <span className="condition">{say(words.unsaved)}</span> : when}
      </span>
    </>
  );
}

function SavedScene({ listed, onErase }: { listed: Listed; onErase: () => void }) {
  const say = useSay();
  const { id, file, unsaved } = listed;
  const hue = PLAYS.find(({ game }) => game.id === file.game)?.game.hue;
  // With a full storage, even marking a scene as deleted may fail: erasing it is then the way to make room.
  const remove = () =>
    unsaved
      ? onErase()
      : mark(id, { deleted: true }).then(() => toast(words.deleted(file), () => restore(id)), onErase);

  return (
    <li className="saved-scene" style={hueStyle(hue)}>
      <a href={sceneHref(id)}>
        <About listed={listed} />
      </a>
      <IconButton icon={Copy} label={say(words.duplicate(file))} onPress={() => duplicate(id).catch(report)} />
      <IconButton icon={Download} label={say(words.export(file))} onPress={() => exportKept(id).catch(report)} />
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
                <div className="binned">
                  <About listed={listed} />
                </div>
                <Button icon={RotateCcw} onPress={() => restore(listed.id)}>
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
          title={say(words.erase)}
          onClose={() => setDoomed(undefined)}
          footer={
            <Button variant="danger" onPress={() => erase(doomed.id)}>
              {say(words.erase)}
            </Button>
          }
        >
          <p className="binned">
            <About listed={doomed} />
          </p>
          <p>{say(words.final)}</p>
        </Dialog>
      )}
    </section>
  );
}

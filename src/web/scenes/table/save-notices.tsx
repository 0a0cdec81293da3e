import type { Session } from "../storage/session.ts";
import "./save-notices.css";
import { Download, X } from "lucide-react";
import { retitle } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import { SavedStore, useStore } from "../../app/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { exportScene } from "../storage/files.ts";
import { mayBeErased } from "../storage/persistence.ts";
import { keepScene } from "../storage/sessions.ts";
import { sceneHref } from "./address.ts";
import { useTable } from "./table.ts";

const words = {
  failed: t(
    "Not saved: the browser's storage is full or refused. The last good save is intact. Export the scene to keep the rest.",
    "Non enregistré : le stockage du navigateur est plein ou refusé. Le dernier enregistrement est intact. Exportez la scène pour garder la suite.",
  ),
  export: t("Export", "Exporter"),
  retry: t("Try again", "Réessayer"),
  overtaken: t(
    "Another tab saved this scene first. You now see its version, without what you last did here.",
    "Un autre onglet a enregistré cette scène en premier. Vous voyez sa version, sans ce que vous venez de faire ici.",
  ),
  keepCopy: t("Keep my version as a copy", "Garder ma version en copie"),
  copy: phrase("{title} (copy)", "{title} (copie)"),
  erasable: t("Saved, but may be erased by the browser.", "Enregistré, mais le navigateur peut l'effacer."),
  dismiss: t("Dismiss this notice", "Masquer cet avis"),
};

const erasureKnown = new SavedStore("erasure-known", (found) => found === true);

export function SaveNotices({ session }: { session: Session }) {
  const say = useSay();
  const { scene } = useTable();
  const [saveState, overtaken] = [useStore(session.saveState), useStore(session.overtaken)];
  const [isErasable, isKnown] = [useStore(mayBeErased), useStore(erasureKnown)];

  const exporting = (
    <Button variant="quiet" icon={Download} onPress={() => exportScene(scene)}>
      {say(words.export)}
    </Button>
  );
  const keepCopy = () => {
    session.overtaken.set(undefined);
    if (overtaken) navigate(sceneHref(keepScene(retitle(overtaken, say(words.copy(overtaken.file))))));
  };

  return (
    <div className="save-notices" data-state={saveState}>
      {saveState === "failed" && (
        <Notice tone="error">
          <p>{say(words.failed)}</p>
          {exporting}
          <Button variant="quiet" onPress={() => session.sync()}>
            {say(words.retry)}
          </Button>
        </Notice>
      )}
      {overtaken && (
        <Notice tone="warning">
          <p>{say(words.overtaken)}</p>
          <Button variant="quiet" onPress={keepCopy}>
            {say(words.keepCopy)}
          </Button>
          <IconButton icon={X} label={say(words.dismiss)} onPress={() => session.overtaken.set(undefined)} />
        </Notice>
      )}
      {isErasable && !isKnown && saveState !== "failed" && (
        <Notice>
          <p>{say(words.erasable)}</p>
          {exporting}
          <IconButton icon={X} label={say(words.dismiss)} onPress={() => erasureKnown.set(true)} />
        </Notice>
      )}
    </div>
  );
}

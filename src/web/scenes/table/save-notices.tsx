import type { Session } from "../storage/session.ts";
import "./save-notices.css";
import { Download, X } from "lucide-react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import { SavedStore, useStore } from "../../app/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { toast } from "../../ui/toast.tsx";
import { exportKept, keepCopy } from "../storage/copies.ts";
import { isSafariTab, mayBeErased } from "../storage/persistence.ts";
import { mark } from "../storage/sessions.ts";
import { sceneHref } from "./address.ts";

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
  erased: t(
    "Not saved: this campaign was erased in another tab. It is gone once this tab is closed.",
    "Non enregistré : cette campagne a été effacée dans un autre onglet. Elle disparaîtra à la fermeture de celui-ci.",
  ),
  saveAgain: t("Save it again", "L'enregistrer à nouveau"),
  deleted: t(
    "This campaign is in the bin. What you do is saved there.",
    "Cette campagne est dans la corbeille. Ce que vous faites y est enregistré.",
  ),
  restore: t("Restore", "Restaurer"),
  erasable: t("Saved, but may be erased by the browser.", "Enregistré, mais le navigateur peut l'effacer."),
  sevenDays: t(
    "Saved, but Safari erases it after seven days without a visit, unless the app is installed.",
    "Enregistré, mais Safari l'efface après sept jours sans visite, sauf si l'application est installée.",
  ),
  dismiss: t("Dismiss this notice", "Masquer cet avis"),
};

/** The reminder to export comes back on the next evening of play. */
const QUIET_FOR = 20 * 3_600_000;

const dismissedAt = new SavedStore("erasure-dismissed", (found) => (typeof found === "number" ? found : 0));

export function SaveNotices({ session }: { session: Session }) {
  const say = useSay();
  const head = useStore(session.head);
  const [saveState, overtaken] = [useStore(session.saveState), useStore(session.overtaken)];
  const [isErasable, dismissed] = [useStore(mayBeErased), useStore(dismissedAt)];
  const { savedAt = Date.now(), exportedAt = 0, deleted = false } = head ?? {};
  const needsReminder = savedAt > exportedAt && Date.now() > Math.max(dismissed, exportedAt) + QUIET_FOR;
  const isKept = saveState === "saved" || saveState === "saving";

  const exporting = (
    <Button variant="quiet" icon={Download} onPress={() => exportKept(session.id)}>
      {say(words.export)}
    </Button>
  );
  const keepOwn = () => {
    session.overtaken.set(undefined);
    if (overtaken) navigate(sceneHref(keepCopy(overtaken)));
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
      {saveState === "erased" && (
        <Notice tone="error">
          <p>{say(words.erased)}</p>
          {exporting}
          <Button variant="quiet" onPress={() => session.saveAgain()}>
            {say(words.saveAgain)}
          </Button>
        </Notice>
      )}
      {deleted && (
        <Notice tone="warning">
          <p>{say(words.deleted)}</p>
          <Button variant="quiet" onPress={() => mark(session.id, { deleted: false }).catch(() => toast(words.failed))}>
            {say(words.restore)}
          </Button>
        </Notice>
      )}
      {overtaken && (
        <Notice tone="warning">
          <p>{say(words.overtaken)}</p>
          <Button variant="quiet" onPress={keepOwn}>
            {say(words.keepCopy)}
          </Button>
          <IconButton icon={X} label={say(words.dismiss)} onPress={() => session.overtaken.set(undefined)} />
        </Notice>
      )}
      {isErasable && needsReminder && isKept && !deleted && (
        <Notice>
          <p>{say(isSafariTab ? words.sevenDays : words.erasable)}</p>
          {exporting}
          <IconButton icon={X} label={say(words.dismiss)} onPress={() => dismissedAt.set(Date.now())} />
        </Notice>
      )}
    </div>
  );
}

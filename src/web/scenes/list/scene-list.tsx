import "./list.css";
import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import { SCENE_LIMITS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, type Wording } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import { useStore } from "../../app/store.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { FileButton, type PickedFile } from "../editors/file-button.tsx";
import { exportAll, importFile } from "../storage/copies.ts";
import { mayBeErased } from "../storage/persistence.ts";
import { listScenes, storedChanges } from "../storage/sessions.ts";
import { sceneHref } from "../table/address.ts";
import { Examples } from "./examples.tsx";
import { report, SavedScenes } from "./saved-scenes.tsx";

const words = {
  title: t("Scenes", "Scènes"),
  summary: t(
    "A map that measures, sheets that fill in the rules, and a log of the evening.",
    "Une carte qui mesure, des fiches qui remplissent les règles, et le journal de la soirée.",
  ),
  open: t("Open a file", "Ouvrir un fichier"),
  exportAll: t("Export all", "Tout exporter"),
  refused: t(
    "The browser gives no access to its storage, so scenes are not saved. You can still play, and export them.",
    "Le navigateur ne donne pas accès à son stockage : les scènes ne sont pas enregistrées. Vous pouvez tout de même jouer, et les exporter.",
  ),
  erasable: t(
    "Campaigns are saved in this browser, and may be erased: when it runs short of room or, in Safari, after seven days without a visit, unless the app is installed. Export those that matter.",
    "Les campagnes sont enregistrées dans ce navigateur, qui peut les effacer : s'il manque de place ou, pour Safari, après sept jours sans visite, sauf si l'application est installée. Exportez celles qui comptent.",
  ),
  unexported: phrase(
    "{count|# campaign has|# campaigns have} changed since {count|its|their} last export, or never had one.",
    "{count|# campagne a changé depuis son dernier export, ou n'en a jamais eu|# campagnes ont changé depuis leur dernier export, ou n'en ont jamais eu}.",
  ),
};

function useListing() {
  const [listing, setListing] = useState<Awaited<ReturnType<typeof listScenes>>>();
  useEffect(() => {
    const refresh = () => listScenes().then(setListing);
    refresh();
    return storedChanges.subscribe(refresh);
  }, []);
  return listing;
}

export function SceneList() {
  const say = useSay();
  const listing = useListing();
  const isErasable = useStore(mayBeErased);
  const [faults, setFaults] = useState<readonly Wording[]>([]);
  const kept = listing?.scenes.filter(({ deleted }) => !deleted) ?? [];
  const unexported = kept.filter(({ savedAt, exportedAt = 0 }) => savedAt > exportedAt).length;

  async function open({ name, content }: PickedFile): Promise<void> {
    const { ids, faults: found } = await importFile(name, content);
    setFaults(found);
    if (ids[0] && ids.length + found.length === 1) navigate(sceneHref(ids[0]));
  }

  const tools = (
    <div className="tools">
      <FileButton label={say(words.open)} limit={SCENE_LIMITS.bundleBytes} onPick={open} />
      {kept.length > 0 && (
        <Button icon={Download} onPress={() => exportAll(kept.map(({ id }) => id)).then(setFaults, report)}>
          {say(words.exportAll)}
        </Button>
      )}
    </div>
  );
  return (
    <Page title={say(words.title)} summary={say(words.summary)} aside={tools}>
      {faults.length > 0 && <Notice tone="error">{faults.map((fault) => say(fault)).join(" ")}</Notice>}
      {listing?.refused && <Notice tone="error">{say(words.refused)}</Notice>}
      {listing && <SavedScenes scenes={listing.scenes} />}
      {isErasable && unexported > 0 && !listing?.refused && (
        <Notice>
          {say(words.erasable)} {say(words.unexported({ count: unexported }))}
        </Notice>
      )}
      {listing && <Examples />}
    </Page>
  );
}

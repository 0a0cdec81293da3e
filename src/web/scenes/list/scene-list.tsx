import "./list.css";
import { useEffect, useState } from "react";
import { SCENE_LIMITS, unpackScene } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, type Wording } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import { useStore } from "../../app/store.ts";
import { Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { FileButton, type PickedFile } from "../editors/file-button.tsx";
import { mayBeErased } from "../storage/persistence.ts";
import { browserShelf } from "../storage/pictures.ts";
import { keepScene, listScenes, storedChanges } from "../storage/sessions.ts";
import { sceneHref } from "../table/address.ts";
import { Examples } from "./examples.tsx";
import { SavedScenes } from "./saved-scenes.tsx";

const words = {
  title: t("Scenes", "Scènes"),
  summary: t(
    "A map that measures, sheets that fill in the rules, and a log of the evening.",
    "Une carte qui mesure, des fiches qui remplissent les règles, et le journal de la soirée.",
  ),
  open: t("Open a scene file", "Ouvrir un fichier de scène"),
  unopened: phrase("{name} was not opened. {cause}", "{name} n'a pas été ouvert. {cause}"),
  refused: t(
    "The browser gives no access to its storage, so scenes are not saved. You can still play, and export them.",
    "Le navigateur ne donne pas accès à son stockage : les scènes ne sont pas enregistrées. Vous pouvez tout de même jouer, et les exporter.",
  ),
  erasable: t(
    "Scenes are saved in this browser, and may be erased if it runs short of room. Export those that matter.",
    "Les scènes sont enregistrées dans ce navigateur, qui peut les effacer s'il manque de place. Exportez celles qui comptent.",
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
  const [fault, setFault] = useState<Wording>();

  async function open({ name, content }: PickedFile): Promise<void> {
    const found = content instanceof Refusal ? content : attempt(() => unpackScene(content));
    if (found instanceof Refusal) return setFault(words.unopened({ name, cause: found.wording() }));
    await Promise.all(found.pictures.map(browserShelf.keep));
    navigate(sceneHref(keepScene(found.scene)));
  }

  const opener = <FileButton label={say(words.open)} limit={SCENE_LIMITS.packBytes} onPick={open} />;
  return (
    <Page title={say(words.title)} summary={say(words.summary)} aside={opener}>
      {fault && <Notice tone="error">{say(fault)}</Notice>}
      {listing?.refused && <Notice tone="error">{say(words.refused)}</Notice>}
      {listing && <SavedScenes scenes={listing.scenes} />}
      {listing?.scenes.length && !listing.refused && isErasable ? <Notice>{say(words.erasable)}</Notice> : null}
      {listing && <Examples />}
    </Page>
  );
}

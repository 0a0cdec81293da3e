import { Download, MonitorDown } from "lucide-react";
import { useState } from "react";
import { picturesOf, readPicture, type Scene } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { language, useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import type { Shelf } from "../../scenes/map/shelf.ts";
import { exportScene } from "../../scenes/storage/files.ts";
import { browserShelf } from "../../scenes/storage/pictures.ts";
import { keepScene } from "../../scenes/storage/sessions.ts";
import { sceneHref } from "../../scenes/table/address.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import { Connection } from "../connection.ts";
import { NO_HOST } from "../host.ts";

const words = {
  keep: t("Copy into this browser", "Copier dans ce navigateur"),
  kept: t(
    "This is the browser's copy. The hosted table goes on.",
    "Vous êtes sur la copie gardée dans ce navigateur. La table hébergée reste ouverte.",
  ),
  export: t("Export", "Exporter"),
};

/** The campaign as its host has it now. */
function fetchCampaign({ place, copy }: Connection): Promise<Scene> {
  return new Promise((resolve, reject) =>
    place.subscribe(() => {
      const [scene, { online, ending }] = [copy.scene.get(), place.get()];
      if (scene) resolve(scene);
      else if (!online) reject(ending ?? new Refusal("unavailable", NO_HOST));
    }),
  );
}

async function keepHere(scene: Scene, pictures: Shelf): Promise<void> {
  for (const id of picturesOf(scene)) {
    const bytes = await pictures.bytesOf(id);
    if (bytes) await browserShelf.keep(readPicture(bytes));
  }
  navigate(sceneHref(keepScene(scene)));
  toast(words.kept);
}

/** A hosted campaign, back in this browser or in a file. `secret` is its game master's. */
export function TakeHome({ secret }: { secret: string }) {
  const say = useSay();
  const [isBusy, setBusy] = useState(false);

  async function take(keep: (scene: Scene, pictures: Shelf) => Promise<unknown>): Promise<void> {
    const connection = new Connection(secret, language.get());
    setBusy(true);
    try {
      await keep(await fetchCampaign(connection), connection.pictures);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      toast(error.wording());
    } finally {
      connection.place.close();
      setBusy(false);
    }
  }

  return (
    <div className="tools">
      <Button icon={MonitorDown} isDisabled={isBusy} onPress={() => take(keepHere)}>
        {say(words.keep)}
      </Button>
      <Button icon={Download} isDisabled={isBusy} onPress={() => take(exportScene)}>
        {say(words.export)}
      </Button>
    </div>
  );
}

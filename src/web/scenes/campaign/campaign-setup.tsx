import { Download, ScrollText, Trash2, UserRound } from "lucide-react";
import { text } from "../../../engine/fields/kinds.ts";
import type { RawValues } from "../../../engine/fields/read-fields.ts";
import { LONGEST_TITLE, placeInCampaign, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button, LinkButton } from "../../ui/button.tsx";
import { Fold } from "../../ui/controls.tsx";
import { toast } from "../../ui/toast.tsx";
import { LiveForm } from "../editors/live-form.tsx";
import { exportKept } from "../storage/copies.ts";
import { handoutHref } from "../table/address.ts";
import { useTable } from "../table/table.ts";

const words = {
  export: t("Export the scene", "Exporter la scène"),
  exportAll: t("Export the campaign", "Exporter la campagne"),
  sameFile: t(
    "The file holds everything, and the command line reads it too.",
    "Le fichier contient tout, et la ligne de commande le lit aussi.",
  ),
  handouts: t("Pages to print for the players", "Pages à imprimer pour les joueurs"),
  recap: t("Recap of this scene", "Résumé de cette scène"),
  remove: t("Remove this scene", "Supprimer cette scène"),
  removed: phrase("Scene removed: {title}", "Scène supprimée : {title}"),
};

const titled = (en: string, fr: string) => text(t(en, fr), LONGEST_TITLE);
const ONE_TITLE = { title: titled("Title", "Titre") };
const TWO_TITLES = {
  sceneTitle: titled("Scene's title", "Titre de la scène"),
  title: titled("Campaign's title", "Titre de la campagne"),
};
const always = () => true;

export function Titles() {
  const { view, scene, edit } = useTable();
  const hasOwnTitle = scene.state.titles.size > 0;
  async function rename({ title, sceneTitle }: RawValues) {
    const refusal = sceneTitle !== undefined && (await edit({ type: "rename-scene", title: String(sceneTitle ?? "") }));
    return refusal || (title === undefined ? undefined : edit({ type: "title", title: String(title) }));
  }
  return (
    <LiveForm
      key={String(hasOwnTitle)}
      id="title"
      fields={hasOwnTitle ? TWO_TITLES : ONE_TITLE}
      values={{ title: view.title, ...(hasOwnTitle && { sceneTitle: placeInCampaign(scene).title }) }}
      leads={always}
      onChange={rename}
    />
  );
}

/** What leaves the app: the file, and the players' pages. */
export function CampaignTools() {
  const say = useSay();
  const { seat, scene, edit, undo } = useTable();
  const { id, title, current } = placeInCampaign(scene);
  const stage = readerOf(scene);
  const isCharacter = (kind: string) => ["person", "ship"].includes(scene.kit.kind(kind).token ?? "");
  const characters = new Set([...stage.played, ...stage.sheets.filter(({ kind }) => isCharacter(kind))]);
  async function remove(): Promise<void> {
    const refusal = await edit({ type: "remove-scene" });
    toast(refusal?.wording() ?? words.removed({ title }), refusal ? undefined : undo);
  }
  return (
    <>
      <div className="stack tight">
        <Button variant="primary" icon={Download} onPress={() => exportKept(seat.id, scene, seat.pictures)}>
          {say(scene.state.parked.size > 0 ? words.exportAll : words.export)}
        </Button>
        <p className="hint">{say(words.sameFile)}</p>
      </div>
      <Fold summary={say(words.handouts)}>
        <div className="tools">
          <LinkButton icon={ScrollText} href={handoutHref(seat, id)}>
            {say(words.recap)}
          </LinkButton>
          {Array.from(characters, (sheet) => (
            <LinkButton key={sheet.id} icon={UserRound} href={handoutHref(seat, id, sheet.name)}>
              {sheet.name}
            </LinkButton>
          ))}
        </div>
      </Fold>
      {!current && (
        <Button variant="danger" icon={Trash2} onPress={remove}>
          {say(words.remove)}
        </Button>
      )}
    </>
  );
}

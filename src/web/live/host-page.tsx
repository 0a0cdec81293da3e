import "../scenes/common.css";
import { Upload } from "lucide-react";
import { useEffect, useState } from "react";
import { type HostedTable, TABLES_PATH } from "../../live/protocol.ts";
import { SCENE_LIMITS } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { useSay } from "../app/language.ts";
import { hrefTo, navigate } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { FileButton } from "../scenes/editors/file-button.tsx";
import { exportOf } from "../scenes/storage/files.ts";
import { fileOf, type Listed, listScenes } from "../scenes/storage/sessions.ts";
import { SCENES } from "../scenes/table/address.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { askHost } from "./host.ts";
import { TakeHome } from "./master/take-home.tsx";

const words = {
  title: t("Hosted campaigns", "Campagnes hébergées"),
  summary: t(
    "Open one to run it, and invite your players from there. Keep this page's link to yourself.",
    "Ouvrez-en une pour la mener, puis invitez vos joueurs. Gardez le lien de cette page pour vous.",
  ),
  none: t("This host has no campaign yet.", "Cet hôte n'a pas encore de campagne."),
  add: t("Host a campaign", "Héberger une campagne"),
  host: t("Host", "Héberger"),
  hostIt: phrase("Host {title}", "Héberger {title}"),
  file: t("Host an exported file", "Héberger un fichier exporté"),
  elsewhere: t(
    "A browser keeps its campaigns apart for each address. If yours is not listed, export it from where you made it.",
    "Le navigateur ne montre ici que les campagnes créées à cette adresse. Si la vôtre manque, exportez-la là où vous l'avez créée.",
  ),
  create: t("Start a new campaign", "Commencer une campagne"),
  gone: t("That campaign is no longer in this browser.", "Cette campagne n'est plus dans ce navigateur."),
};

async function packOf(id: string): Promise<Uint8Array> {
  const file = await fileOf(id);
  if (!file) throw new Refusal("bad-file", words.gone);
  return (await exportOf({ file })).content;
}

/** For whoever started a host on a folder: its tables, and the way to add one. */
export default function HostPage({ route }: PageProps) {
  const [say, secret = ""] = [useSay(), route.path[1]];
  const [tables, setTables] = useState<HostedTable[]>();
  const [kept, setKept] = useState<Listed[]>([]);
  const [fault, setFault] = useState<Refusal>();
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    askHost(secret, TABLES_PATH).then(async (response) => setTables(await response.json()), setFault);
    listScenes().then(({ scenes }) => setKept(scenes.filter(({ deleted }) => !deleted)));
  }, [secret]);

  async function host(content: Promise<Uint8Array> | Uint8Array): Promise<void> {
    setBusy(true);
    try {
      const table: HostedTable = await (await askHost(secret, TABLES_PATH, await content)).json();
      navigate(hrefTo(["live", table.secret]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFault(error);
    } finally {
      setBusy(false);
    }
  }

  return (
    <Page title={say(words.title)} summary={say(words.summary)}>
      {fault && <Notice tone="error">{say(fault.wording())}</Notice>}
      {tables?.length === 0 && <p className="muted">{say(words.none)}</p>}
      {tables?.map((table) => (
        <section key={table.secret} className="hosted panel row spread" aria-label={table.title}>
          <h2>
            <a href={hrefTo(["live", table.secret])}>{table.title}</a>
          </h2>
          <TakeHome secret={table.secret} />
        </section>
      ))}
      {tables && (
        <section className="panel stack">
          <h2>{say(words.add)}</h2>
          <ul className="rows">
            {kept.map(({ id, file: { title } }) => (
              <li key={id}>
                <b>{title}</b>
                <Button
                  icon={Upload}
                  aria-label={say(words.hostIt({ title }))}
                  isDisabled={isBusy}
                  onPress={() => host(packOf(id))}
                >
                  {say(words.host)}
                </Button>
              </li>
            ))}
          </ul>
          <p className="hint">{say(words.elsewhere)}</p>
          <div className="row">
            <FileButton
              label={say(words.file)}
              limit={SCENE_LIMITS.packBytes}
              onPick={({ content }) => (content instanceof Refusal ? setFault(content) : host(content))}
            />
            <a href={SCENES}>{say(words.create)}</a>
          </div>
        </section>
      )}
    </Page>
  );
}

import "./campaign.css";
import { useMemo } from "react";
import { characterPage, findScene, formatHandout, type Handout, inScene, isWhole, recapOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { Notice } from "../../ui/notice.tsx";
import { Page } from "../../ui/page.tsx";
import { PrintAndSave } from "../log/print-and-save.tsx";
import { download } from "../storage/files.ts";
import { sceneHref } from "../table/address.ts";
import type { Seat } from "../table/seat.ts";

const words = {
  back: t("Back to the table", "Retour à la table"),
  page: t("Page for the players", "Page pour les joueurs"),
};

export const READING = t("Reading the start of the campaign…", "Lecture du début de la campagne…");

function Sections({ handout }: { handout: Handout }) {
  return handout.sections.map(({ heading, lead, facts = [], lines = [] }, place) => (
    <section key={place} className="stack tight">
      <h2>{heading}</h2>
      {lead && <p className="muted">{lead}</p>}
      {facts.length > 0 && (
        <dl>
          {facts.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {lines.length > 0 && (
        <ul>
          {lines.map((line, rank) => (
            <li key={rank}>{line}</li>
          ))}
        </ul>
      )}
    </section>
  ));
}

/** A scene's recap or, with `of` in the address, the page of one of its characters. */
export function HandoutPage({ seat, query }: { seat: Seat; query: URLSearchParams }) {
  const [say, lang] = [useSay(), useLang()];
  const { scene: campaign } = useStore(seat.view);
  const [scene, name] = [findScene(campaign, Number(query.get("scene"))), query.get("of")];
  const handout = useMemo(() => {
    if (name !== null) return attempt(() => characterPage(inScene(campaign, scene), name, lang));
    return isWhole(campaign.file) ? recapOf(campaign, { scene, lang }) : undefined;
  }, [campaign, scene, name, lang]);
  const { hue } = campaign.kit.play.game;
  const back = { href: sceneHref(seat), label: say(words.back) };
  if (!handout || handout instanceof Refusal) {
    return (
      <Page title={say(words.page)} {...{ hue, back }}>
        <Notice tone={handout ? "error" : "info"}>{say(handout?.wording() ?? READING)}</Notice>
      </Page>
    );
  }
  const tools = (
    <div className="tools">
      <PrintAndSave isMain save={(format) => download(handout.title, `.${format}`, formatHandout(handout, format))} />
    </div>
  );
  return (
    <div className="handout">
      <Page title={handout.title} summary={handout.lead} aside={tools} {...{ hue, back }}>
        <Sections handout={handout} />
      </Page>
    </div>
  );
}

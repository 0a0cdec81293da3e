import "./overview.css";
import { Plus, Repeat2 } from "lucide-react";
import { useState } from "react";
import { type Entry, readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Arrivals } from "../campaign/arrivals.tsx";
import { EveningAdvice, OtherEvening } from "../campaign/example-evenings.tsx";
import { AddDialog } from "../editors/add-dialog.tsx";
import { ActionCard } from "../log/action-card.tsx";
import { lengthText } from "../map/ground.tsx";
import { isStanding } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { AnyRule } from "./any-rule.tsx";
import { DiceSwitch } from "./dice-switch.tsx";
import { DueList } from "./due-list.tsx";
import { Stoppages } from "./stoppages.tsx";
import { WhoseTurn } from "./whose-turn.tsx";

const words = {
  latest: t("Latest", "Dernière action"),
  start: t("To begin", "Pour commencer"),
  how: t("Tap who acts, then a target, then a rule.", "Touchez qui agit, puis sa cible, puis une règle."),
  drag: t(
    "Drag a token to move it, or onto a target to attack.",
    "Faites glisser un pion pour le déplacer, ou jusqu'à une cible pour attaquer.",
  ),
  empty: t(
    "Nobody is here yet. Add a sheet, or import some under Scene. The ground is laid out under Map.",
    "Il n'y a encore personne. Ajoutez une fiche, ou importez-en depuis le volet Scène. Le décor se prépare dans le volet Carte.",
  ),
  add: t("Add a sheet", "Ajouter une fiche"),
  again: phrase("Back to {parts}", "Revenir à {parts}"),
  gaps: t("Gaps", "Écarts"),
};

const MOST_GAPS = 8;

function WhatNext() {
  const say = useSay();
  const [isEmpty, [adding, setAdding]] = [useTable().pieces.length === 0, useState(false)];
  return (
    <>
      <p className="hint what-next">{say(isEmpty ? words.empty : words.how)}</p>
      {isEmpty && (
        <Button variant="primary" icon={Plus} onPress={() => setAdding(true)}>
          {say(words.add)}
        </Button>
      )}
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Opening() {
  const say = useSay();
  const { scene, view, pieces } = useTable();
  return (
    <>
      <OtherEvening first />
      {view.isExample && <p className="opening">{say(scene.kit.play.example.summary)}</p>}
      <WhatNext />
      {pieces.some(isStanding) && <p className="hint">{say(words.drag)}</p>}
    </>
  );
}

function Again({ entry }: { entry: Entry | undefined }) {
  const say = useSay();
  const { scene, focusOn } = useTable();
  const ids = entry?.played?.ids;
  const [actor, target] = (["actor", "target"] as const).flatMap(
    (role) => readerOf(scene).lookUp(ids ? ids[role] : entry?.played?.[role])?.name ?? [],
  );
  if (actor === undefined) return null;
  return (
    <Button icon={Repeat2} onPress={() => focusOn({ panel: "play", actor, target })}>
      {say(words.again({ parts: [actor, target].filter(Boolean).join(" → ") }))}
    </Button>
  );
}

function Gaps() {
  const [say, lang] = [useSay(), useLang()];
  const { scene, view } = useTable();
  const gaps = view.gaps.toSorted((a, b) => a.distance - b.distance);
  if (gaps.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">{say(words.gaps)}</h2>
      <dl className="facts">
        {gaps.slice(0, MOST_GAPS).map(({ from, to, distance }) => (
          <div key={`${from} ${to}`}>
            <dt>
              {from} – {to}
            </dt>
            <dd>{lengthText(distance, scene.kit.play.grid ?? false, lang)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** With nothing picked: what has just happened, and what is due. */
export function Overview() {
  const say = useSay();
  const { seat, view, blocked } = useTable();
  const entries = view.latest;
  // After a new round or an edit, what is due matters more than the tale of it.
  const dueLeads = entries.length > 0 && !entries[0]?.played;
  const hasMeeting = view.due.some(({ choice }) => choice);
  const isSettling = dueLeads && !entries.some(({ changes }) => changes.some(({ op }) => op === "turn"));
  return (
    <>
      {hasMeeting && <DueList />}
      {isSettling && <EveningAdvice />}
      {isSettling && <Arrivals />}
      <WhoseTurn />
      <Stoppages />
      {dueLeads && !hasMeeting && <DueList />}
      <section className="latest stack tight">
        {/* On a small phone, the result has only a few lines in sight: nothing else comes before it. */}
        <h2 className={entries.length > 0 ? "visually-hidden" : "eyebrow"}>
          {say(entries.length > 0 ? words.latest : words.start)}
        </h2>
        {entries.length === 0 && <Opening />}
        <ActionCard key={view.entryCount} seat={seat} entries={entries} />
        <DiceSwitch />
      </section>
      {!dueLeads && !hasMeeting && <DueList />}
      {blocked.length === 0 && entries.length > 0 && <WhatNext />}
      <div className="stack tight">
        <Again entry={entries[0]} />
        <AnyRule />
        {entries.length > 0 && <OtherEvening />}
      </div>
      <Gaps />
    </>
  );
}

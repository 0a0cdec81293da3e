import "./log.css";
import { memo } from "react";
import { describeChanges, type Entry, entryTitle } from "../../../scenes.ts";
import { type Lang, t } from "../../../text/language.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { useLang } from "../../app/language.ts";
import { Working } from "../../result/working.tsx";
import { Fold } from "../../ui/controls.tsx";
import type { Seat } from "../table/seat.ts";
import { useTable } from "../table/table.ts";
import { NoteButton } from "./entry-note.tsx";

const words = {
  working: t("Working", "Détail"),
  by: phrase("by {player}", "par {player}"),
  typed: t("own dice", "dés en main"),
};

/** Up to this many steps with no headline, as in a new round, the steps are the result. */
const FEW_STEPS = 8;

function stepsOf({ steps, played }: Entry, lang: Lang) {
  return {
    steps: steps.map((step) => ({ ...step, text: step.text[lang] })),
    draws: (played?.draws ?? []).map((draw) => ({ ...draw, text: draw.text[lang] })),
  };
}

function SwitchableWorking({ entry }: { entry: Entry }) {
  const lang = useLang();
  const { view, change } = useTable();
  const onChange = (id: string, value: string) => change({ type: "rulings", rulings: { [id]: value } });
  return <Working {...stepsOf(entry, lang)} rulings={{ chosen: view.rulings, onChange }} />;
}

interface Props {
  /** Not the scene itself, so that a new entry redraws no old one. */
  seat: Seat;
  entry: Entry;
  number?: number;
  isPrinted?: boolean;
}

/** An entry of the log: its result, what it changed, and its working. */
export const EntryCard = memo(function EntryCard({ seat, entry, number, isPrinted = false }: Props) {
  const lang = useLang();
  const { headline, steps, played, note, by = "master" } = entry;
  const changes = describeChanges(seat.view.get().scene, entry, lang);
  const hasWorking = steps.length > 0 || (played?.draws.length ?? 0) > 0;
  const isUnfolded = isPrinted || (!headline && steps.length <= FEW_STEPS);
  const changeList = changes.length > 0 && (
    <ul className="entry-changes">
      {[...changes.entries()].map(([place, { text }]) => (
        <li key={place}>{text}</li>
      ))}
    </ul>
  );
  // A new round moves everything, which the map shows better than figures.
  const foldsChanges = !isPrinted && !played && (hasWorking || changes.length > FEW_STEPS);

  return (
    <article className="entry" data-rule={played?.request.rule}>
      <h3>
        {number !== undefined && <span className="entry-number">{number}</span>}
        {entryTitle(entry, lang)}
        {by !== "master" && <span className="count">{render(words.by(by), lang)}</span>}
        {(played?.drawn ?? "rolled") !== "rolled" && <span className="count">{words.typed[lang]}</span>}
      </h3>
      {number !== undefined && !isPrinted && <NoteButton number={number} note={note} />}
      {headline && <p className="entry-headline">{headline[lang]}</p>}
      {hasWorking && isUnfolded && <Working {...stepsOf(entry, lang)} />}
      {!foldsChanges && changeList}
      {note && <p className="notes">{note}</p>}
      {((hasWorking && !isUnfolded) || (foldsChanges && changeList)) && (
        <Fold summary={words.working[lang]}>
          {hasWorking && !isUnfolded && <SwitchableWorking entry={entry} />}
          {foldsChanges && changeList}
        </Fold>
      )}
    </article>
  );
});

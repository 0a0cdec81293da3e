import { memo } from "react";
import { describeChanges, type Entry, entryTitle, isMove, summaryOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useLang } from "../../app/language.ts";
import { Working } from "../../result/working.tsx";
import type { Seat } from "../table/seat.ts";
import { useTable } from "../table/table.ts";
import { CopyButton } from "./copy-button.tsx";
import { NoteButton } from "./entry-note.tsx";
import { Author, Lines, SummaryCard } from "./summary-card.tsx";

const words = {
  secret: t("in secret", "en secret"),
  typed: t("own dice", "vrais dés"),
};

function EntryPart({ entry, number, isAlone }: { entry: Entry; number: number | undefined; isAlone: boolean }) {
  const lang = useLang();
  const { scene, view, change } = useTable();
  const { headline, steps, played } = entry;
  const onChange = (id: string, value: string) => change({ type: "rulings", rulings: { [id]: value } });
  return (
    <div className="entry-part">
      {!isAlone && (
        <h4>
          {number !== undefined && <span className="entry-number">{number}</span>}
          {entryTitle(entry, lang)}
        </h4>
      )}
      {!isAlone && headline && <p>{headline[lang]}</p>}
      <Working
        steps={steps.map((step) => ({ ...step, text: step.text[lang] }))}
        draws={(played?.draws ?? []).map((draw) => ({ ...draw, text: draw.text[lang] }))}
        rulings={{ chosen: view.rulings, onChange }}
      />
      <Lines className="entry-changes" texts={describeChanges(scene, entry, lang).map(({ text }) => text)} />
    </div>
  );
}

/** An edit's summary says all that there is to say, unless it is a move, whose figures it rounds. */
const hasWorking = ({ played, steps, changes }: Entry): boolean =>
  played !== undefined || steps.length > 0 || changes.some(isMove);

interface Props {
  /** Not the scene itself, so that a new action redraws no old one. */
  seat: Seat;
  /** Those of one step of undo. */
  entries: readonly Entry[];
  /** That of the first entry, in the log. */
  number?: number;
  isUnfolded?: boolean;
}

function Card({ seat, entries, number, isUnfolded = false }: Props) {
  const lang = useLang();
  const [[first], summary] = [entries, summaryOf(seat.view.get().scene, entries, lang)];
  if (!first || !summary) return null;
  const isAlone = entries.length === 1;
  const isTyped = entries.some(({ played }) => (played?.drawn ?? "rolled") !== "rolled");
  const tags = [...(first.secret ? [words.secret[lang]] : []), ...(isTyped ? [words.typed[lang]] : [])];
  const working = (!isAlone || hasWorking(first)) && (
    <>
      {[...entries.entries()].map(([place, entry]) => (
        <EntryPart key={place} number={number && number + place} {...{ entry, isAlone }} />
      ))}
      <CopyButton {...{ seat, entries, summary }} />
    </>
  );
  return (
    <SummaryCard {...{ summary, number, tags, working, isUnfolded }} by={first.by} rule={first.played?.request.rule}>
      {[...entries.entries()].map(
        ([place, entry]) =>
          entry.undone && (
            <p key={place} className="hint">
              {entryTitle(entry, lang)} <Author by={entry.by} /> {entry.headline?.[lang]}
            </p>
          ),
      )}
      {[...entries.entries()].map(
        ([place, { note }]) =>
          note && (
            <p key={place} className="notes">
              {note}
            </p>
          ),
      )}
      {number !== undefined && <NoteButton number={number} note={first.note} />}
    </SummaryCard>
  );
}

const isSame = (before: Props, now: Props): boolean =>
  before.seat === now.seat &&
  before.number === now.number &&
  before.isUnfolded === now.isUnfolded &&
  before.entries.length === now.entries.length &&
  before.entries.every((entry, place) => entry === now.entries[place]);

/** One action of the game master's log: its summary, with the working of each entry folded under it. */
export const ActionCard = memo(Card, isSame);

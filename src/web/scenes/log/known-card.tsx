import type { KnownEntry } from "../../../scenes.ts";
import { BasisMark } from "../../result/basis-mark.tsx";
import { Author, Lines, SummaryCard } from "./summary-card.tsx";

function KnownPart({ entry, isAlone }: { entry: KnownEntry; isAlone: boolean }) {
  const { title, by, headline, working, changes } = entry;
  return (
    <div className="entry-part">
      {!isAlone && (
        <h4>
          {title} <Author by={by} />
        </h4>
      )}
      {!isAlone && headline && <p>{headline}</p>}
      <ol className="working">
        {[...working.entries()].map(([place, { text, basis }]) => (
          <li key={place} data-basis={basis}>
            {text} {basis && <BasisMark basis={basis} />}
          </li>
        ))}
      </ol>
      <Lines className="entry-changes" texts={changes.map(({ text }) => text)} />
    </div>
  );
}

/** One action of a player's view, as `actionsIn(view.log)` gives them. */
export function KnownCard({ entries }: { entries: readonly [KnownEntry, ...KnownEntry[]] }) {
  const [{ summary, by, rule }, isAlone] = [entries[0], entries.length === 1];
  const working = [...entries.entries()].map(([place, entry]) => <KnownPart key={place} {...{ entry, isAlone }} />);
  const hasWorking = !isAlone || entries[0].working.length > 0;
  return summary && <SummaryCard {...{ summary, by, rule }} working={hasWorking && working} />;
}

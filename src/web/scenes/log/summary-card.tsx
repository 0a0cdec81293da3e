import "./log.css";
import type { ReactNode } from "react";
import { type KnownEntry, type Summary, unharmedLine } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { useLang } from "../../app/language.ts";
import { Fold } from "../../ui/controls.tsx";
import { Conditions } from "./conditions.tsx";

const WORKING = t("Working", "Détail");
const playedBy = phrase("by {player}", "par {player}");

interface Props {
  summary: Summary;
  by?: KnownEntry["by"];
  /** Its place in the game master's log. */
  number?: number | undefined;
  /** After the title and the player, such as "in secret". */
  tags?: readonly string[];
  /** What is folded under the summary. */
  working?: ReactNode;
  isUnfolded?: boolean;
  rule?: string | undefined;
  /** After the summary, such as notes. */
  children?: ReactNode;
}

export function Lines({ className, texts }: { className: string; texts: readonly string[] }) {
  if (texts.length === 0) return null;
  return (
    <ul className={className}>
      {[...texts.entries()].map(([place, text]) => (
        <li key={place}>{text}</li>
      ))}
    </ul>
  );
}

/** The game master goes without saying. */
export function Author({ by = "master" }: { by: KnownEntry["by"] }) {
  const lang = useLang();
  return by !== "master" && <span className="count">{render(playedBy(by), lang)}</span>;
}

/** One action: its headline, who lost what and who is down. It needs no scene. */
export function SummaryCard(props: Props) {
  const { summary, by, number, tags = [], working, isUnfolded = false, rule, children } = props;
  const lang = useLang();
  const { headline, events, tolls } = summary;
  const unharmed = unharmedLine(summary, lang);
  return (
    <article className="entry" data-rule={rule}>
      <h3>
        {number !== undefined && <span className="entry-number">{number}</span>}
        {summary.title}
        <Author by={by} />
        {tags.map((tag) => (
          <span key={tag} className="count">
            {tag}
          </span>
        ))}
      </h3>
      {headline && <p className="entry-headline">{headline}</p>}
      <Lines className="entry-events" texts={events} />
      {(tolls.length > 0 || unharmed) && (
        <ul className="entry-tolls">
          {[...tolls.entries()].map(([place, { name, losses, conditions, down }]) => (
            <li key={place}>
              <b>{name}</b> — {losses.join(" · ")} <Conditions {...{ conditions, down }} />
            </li>
          ))}
          {unharmed && <li>{unharmed}</li>}
        </ul>
      )}
      {children}
      {working && (
        <Fold key={String(isUnfolded)} summary={WORKING[lang]} startOpen={isUnfolded}>
          {working}
        </Fold>
      )}
    </article>
  );
}

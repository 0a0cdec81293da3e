import { X } from "lucide-react";
import { useState } from "react";
import { isBend } from "../../../engine/play/motion/meetings.ts";
import { byChoice, chanceOf, readerOf, rollerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { chanceText } from "../../odds/chance-text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ChoiceCard } from "../chase/choice-card.tsx";
import { useTable } from "../table/table.ts";
import { CallRow } from "./call-row.tsx";

const words = {
  title: t("Due", "À résoudre"),
  optional: t("optional", "facultatif"),
  theirs: phrase("{player}'s roll", "à {player} de lancer"),
  setAside: phrase("Set aside: {title}", "Écarter : {title}"),
  setAllAside: t("Set all aside", "Tout écarter"),
  more: phrase("Show {count} more", "En afficher {count} de plus"),
};

const FIRST_FEW = 12;

/** What is due: all of it, or what concerns one entity. */
export function DueList({ about }: { about?: string }) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, view, change } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const due = view.due.filter((task) => about === undefined || task.actor === about || task.target === about);
  if (due.length === 0) return null;
  // Meetings come first: Resolve leaves them, and the round waits on them.
  const rows = byChoice(due).sort(([first], [second]) => Number(!first.choice) - Number(!second.choice));
  const shown = showsAll ? rows : rows.slice(0, FIRST_FEW);

  return (
    <section className="due stack tight" aria-label={say(words.title)}>
      <div className="row spread">
        <h2 className="eyebrow">{say(words.title)}</h2>
        {about === undefined && rows.length > 1 && (
          <Button variant="quiet" className="small" onPress={() => change({ type: "dismiss", which: "all" })}>
            {say(words.setAllAside)}
          </Button>
        )}
      </div>
      <ul className="calls">
        {shown.map((tasks) => {
          const [task] = tasks;
          if (task.choice) return <ChoiceCard key={task.id} tasks={tasks} />;
          const title = capitalised(say(task.text));
          const parts = [task.actor, task.target].filter(Boolean).join(" → ");
          const player = rollerOf(readerOf(scene), task)?.player;
          const chance = isBend(task) ? chanceOf(readerOf(scene), task) : undefined;
          const odds = chance !== undefined && chanceText(chance, lang);
          const remarks = [parts, odds, player && say(words.theirs({ player })), task.optional && say(words.optional)];
          return (
            <CallRow
              key={task.id}
              title={title}
              about={remarks.filter(Boolean).join(" · ")}
              action={{ type: "follow", task: task.id, forPlayers: false }}
              form={{ call: task, taskId: task.id }}
              isPressing={!task.optional}
            >
              <IconButton
                icon={X}
                label={say(words.setAside({ title }))}
                onPress={() => change({ type: "dismiss", task: task.id })}
              />
            </CallRow>
          );
        })}
      </ul>
      {shown.length < rows.length && (
        <Button onPress={() => setShowsAll(true)}>{say(words.more({ count: rows.length - shown.length }))}</Button>
      )}
    </section>
  );
}

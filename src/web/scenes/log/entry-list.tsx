import { Fragment } from "react";
import { type Entry, turnName } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";
import { useTable } from "../table/table.ts";
import { EntryCard } from "./entry-card.tsx";

interface Props {
  entries: readonly (readonly [index: number, entry: Entry])[];
  isPrinted?: boolean;
}

/** Numbered entries, under their rounds. */
export function EntryList({ entries, isPrinted = false }: Props) {
  const say = useSay();
  const { seat, scene } = useTable();
  return entries.map(([index, entry], place) => (
    <Fragment key={index}>
      {entry.round !== entries[place - 1]?.[1].round && (
        <h2 className="eyebrow log-round">{say(turnName(scene.kit.play, entry.round, null))}</h2>
      )}
      <EntryCard seat={seat} entry={entry} number={index + 1} isPrinted={isPrinted} />
    </Fragment>
  ));
}

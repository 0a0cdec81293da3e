import { Fragment } from "react";
import { headingOf } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";
import { useTable } from "../table/table.ts";
import { ActionCard } from "./action-card.tsx";
import type { Logged } from "./search.ts";

/** Numbered actions, under their rounds. */
export function EntryList({ actions }: { actions: readonly Logged[] }) {
  const say = useSay();
  const { seat, scene } = useTable();
  const headings = actions.map(({ entries }) => say(headingOf(scene, entries)));
  return actions.map((action, place) => {
    return (
      <Fragment key={action.number}>
        {headings[place] !== headings[place - 1] && <h2 className="eyebrow log-round">{headings[place]}</h2>}
        <ActionCard seat={seat} {...action} />
      </Fragment>
    );
  });
}

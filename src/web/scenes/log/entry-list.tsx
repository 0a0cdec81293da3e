import { Fragment } from "react";
import { turnName } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";
import { useTable } from "../table/table.ts";
import { ActionCard } from "./action-card.tsx";
import type { Logged } from "./search.ts";

/** Numbered actions, under their rounds. */
export function EntryList({ actions }: { actions: readonly Logged[] }) {
  const say = useSay();
  const { seat, scene } = useTable();
  return actions.map((action, place) => {
    const [{ round }] = action.entries;
    return (
      <Fragment key={action.number}>
        {round !== actions[place - 1]?.entries[0].round && (
          <h2 className="eyebrow log-round">{say(turnName(scene.kit.play, round, null))}</h2>
        )}
        <ActionCard seat={seat} {...action} />
      </Fragment>
    );
  });
}

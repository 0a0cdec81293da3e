import "./choice-card.css";
import { Button as AriaButton } from "react-aria-components";
import { choiceTitle, type DueTask, LET_PASS } from "../../../scenes.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { CallRow } from "../play/call-row.tsx";
import { useTable } from "../table/table.ts";
import { useProspect } from "./move-buttons.tsx";

function Way({ task }: { task: DueTask }) {
  const say = useSay();
  return (
    <CallRow
      title={capitalised(say(task.text))}
      about={useProspect(task)}
      isBrief
      action={{ type: "follow", task: task.id, forPlayers: false }}
      form={{ call: task, taskId: task.id }}
    />
  );
}

/** A meeting, with its ways out. Taking one settles the others. */
export function ChoiceCard({ tasks }: { tasks: readonly [DueTask, ...DueTask[]] }) {
  const say = useSay();
  const { play } = useTable();
  const named = tasks.find(({ target }) => target !== undefined) ?? tasks[0];
  return (
    <li className="choice-card" tabIndex={-1}>
      <h3>{say(choiceTitle(named))}</h3>
      <ul className="calls">
        {tasks.map((task) => (
          <Way key={task.id} task={task} />
        ))}
        <li className="call">
          <AriaButton className="call-main" onPress={() => play({ type: "dismiss", task: named.id })}>
            <b>{say(LET_PASS)}</b>
          </AriaButton>
        </li>
      </ul>
    </li>
  );
}

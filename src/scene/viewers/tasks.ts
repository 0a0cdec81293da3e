import type { DueTask } from "../log.ts";
import { entityKey } from "../state.ts";
import { rollerOf } from "../turns/rollers.ts";
import type { Knowledge } from "./knowledge.ts";

/** The rolls that are the viewer's to make, among those whose parts they see. */
export function ownTasks(knowledge: Knowledge): DueTask[] {
  const { stage } = knowledge;
  const isSeen = (name: string | undefined) => name === undefined || knowledge.sees(stage.lookUp(name));
  return stage.due.filter((task) => {
    const player = rollerOf(stage, task)?.player;
    return (
      knowledge.isAmong(player === undefined ? [] : [entityKey(player)]) && [task.actor, task.target].every(isSeen)
    );
  });
}

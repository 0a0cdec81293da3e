import type { Lang } from "../../text/language.ts";
import type { DueTask } from "../log.ts";
import { entityKey } from "../state.ts";
import { rollerOf } from "../turns/rollers.ts";
import type { Knowledge } from "./knowledge.ts";
import type { KnownTask } from "./view.ts";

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

/** A task's own text and inputs may come from any sheet, so it goes by its rule's title. */
export const knownTasks = (knowledge: Knowledge, lang: Lang): KnownTask[] =>
  ownTasks(knowledge).map(({ rule, actor, target, optional = false, choice }) => ({
    rule,
    actor,
    target,
    text: knowledge.stage.kit.rule(rule).title[lang],
    optional,
    choice: choice && [actor, target].join(" → "),
  }));

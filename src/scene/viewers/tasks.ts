import type { RawValues } from "../../engine/fields/read-fields.ts";
import { isBend } from "../../engine/play/motion/meetings.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { unlessRefused } from "../../text/refusal.ts";
import type { DueTask } from "../log.ts";
import { objectionsTo } from "../objections.ts";
import { libertyOf, mayChoose } from "../players/liberties.ts";
import { prepare } from "../prepare.ts";
import type { Reader } from "../reader.ts";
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

/** Of its inputs, those that are a player's to choose. With a target, a figure may come from the target's sheet. */
function knownInput({ stage }: Knowledge, { rule, actor, target, input = {} }: DueTask): RawValues | undefined {
  const liberty = libertyOf(stage.kit, stage.kit.binding(stage.kit.rule(rule)));
  const known = Object.entries(input).filter(
    ([name, value]) =>
      mayChoose(liberty, stage, stage.lookUp(actor), name, value) &&
      (target === undefined || typeof value === "string"),
  );
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

/** Among what the viewer sees. A bend is always there to take, even on a road that they don't. */
function objectionTo(known: Reader, task: DueTask, lang: Lang): string | undefined {
  const [first] = (!isBend(task) && unlessRefused(() => objectionsTo(known, prepare(known, task, true)))) || [];
  return first && render(first.reason, lang);
}

/** A sequel's text may quote any sheet, so it goes by its rule's title. A way out or a bend quotes none, and a debt its own. */
const hasPlainText = (task: DueTask) => task.choice || isBend(task) || (task.standing && task.target === undefined);

export const knownTasks = (knowledge: Knowledge, known: Reader, lang: Lang): KnownTask[] =>
  ownTasks(knowledge).map((task) => {
    const { rule, actor, target, text, optional = false, choice } = task;
    return {
      ...{ rule, actor, target, optional },
      input: knownInput(knowledge, task),
      text: (hasPlainText(task) ? text : knowledge.stage.kit.rule(rule).title)[lang],
      choice: choice && [actor, target].join(" → "),
      objection: objectionTo(known, task, lang),
    };
  });

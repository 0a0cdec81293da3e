import { letPass } from "../../engine/play/motion/meetings.ts";
import { goOn } from "../../engine/play/motion/round.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import type { DueTask, Entry } from "../log.ts";
import { audienceOf } from "../writing/account.ts";
import type { Draft } from "../writing/draft.ts";

const titles = {
  goesOn: t("The round goes on", "Le round se poursuit"),
  dismiss: phrase("Set aside: {task}", "Écarté : {task}"),
  dismissAll: t("Set aside: all that was due", "Écarté : tout ce qui était à résoudre"),
  letPass: phrase("Let pass: {actor} and {target}", "Laisser passer : {actor} et {target}"),
};

/** The entry in which held moves resume, if any can. Players hear of it if they see one of those concerned. */
export function goingOn(draft: Draft): Entry | undefined {
  const { motion } = draft.kit.play;
  const ids = motion ? goOn(draft, motion).map(({ id }) => id) : [];
  if (ids.length === 0) return undefined;
  return draft.close({
    title: titles.goesOn,
    tellings: [{ audience: audienceOf([[...new Set(ids)]]), says: "title" }],
  });
}

/** A task, with the others of its choice. */
export const withItsChoice = (draft: Draft, task: DueTask): DueTask[] =>
  task.choice === undefined ? [task] : draft.due.filter(({ choice }) => choice === task.choice);

/** Drops one task, or all that is due. Those that were about to collide go past each other. */
export function dismiss(draft: Draft, task?: DueTask): Wording {
  const { motion } = draft.kit.play;
  const tasks = task ? withItsChoice(draft, task) : draft.due;
  const [passed] = tasks.filter((one) => motion && letPass(draft, motion, one));
  draft.agenda.settle(tasks);
  if (!task) return titles.dismissAll;
  const { actor, target } = passed ?? {};
  return actor && target ? titles.letPass({ actor, target }) : titles.dismiss({ task: task.text });
}

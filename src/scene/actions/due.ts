import type { Call } from "../../engine/play/stage.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { DueTask } from "../log.ts";
import type { Reader } from "../reader.ts";
import type { Do, Follow } from "./action.ts";

const say = {
  nothingDue: t("Nothing is due.", "Il n'y a rien à résoudre."),
  noSuchNumber: phrase(
    "What is due is numbered from 1 to {count}, and {given} is not among it.",
    "Ce qui est à résoudre est numéroté de 1 à {count}, et {given} n'en fait pas partie.",
  ),
};

export function dueNumber(stage: Reader, which: number): DueTask {
  const { due } = stage;
  if (due.length === 0) throw new Refusal("not-allowed", say.nothingDue);
  const task = due[which - 1];
  if (!task)
    throw new Refusal("bad-input", say.noSuchNumber({ count: due.length, given: quote(which) }), { field: "which" });
  return task;
}

/** A task, with what the game master adds to it. */
export const callOfTask = (task: DueTask, { actor, target, behind, input }: Omit<Follow, "type">): Call => ({
  rule: task.rule,
  actor: actor ?? task.actor,
  target: target ?? task.target,
  behind: behind ?? task.behind,
  input: { ...task.input, ...input },
});

/** The rule that an action resolves first. */
export const firstCall = (stage: Reader, action: Do | Follow): Call =>
  action.type === "do"
    ? action
    : callOfTask(dueNumber(stage, action.which === "all" ? 1 : (action.which ?? 1)), action);

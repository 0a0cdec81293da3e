import { type Call, type Parts, sameParts } from "../../engine/play/stage.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { castOf, namesOf } from "../casting.ts";
import type { DueTask } from "../log.ts";
import type { Reader } from "../reader.ts";
import type { Cast, Do, Follow } from "./action.ts";

export const NOTHING_DUE = t("Nothing is due.", "Il n'y a rien à résoudre.");

const say = {
  settled: t("That is no longer due.", "Ce n'est plus à résoudre."),
  noSuchNumber: phrase(
    "What is due is numbered from 1 to {count}, and {given} is not among it.",
    "Ce qui est à résoudre est numéroté de 1 à {count}, et {given} n'en fait pas partie.",
  ),
};

/** By its id, or else its number in the list. */
export function taskMeant(stage: Reader, { which = 1, task: id }: Pick<Follow, "which" | "task">): DueTask {
  const [found] = id === undefined ? [dueNumber(stage, which === "all" ? 1 : which)] : stage.tasks([id]);
  if (!found) throw new Refusal("not-allowed", say.settled, { field: "task" });
  return found;
}

function dueNumber(stage: Reader, which: number): DueTask {
  const { due } = stage;
  if (due.length === 0) throw new Refusal("not-allowed", NOTHING_DUE);
  const task = due[which - 1];
  if (!task)
    throw new Refusal("bad-input", say.noSuchNumber({ count: due.length, given: quote(which) }), { field: "which" });
  return task;
}

/** A task, with what the game master adds to it. */
export const callOfTask = (task: DueTask, { actor, target, behind, input }: Omit<Call, "rule">): Call => ({
  rule: task.rule,
  actor: actor ?? task.actor,
  target: target ?? task.target,
  behind: behind ?? task.behind,
  input: { ...task.input, ...input },
});

/** The follow-up that a rule done directly stands for: same parties, and no figure of its own. */
function taskAnswered(stage: Reader, call: Call): DueTask | undefined {
  const binding = stage.kit.binding(stage.kit.rule(call.rule));
  const { actor, target } = namesOf(castOf(stage, binding, call));
  const typed = Object.entries(call.input ?? {}).filter(([, value]) => value !== undefined);
  return stage.due.find(
    (task) =>
      !task.optional &&
      !task.standing &&
      (actor ?? target) !== undefined &&
      sameParts(task, { rule: binding.rule.id, actor: actor ?? task.actor, target: target ?? task.target }) &&
      typed.every(([name, value]) => task.input?.[name] === value),
  );
}

export function partsOf(stage: Reader, cast: Cast): Record<keyof Parts, string | undefined> {
  const nameOf = (role: keyof Cast) => {
    const who = cast[role];
    return typeof who === "number" ? stage.named(who, role).name : who;
  };
  return { actor: nameOf("actor"), target: nameOf("target"), behind: nameOf("behind") };
}

/** The rule that an action resolves first, and what is due that it settles. */
export function firstStep(stage: Reader, action: Do | Follow): [Call, DueTask | undefined] {
  const given = { ...partsOf(stage, action), input: action.input };
  if (action.type === "follow") {
    const task = taskMeant(stage, action);
    return [callOfTask(task, given), task];
  }
  const call = { ...given, rule: action.rule };
  const task = taskAnswered(stage, call);
  return [task ? callOfTask(task, { behind: call.behind }) : call, task];
}

export const firstCall = (stage: Reader, action: Do | Follow): Call => firstStep(stage, action)[0];

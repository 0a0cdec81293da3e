import { ROLES } from "../../engine/play/binding.ts";
import type { Task } from "../../engine/play/stage.ts";
import { Refusal } from "../../text/refusal.ts";
import { mainRole } from "../casting.ts";
import type { DueTask } from "../log.ts";
import { prepare } from "../prepare.ts";
import type { Reader } from "../reader.ts";

/** The inputs that the scene can work out for one task and not for the other, such as the dice of a gun. */
function inputsLost(stage: Reader, whole: Task, left: Task) {
  const [before, after] = [prepare(stage, whole), prepare(stage, left)];
  return Object.keys(before.origins).flatMap((name) => (name in after.values ? [] : [[name, before.values[name]]]));
}

/** What is still owed when one of a task's parties leaves: damage stands, though whoever dealt it has gone. */
export function owedWithout(stage: Reader, task: DueTask, name: string): Task | undefined {
  const { kit } = stage;
  const role = ROLES.find((one) => task[one] === name);
  const rule = kit.rulebook.rules.get(task.rule);
  if (!role || !rule || task.optional || task.standing) return undefined;
  const binding = kit.binding(rule);
  if (!binding.alone || role === mainRole(binding)) return undefined;
  const needsItsSheet = Object.entries(binding.inputs ?? {}).some(
    ([input, source]) => source && "role" in source && source.role === role && task.input?.[input] === undefined,
  );
  if (needsItsSheet) return undefined;
  const left = { ...task, [role]: undefined };
  try {
    return { ...left, input: { ...task.input, ...Object.fromEntries(inputsLost(stage, task, left)) } };
  } catch (error) {
    // What is wrong with the task is told when it is taken up, and must not keep anyone from leaving.
    if (error instanceof Refusal) return left;
    throw error;
  }
}

import { ROLES } from "../../engine/play/binding.ts";
import type { Task } from "../../engine/play/stage.ts";
import { mainRole } from "../casting.ts";
import type { GameKit } from "../game-kit.ts";
import type { DueTask } from "../log.ts";

/** What is still owed when one of a task's parties leaves: damage stands, though whoever dealt it has gone. */
export function owedWithout(kit: GameKit, task: DueTask, name: string): Task | undefined {
  const role = ROLES.find((one) => task[one] === name);
  const rule = kit.rulebook.rules.get(task.rule);
  if (!role || !rule || task.optional || task.standing) return undefined;
  const binding = kit.binding(rule);
  if (!binding.alone || role === mainRole(binding)) return undefined;
  const needsItsSheet = Object.entries(binding.inputs ?? {}).some(
    ([input, source]) => source && "role" in source && source.role === role && task.input?.[input] === undefined,
  );
  return needsItsSheet ? undefined : { ...task, [role]: undefined };
}

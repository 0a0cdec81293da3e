import { useEffect } from "react";
import type { Scene } from "../../../scenes.ts";
import type { Composing } from "./table.ts";

// The history's state outlives a reload. Browsers limit how often it may be written.
const REMEMBER_AFTER = 200;

const remember = (form: Composing | undefined) => history.replaceState({ ...history.state, form }, "");

/** The form that was open before a reload. */
export function rememberedForm({ kit }: Scene): Composing | undefined {
  const form: Composing | undefined = history.state?.form;
  return form && kit.rulebook.rules.has(form.call.rule) ? form : undefined;
}

export function useRememberedForm({ call, taskId }: Composing, input: Composing["call"]["input"]): void {
  useEffect(() => {
    const { rule, actor, target, behind } = call;
    const timer = setTimeout(() => remember({ call: { rule, actor, target, behind, input }, taskId }), REMEMBER_AFTER);
    return () => clearTimeout(timer);
  }, [call, taskId, input]);
  useEffect(() => () => remember(undefined), []);
}

import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { type Do, type Follow, fieldsOf, hindranceTo, previewAction, readerOf } from "../../../scenes.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { type Form, textsOf, useForm } from "../../form/use-form.ts";
import { useRememberedForm } from "../table/remembered-form.ts";
import { type Composing, useTable } from "../table/table.ts";

/** A rule's form in a scene. It holds only what is typed; the sheets and the map stand behind it. */
export function useComposition({ call, taskId }: Composing) {
  const { scene, view, previewed } = useTable();
  const [fields] = useState(() => fieldsOf(scene.kit.binding(scene.kit.rule(call.rule))));
  const typed = useForm(fields, textsOf(call.input ?? {}), readerOf(scene).homebrew);
  useRememberedForm({ call, taskId }, typed.values);

  // A tap on the map gives a place through the call.
  const [x, y] = [call.input?.x, call.input?.y];
  const aim = useEffectEvent((place: Record<string, unknown>) => {
    const others = Object.entries(typed.texts).filter(([name]) => !(name in place));
    typed.reset({ ...Object.fromEntries(others), ...textsOf(place) });
  });
  useEffect(() => aim({ x, y }), [x, y]);

  const asked = useMemo((): Do | Follow => {
    const { rule, actor, target, behind } = call;
    if (taskId === undefined) return { type: "do", rule, actor, target, behind, input: typed.values };
    const task = view.due.find(({ id }) => id === taskId);
    // What the task gave, and has been rubbed out, must not come back.
    const rubbedOut = Object.fromEntries(Object.keys(task?.input ?? {}).map((name) => [name, undefined]));
    return { type: "follow", task: taskId, actor, target, behind, input: { ...rubbedOut, ...typed.values } };
  }, [view, call, taskId, typed.values]);

  // The form shows what stands against it, so whoever submits it overrules that.
  const hindrance = useMemo(() => hindranceTo(scene, asked), [scene, asked]);
  const action = useMemo(() => ({ ...asked, anyway: hindrance?.canOverrule }), [asked, hindrance]);
  const attempted = useMemo(() => attempt(() => previewAction(scene, action)), [scene, action]);
  const preview = attempted instanceof Refusal ? undefined : attempted;
  useEffect(() => {
    previewed.set(preview?.marks);
    return () => previewed.set(undefined);
  }, [previewed, preview]);

  // Only the scene can tell what is missing: a rule that spreads finds inputs of its own for each target.
  const errors = new Map([...typed.errors].filter(([, error]) => !error.missing));
  const form: Form = { ...typed, known: { ...typed.known, ...preview?.values }, errors, isValid: errors.size === 0 };
  return { form, action, preview, hindrance, fault: attempted instanceof Refusal ? attempted : undefined };
}

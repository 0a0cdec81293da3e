import { useEffect, useMemo, useState } from "react";
import type { Mark } from "../../../engine/play/marks.ts";
import {
  type Acted,
  type Action,
  act,
  callOfTask,
  canRedo,
  canUndo,
  entryTitle,
  partsOf,
  readerOf,
  redo,
  type Scene,
  undo,
} from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { language } from "../../app/language.ts";
import { replaceAddress } from "../../app/router.ts";
import { Store, useStore } from "../../app/store.ts";
import { toast } from "../../ui/toast.tsx";
import { piecesOf } from "../map/pieces.ts";
import type { Session } from "../storage/session.ts";
import { type Focus, sceneHref } from "./address.ts";
import { rememberedForm } from "./remembered-form.ts";
import { type Composing, diceMode, type Table } from "./table.ts";

const UNDONE = phrase("Undone: {title}", "Annulé : {title}");

/** A second tap on the actor lets go; on the target, it makes it the actor. */
function afterTap(name: string, actor: string | undefined, target: string | undefined): Focus {
  if (name === actor) return { panel: "play" };
  return actor === undefined || name === target
    ? { panel: "play", actor: name }
    : { panel: "play", actor, target: name };
}

/** The form in which an action's inputs can be given. */
function formFor(scene: Scene, action: Action): Composing | undefined {
  if (action.type !== "do" && action.type !== "follow") return undefined;
  const stage = readerOf(scene);
  if (action.type === "do") return { call: { ...action, ...partsOf(stage, action) } };
  const { due } = stage;
  const task = action.which === "all" ? due.find(({ optional }) => !optional) : due[(action.which ?? 1) - 1];
  return task && { call: callOfTask(task, { ...action, ...partsOf(stage, action) }), taskId: task.id };
}

/** Whether what a form is about is still there, after an undo or another tab's action. */
function stillStands({ state }: Scene, { call, taskId }: Composing): boolean {
  const isThere = (name: string | undefined) => name === undefined || state.ids.has(name);
  return [call.actor, call.target, call.behind].every(isThere) && (taskId === undefined || state.due.has(taskId));
}

const marksStore = () => new Store<readonly Mark[] | undefined>(undefined);

export function useTableState(session: Session, start: Focus): Table {
  const scene = useStore(session.scene);
  const pieces = useMemo(() => piecesOf(scene), [scene]);
  const [focus, setFocus] = useState(start);
  const [form, compose] = useState(() => rememberedForm(scene));
  const [placing, place] = useState<string>();
  const [drawing, setDrawing] = useState<Action>();
  const [latest, setLatest] = useState<Acted>();
  const [[previewed, glimpsed]] = useState(() => [marksStore(), marksStore()] as const);
  useEffect(() => replaceAddress(sceneHref(session.id, focus)), [session, focus]);

  const actor = pieces.find(({ name }) => name === focus.actor);
  const target = actor && pieces.find(({ name }) => name === focus.target);
  const composing = form && stillStands(scene, form) ? form : undefined;

  function focusOn(next: Focus): void {
    setFocus(next);
    compose(undefined);
    place(undefined);
    glimpsed.set(undefined);
  }

  function pick(name: string): void {
    const takesTarget = composing && scene.kit.binding(scene.kit.rule(composing.call.rule)).target;
    if (takesTarget && name !== composing.call.actor)
      compose({ ...composing, call: { ...composing.call, target: name } });
    else focusOn(afterTap(name, actor?.name, target?.name));
  }

  // The session is read afresh, since one event may make two changes.
  function edit(action: Action): Refusal | undefined {
    const acted = attempt(() => act(session.scene.get(), action));
    if (acted instanceof Refusal) return acted;
    session.change(acted.scene);
    setLatest(acted);
    return undefined;
  }

  function change(action: Action): void {
    const refusal = edit(action);
    if (refusal) toast(refusal.wording());
  }

  function play(action: Action, dice = diceMode.get()): Refusal | undefined {
    const asksForDice = dice === "own" && action.dice === undefined;
    const refusal = edit(asksForDice ? { ...action, dice: [], cards: [] } : action);
    setDrawing(refusal?.need ? action : undefined);
    if (!refusal) focusOn({ panel: "play" });
    if (!refusal || refusal.need) return undefined;
    const wanted = formFor(session.scene.get(), action);
    if (!wanted) toast(refusal.wording());
    else if (composing?.call.rule === wanted.call.rule && composing.taskId === wanted.taskId) return refusal;
    else {
      compose({ ...wanted, refusal });
      setFocus({ ...focus, panel: "play" });
    }
    return undefined;
  }

  function takeBack(): void {
    if (!canUndo(session.scene.get())) return;
    const { scene: before, entries } = undo(session.scene.get());
    session.change(before);
    if (entries[0]) toast(UNDONE({ title: entryTitle(entries[0], language.get()) }));
  }

  return {
    ...{ session, scene, pieces, actor, target, composing, previewed, glimpsed },
    ...{ focusOn, pick, compose, place, edit, change, play, drawing },
    panel: focus.panel === "workshop" && !scene.kit.play.calendar ? "play" : focus.panel,
    placing: placing !== undefined && scene.state.ids.has(placing) ? placing : undefined,
    blocked: latest?.scene === scene ? latest.blocked : [],
    showPanel: (panel) => setFocus({ ...focus, panel }),
    stopDrawing: () => setDrawing(undefined),
    undo: takeBack,
    redo: () => canRedo(session.scene.get()) && session.change(redo(session.scene.get()).scene),
  };
}

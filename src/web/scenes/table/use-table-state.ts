import { useEffect, useMemo, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import {
  type Action,
  type Blocked,
  type Command,
  callOfTask,
  type Entry,
  entryTitle,
  type MasterView,
  Objected,
  partsOf,
  readerOf,
} from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { language } from "../../app/language.ts";
import { replaceAddress } from "../../app/router.ts";
import { Store, useStore } from "../../app/store.ts";
import { toast } from "../../ui/toast.tsx";
import { pieceNamed, piecesOf } from "../map/pieces.ts";
import { usePlan } from "../plan/use-plan.ts";
import { throwsOf } from "../play/aim.ts";
import { type Focus, sceneHref } from "./address.ts";
import { objectionsAhead } from "./objecting.ts";
import { rememberedForm } from "./remembered-form.ts";
import type { Seat } from "./seat.ts";
import { afterTap, retargeted, toggled } from "./selecting.ts";
import { type Composing, type DiceMode, type Disputed, screened, type Table, withDice } from "./table.ts";

const DONE_ANYWAY = phrase("Done all the same. {reason}", "Fait malgré tout. {reason}");
const UNDONE = phrase("Undone: {title}", "Annulé : {title}");

/** The form in which an action's inputs can be given. */
function formFor({ scene, due }: MasterView, action: Action): Composing | undefined {
  if (action.type !== "do" && action.type !== "follow") return undefined;
  const stage = readerOf(scene);
  if (action.type === "do") return { call: { ...action, ...partsOf(stage, action) } };
  const task =
    action.which === "all" ? due.find(({ optional }) => !optional) : due.find(({ id }) => id === action.task);
  return task && { call: callOfTask(task, { ...action, ...partsOf(stage, action) }), taskId: task.id };
}

/** Whether what a form is about is still there, after an undo or another tab's action. */
function stillStands({ scene, due }: MasterView, { call, taskId }: Composing): boolean {
  const isThere = (name: string | undefined) => name === undefined || readerOf(scene).lookUp(name) !== undefined;
  return (
    [call.actor, call.target, call.behind].every(isThere) &&
    (taskId === undefined || due.some(({ id }) => id === taskId))
  );
}

/** What has been given a place in some other way, such as a seat aboard, no longer waits for one. */
function whereIs(scene: MasterView["scene"], name: string): string {
  const stage = readerOf(scene);
  const sheet = stage.lookUp(name);
  return JSON.stringify(sheet ? [stage.carrierOf(sheet)?.id, stage.placeOf(sheet)] : []);
}

const marksStore = () => new Store<readonly Mark[] | undefined>(undefined);

export function useTableState(seat: Seat, start: Focus): Table {
  const view = useStore(seat.view);
  const { scene } = view;
  const pieces = useMemo(() => piecesOf(scene), [scene]);
  const [focus, setFocus] = useState(start);
  const [form, compose] = useState(() => rememberedForm(scene));
  const [placing, setPlacing] = useState<{ name: string; from: string }>();
  const place = (name: string | undefined) =>
    setPlacing(name === undefined ? undefined : { name, from: whereIs(seat.view.get().scene, name) });
  const [drawing, setDrawing] = useState<Action>();
  const [disputed, setDisputed] = useState<Disputed>();
  const [latest, setLatest] = useState<{ view: MasterView; blocked: readonly Blocked[] }>();
  const [[previewed, glimpsed]] = useState(() => [marksStore(), marksStore()] as const);
  useEffect(() => replaceAddress(sceneHref(seat, { ...focus, scene: seat.aside })), [seat, focus]);

  const actor = useMemo(() => pieceNamed(scene, pieces, focus.actor), [scene, pieces, focus]);
  const target = useMemo(() => actor && pieceNamed(scene, pieces, focus.target), [scene, pieces, focus, actor]);
  const group = useMemo(
    () => focus.group?.flatMap((name) => pieces.find((piece) => piece.name === name) ?? []),
    [pieces, focus],
  );
  const isAimed =
    (target ?? actor)?.isWall || (actor && focus.target === undefined && throwsOf(scene, actor.sheet).length > 0);
  const spot = isAimed ? focus.spot : undefined;
  const plan = usePlan(view, focus.panel === "map");
  const composing = form && stillStands(view, form) ? form : undefined;

  function focusOn(next: Focus): void {
    setFocus(next);
    compose(undefined);
    place(undefined);
    glimpsed.set(undefined);
  }

  function pick(name: string, tapped?: Point): void {
    const call = composing && retargeted(scene, composing.call, name, tapped);
    if (call) compose({ ...composing, call });
    else if (group && !tapped) focusOn(toggled(group, name));
    else focusOn(afterTap(name, tapped, actor, target));
  }

  async function send(command: Command): Promise<readonly Entry[] | Refusal> {
    try {
      const { entries, blocked, warnings } = await seat.dispatch(command);
      if (warnings[0] && !("anyway" in command && command.anyway)) toast(DONE_ANYWAY({ reason: warnings[0] }));
      // A press that can do nothing says why.
      else if (entries.length === 0 && blocked[0]?.player !== undefined) toast(blocked[0].refusal.wording());
      setLatest({ view: seat.view.get(), blocked });
      return entries;
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }

  async function edit(command: Command): Promise<Refusal | undefined> {
    const answer = await send(command);
    return answer instanceof Refusal ? answer : undefined;
  }

  async function change(command: Command): Promise<void> {
    const refusal = await edit(command);
    if (refusal instanceof Objected) setDisputed({ action: command as Action, reasons: [refusal.reason] });
    else if (refusal) toast(refusal.wording());
  }

  async function play(asked: Action, dice?: DiceMode): Promise<Refusal | undefined> {
    const reasons = objectionsAhead(seat.view.get().scene, asked);
    setDisputed(reasons.length > 0 ? { action: asked, reasons } : undefined);
    if (reasons.length > 0) return undefined;
    const action = withDice(screened(asked), dice);
    const refusal = await edit(action);
    setDrawing(refusal?.need ? action : undefined);
    if (!refusal) focusOn({ panel: "play" });
    if (!refusal || refusal.need) return undefined;
    const wanted = formFor(seat.view.get(), action);
    if (refusal instanceof Objected) setDisputed({ action: asked, reasons: [refusal.reason] });
    else if (!wanted) toast(refusal.wording());
    else if (composing?.call.rule === wanted.call.rule && composing.taskId === wanted.taskId) return refusal;
    else {
      compose({ ...wanted, refusal });
      setFocus({ ...focus, panel: "play" });
    }
    return undefined;
  }

  async function takeBack(): Promise<void> {
    if (plan.hasLonePoint) return plan.begin(undefined);
    const answer = seat.view.get().canUndo ? await send({ type: "undo" }) : [];
    if (answer instanceof Refusal) toast(answer.wording());
    else if (answer[0]) toast(UNDONE({ title: entryTitle(answer[0], language.get()) }));
  }

  return {
    ...{ seat, view, scene, pieces, actor, target, group, spot, plan, composing, previewed, glimpsed },
    ...{ focusOn, pick, place, edit, change, play, drawing },
    compose(next) {
      compose(next);
      if (next && focus.panel !== "play") setFocus({ ...focus, panel: "play" });
    },
    panel: focus.panel === "workshop" && !scene.kit.play.calendar ? "play" : focus.panel,
    placing:
      placing && whereIs(scene, placing.name) === placing.from ? readerOf(scene).lookUp(placing.name)?.name : undefined,
    blocked: latest?.view === view ? latest.blocked : [],
    showPanel: (panel) => setFocus({ ...focus, panel }),
    stopDrawing: () => setDrawing(undefined),
    disputed,
    overrule: (action) => (action ? play({ ...action, anyway: true }) : setDisputed(undefined)),
    undo: takeBack,
    redo: () => seat.view.get().canRedo && change({ type: "redo" }),
  };
}

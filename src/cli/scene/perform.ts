import type { Fields } from "../../engine/fields/field.ts";
import { type Acted, type Action, type Answers, act, type Scene, Unanswered } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import { askUntilAnswered } from "../rule/ask.ts";
import { drawsFromFlags } from "../rule/request-from-flags.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { taskText } from "./print-due.ts";
import { printActed } from "./print-progress.ts";
import { storeOf } from "./shared.ts";
import type { SceneStore } from "./store.ts";

const CHANGED = t(
  "The scene changed while you were answering, so nothing was done. Run the command again.",
  "La scène a changé pendant que vous répondiez : rien n'a été fait. Relancez la commande.",
);

interface Performance {
  readonly store: SceneStore;
  /** The inputs that `--ask` may ask for. */
  readonly askable?: Fields;
  actionIn(scene: Scene): Action;
}

/** No lock is held during a question. The answers are for the scene as it was, so they are dropped if it has moved on. */
async function actAsking({ store, askable = {}, actionIn }: Performance, terminal: Terminal) {
  const seen = await store.read();
  const attempt = (action: Action) =>
    store.change((scene) => {
      if (scene !== seen) throw new Refusal("not-allowed", CHANGED);
      return act(scene, action);
    });
  const first: Action & Answers = { ...actionIn(seen), answers: [] };
  return askUntilAnswered(first, attempt, askable, terminal, (refusal, action) =>
    refusal instanceof Unanswered
      ? {
          fields: refusal.fields,
          purpose: taskText(refusal.task, terminal),
          filled: (answer) => ({ ...action, answers: [...(action.answers ?? []), answer] }),
        }
      : undefined,
  );
}

/** A chain that stops at a missing input has not failed, even at its first link. */
function actOrStop(scene: Scene, action: Action): Acted {
  try {
    return act(scene, action);
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    return { scene, entries: [], blocked: [{ task: error.task, refusal: error }], warnings: [] };
  }
}

/** With no draws given, the scene rolls, but for the players who throw physical dice: theirs are asked for. */
async function actByChoice({ store, actionIn }: Performance, terminal: Terminal): Promise<Acted> {
  const chosen = (scene: Scene): Action => {
    const action = actionIn(scene);
    return (action.dice ?? action.cards ?? action.seed) === undefined ? { ...action, masterDice: "rolled" } : action;
  };
  let isChosen = false;
  try {
    return await store.change((scene) => {
      const action = chosen(scene);
      isChosen = action.masterDice !== undefined;
      return actOrStop(scene, action);
    });
  } catch (error) {
    if (!(error instanceof Refusal) || !error.need || !isChosen || terminal.json) throw error;
    return actAsking({ store, actionIn: chosen }, terminal);
  }
}

/** Does an action, with the note and the draws of its flags, saves the scene and says what happened. */
export async function perform(performance: Performance, args: Arguments, terminal: Terminal): Promise<void> {
  const { store } = performance;
  const actionIn = (scene: Scene) => ({
    ...performance.actionIn(scene),
    ...drawsFromFlags(args),
    note: args.get("note"),
    anyway: args.has("anyway"),
    secret: args.has("secret"),
  });
  const acted = args.has("ask")
    ? await actAsking({ ...performance, actionIn }, terminal)
    : await actByChoice({ store, actionIn }, terminal);
  printActed(acted, store.path, terminal, args.has("working"));
}

/** The `run` of a command that is one action. `operands` are those after the file. */
export const performing =
  (actionOf: (operands: readonly string[], args: Arguments, scene: Scene) => Action) =>
  (args: Arguments, terminal: Terminal): Promise<void> =>
    perform(
      { store: storeOf(args), actionIn: (scene) => actionOf(args.operands.slice(1), args, scene) },
      args,
      terminal,
    );

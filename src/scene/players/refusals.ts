import { needsDraw } from "../../chance/draw-refusals.ts";
import { own } from "../../text/names.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { act } from "../actions/act.ts";
import type { Action } from "../actions/action.ts";
import { taskMeant } from "../actions/due.ts";
import { Objected } from "../objections.ts";
import { fieldsOf } from "../prepare.ts";
import type { Scene } from "../scene.ts";
import { viewFor } from "../viewers/project.ts";
import type { Hand } from "./hand.ts";
import { sceneKnown } from "./known-scene.ts";
import { libertyOf } from "./liberties.ts";
import { say } from "./permit.text.ts";

/** A due roll is played by its rule and parts alone: its own figures may come from any sheet. */
function withoutTask({ stage }: Hand, action: Action): Action {
  if (action.type !== "follow" || action.task === undefined) return action;
  const { task: _, ...rest } = action;
  const { rule, actor, target } = taskMeant(stage, action);
  return { ...rest, type: "do", rule, actor, target };
}

function rehearsed(scene: Scene, player: string, action: Action): Refusal | undefined {
  try {
    act(sceneKnown(scene.kit, viewFor(scene, { player }), { player }), action, { player });
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const handfulOf = (need: Need<unknown> | undefined) => JSON.stringify({ ...need, text: undefined });

/**
 * A refusal may quote any sheet. So the action is tried again on what the player knows, and they get that refusal if
 * it is of the same kind. Otherwise they learn only what they have to give, or that it can't be done.
 */
export function refusalFor(scene: Scene, hand: Hand, permitted: Action, refusal: Refusal): Refusal {
  // An objection is written to be read by players.
  if (refusal instanceof Objected) return refusal;
  const { code, field = "", missing, need } = refusal;
  const action = withoutTask(hand, permitted);
  const binding = action.type === "do" ? scene.kit.binding(scene.kit.rule(action.rule)) : undefined;
  const input = binding && missing ? own(fieldsOf(binding), field)?.label : undefined;
  if (binding && input) {
    const isTheirs = libertyOf(scene.kit, binding).chooses.includes(field);
    return isTheirs
      ? new Refusal("bad-input", say.toChoose({ input }), { field, missing })
      : new Refusal("not-allowed", say.mastersFigure({ input }));
  }
  const known = rehearsed(scene, hand.player, action);
  if (known?.code === code && known.field === refusal.field && handfulOf(known.need) === handfulOf(need)) return known;
  if (need) return needsDraw({ ...need, text: say.yourRoll });
  return new Refusal(code === "bad-draw" || code === "unused-draws" ? code : "not-allowed", say.notNow);
}

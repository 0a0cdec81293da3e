import { text } from "../../engine/fields/kinds.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { Draft } from "../draft.ts";
import { DrawSupply } from "../draw-supply.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { entriesOf, type Progress, type Scene } from "../scene.ts";
import { copyOf } from "../state.ts";
import type { Action } from "./action.ts";
import { type Blocked, Chain } from "./chain.ts";
import { checkAction } from "./check-action.ts";
import { firstStep } from "./due.ts";
import { applyEdit } from "./edit.ts";

export interface Acted extends Progress {
  readonly blocked: readonly Blocked[];
}

const NOTE = text(t("Note", "Note"), SCENE_LIMITS.noteLength);

function run(draft: Draft, chain: Chain, action: Action): void {
  const { lastTaskId } = draft.state;
  if (action.type !== "do" && action.type !== "follow") {
    chain.add(draft.close({ title: applyEdit(draft, action), note: action.note }));
    chain.performQueued();
  } else if (action.type === "follow" && action.which === "all") {
    chain.followAll(0, action);
    const [stuck] = chain.entries.length === 0 ? chain.blocked : [];
    if (stuck) throw stuck.refusal;
  } else {
    chain.perform(...firstStep(draft, action));
    if (action.chain) chain.followAll(lastTaskId, { answers: action.answers });
  }
}

/** Does one action, as one step of undo, and gives the scene that results. A refusal is thrown, and changes nothing. */
export function act(scene: Scene, action: Action): Acted {
  checkAction(action);
  if (action.note !== undefined) readField("note", NOTE, action.note, NO_HOMEBREW);
  const { file, kit } = scene;
  const draft = new Draft(kit, copyOf(scene.state));
  const supply = new DrawSupply(file, {
    dice: action.dice,
    cards: action.cards,
    cardsOut: action.cardsOut,
    seed: action.seed,
  });
  const chain = new Chain(draft, supply, {
    rulings: action.type === "rulings" ? undefined : action.rulings,
    note: action.note,
  });
  run(draft, chain, action);
  supply.refuseLeftOver();

  const { entries, blocked } = chain;
  if (entries.length === 0) return { scene, entries, blocked };
  const log = [...entriesOf(scene), ...entries];
  return {
    scene: { kit, state: draft.state, file: { ...file, rolls: supply.rolls, cursor: log.length, log } },
    entries,
    blocked,
  };
}

import { asPercentile } from "../../chance/percentile.ts";
import { text } from "../../engine/fields/kinds.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { checkViewer } from "../check-arguments.ts";
import { DrawSupply } from "../draw-supply.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { draftOn, idsAfter, type Progress, type Scene } from "../scene.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import type { Draft } from "../writing/draft.ts";
import type { Action, Annotate } from "./action.ts";
import { type Blocked, Chain } from "./chain.ts";
import { checkAction } from "./check-action.ts";
import { endTurn } from "./done.ts";
import { firstStep } from "./due.ts";
import { applyEdit } from "./edit.ts";
import { volleyCalls } from "./several.ts";

export interface Acted extends Progress {
  readonly blocked: readonly Blocked[];
  /** What stood against the action, and the game master has overruled: a missing card, turn or reach, say. */
  readonly warnings: readonly Text[];
}

const NOTE = text(t("Note", "Note"), SCENE_LIMITS.noteLength);

const noSuchEntry = phrase(
  "The log has {count|# entry|# entries}, and none is number {entry}.",
  "Le journal compte {count|# entrée|# entrées}, et aucune ne porte le numéro {entry}.",
);

function annotate(scene: Scene, { entry: number, note = "", replace }: Annotate & Action): Acted {
  const { log, cursor } = scene.file;
  const found = number <= cursor ? log[number - 1] : undefined;
  if (!found) throw new Refusal("bad-input", noSuchEntry({ count: cursor, entry: number }), { field: "entry" });
  const { note: before, ...bare } = found;
  const whole = [replace ? "" : before, note.trim()].filter(Boolean).join("\n");
  readField("note", NOTE, whole, NO_HOMEBREW);
  const entry = whole ? { ...bare, note: whole } : bare;
  return {
    scene: { ...scene, file: { ...scene.file, log: log.with(number - 1, entry) } },
    entries: [entry],
    blocked: [],
    warnings: [],
  };
}

function run(scene: Scene, draft: Draft, chain: Chain, action: Exclude<Action, Annotate>): void {
  const { lastTaskId } = draft.state;
  if (action.type === "done") endTurn(draft, chain, action);
  else if (action.type === "volley") {
    for (const call of volleyCalls(scene, action)) chain.perform(call);
    if (action.chain) chain.followAll(lastTaskId, { answers: action.answers });
  } else if (action.type !== "do" && action.type !== "follow") {
    const turnPage = (title: Wording) => chain.add(draft.close({ title, isOverride: true }));
    chain.add(draft.close({ ...applyEdit(draft, action, scene.file, turnPage), note: action.note }));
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

/**
 * Does one action, as one step of undo, and gives the scene that results. A refusal is thrown, and changes nothing.
 * The log names `by.player` as its author, or else the game master.
 */
export function act(scene: Scene, action: Action, by: Viewer = {}): Acted {
  checkAction(action);
  checkViewer(by);
  if (action.type === "note") return annotate(scene, action);
  if (action.note !== undefined) readField("note", NOTE, action.note, NO_HOMEBREW);
  const { file, kit } = scene;
  const author = by.player === undefined ? "master" : { player: by.player };
  const draft = draftOn(scene, { by: author, anyway: action.anyway === true });
  const { dice, cards, cardsOut, seed } = action;
  const supply = new DrawSupply(file, { dice, cards, cardsOut, seed });
  const chain = new Chain(draft, supply, {
    rulings: action.type === "rulings" ? undefined : action.rulings,
    note: action.note,
  });
  run(scene, draft, chain, action);
  const { entries, blocked } = chain;
  const joined =
    dice &&
    asPercentile(
      dice,
      entries.flatMap(({ played }) => played?.draws ?? []),
    );
  if (joined) return act(scene, { ...action, dice: joined }, by);
  supply.refuseLeftOver();

  const { state, warnings } = draft;
  if (entries.length === 0) return { scene, entries, blocked, warnings };
  const log = file.log.slice(0, file.cursor).concat(entries);
  const head = { rolls: supply.rolls, ids: idsAfter(state), cursor: log.length };
  return { scene: { kit, state, file: { ...file, ...head, log } }, entries, blocked, warnings };
}

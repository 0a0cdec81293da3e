import { asPercentile } from "../../chance/percentile.ts";
import { text } from "../../engine/fields/kinds.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { editScenes, type Go, isSceneEdit, type SceneEdit } from "../campaign/actions.ts";
import { echoElsewhere } from "../campaign/elsewhere.ts";
import { go } from "../campaign/go.ts";
import { focusedLike, inScene } from "../campaign/scenes.ts";
import { checkViewer } from "../check-arguments.ts";
import { DrawSupply } from "../draw-supply.ts";
import { withEntries } from "../file/growth.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Entry } from "../log.ts";
import { stageKnownTo } from "../objections.ts";
import type { Drive } from "../roads/actions.ts";
import { callOfDrive } from "../roads/moves.ts";
import { draftOn, idsAfter, type Progress, type Scene } from "../scene.ts";
import type { State } from "../state.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import type { Draft } from "../writing/draft.ts";
import type { Action, Annotate } from "./action.ts";
import { type Blocked, Chain } from "./chain.ts";
import { checkAction } from "./check-action.ts";
import { endTurn } from "./done.ts";
import { firstStep } from "./due.ts";
import { applyEdit } from "./edit.ts";
import { fireVolley } from "./several.ts";

export interface Acted extends Progress {
  readonly blocked: readonly Blocked[];
  /** What stood against the action, and the game master has overruled: a missing card, turn or reach, say. */
  readonly warnings: readonly Text[];
}

const NOTE = text(t("Note", "Note"), SCENE_LIMITS.noteLength);

const MASTERS_ALONE = t("Only the game master deals with other scenes.", "Seul le MJ s'occupe des autres scènes.");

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

function run(
  scene: Scene,
  draft: Draft,
  chain: Chain,
  action: Exclude<Action, Annotate | Drive | Go | SceneEdit>,
): void {
  const { lastTaskId } = draft.state;
  if (action.type === "done") endTurn(draft, chain, action);
  else if (action.type === "volley") {
    fireVolley(scene, chain, action);
    if (action.chain) chain.followAll(lastTaskId, { answers: action.answers });
  } else if (action.type !== "do" && action.type !== "follow") {
    const turnPage = (title: Wording) => chain.add(draft.close({ title, isOverride: true }));
    chain.add(draft.close({ ...applyEdit(draft, action, scene.file, turnPage), note: action.note }));
    chain.performQueued();
    // Sheets are imported as they were exported, held moves and all. A new round has just made its own.
    if (action.type !== "import" && action.type !== "next") chain.goOn();
  } else if (action.type === "follow" && action.which === "all") {
    chain.followAll(0, action);
    const [stuck] = chain.entries.length === 0 ? chain.blocked : [];
    if (stuck && stuck.player === undefined) throw stuck.refusal;
  } else {
    chain.perform(...firstStep(draft, action));
    if (action.chain) chain.followAll(lastTaskId, { answers: action.answers });
  }
}

/** Adds entries to the log, as one step of undo. */
function extended(scene: Scene, state: State, written: readonly Entry[], rolls = scene.file.rolls): Progress {
  const entries = written.map((entry, rank) => (rank === 0 || entry.joined ? entry : { ...entry, joined: true }));
  const file = withEntries(scene.file, entries, { rolls, ids: idsAfter(state) });
  // A roll that changes nothing leaves the same state, with all that has been worked out from it.
  const isChanged = state.here !== scene.state.here || entries.some(({ changes }) => changes.length > 0);
  return { scene: { ...scene, state: isChanged ? state : scene.state, file }, entries };
}

function arrange(campaign: Scene, action: (Go | SceneEdit) & Action): Progress {
  const draft = draftOn(inScene(campaign));
  if (action.type === "go") {
    const { state, entries } = go(campaign, draft.state, action, action.note);
    return extended(campaign, state, entries);
  }
  const heading = editScenes(inScene(campaign, action.scene ?? campaign.state.here), draft, action);
  const entry = draft.close({ ...heading, note: action.note });
  return extended(campaign, focusedLike(campaign.state, draft.state), [entry]);
}

/**
 * Does one action, as one step of undo, and gives the scene that results. A refusal is thrown, and changes nothing.
 * The log names `by.player` as its author, or else the game master.
 */
export function act(campaign: Scene, action: Action, by: Viewer = {}): Acted {
  checkAction(action);
  checkViewer(by);
  const isArranging = action.type === "go" || isSceneEdit(action);
  if (by.player !== undefined && (isArranging || action.scene !== undefined))
    throw new Refusal("not-allowed", MASTERS_ALONE);
  if (action.type === "note") return annotate(campaign, action);
  if (action.note !== undefined) readField("note", NOTE, action.note, NO_HOMEBREW);
  if (isArranging) return { ...arrange(campaign, action), blocked: [], warnings: [] };
  const scene = inScene(campaign, by.player === undefined ? (action.scene ?? campaign.state.here) : undefined);
  const author = by.player === undefined ? "master" : { player: by.player };
  const draft = draftOn(scene, { by: author, anyway: action.anyway === true });
  if (action.type === "drive")
    return act(campaign, { ...action, ...callOfDrive(stageKnownTo(draft, author), action), type: "do" }, by);
  const { dice, cards, cardsOut, seed, masterDice } = action;
  const supply = new DrawSupply(scene.file, { dice, cards, cardsOut, seed, masterDice });
  const chain = new Chain(draft, supply, {
    rulings: action.type === "rulings" ? undefined : action.rulings,
    note: action.note,
    forPlayers: action.forPlayers,
    unforeseen: action.unforeseen,
  });
  run(scene, draft, chain, action);
  const { entries, blocked } = chain;
  const joined =
    dice &&
    asPercentile(
      dice,
      entries.flatMap(({ played }) => (played?.drawn === "rolled" ? [] : (played?.draws ?? []))),
    );
  if (joined) return act(campaign, { ...action, dice: joined }, by);
  supply.refuseLeftOver();

  const { warnings } = draft;
  if (entries.length === 0) return { scene: campaign, entries, blocked, warnings };
  const elsewhere = echoElsewhere(scene, draft);
  const state = focusedLike(campaign.state, elsewhere.state);
  const written = [...entries, ...elsewhere.entries].map((entry) =>
    action.secret ? { ...entry, secret: true } : entry,
  );
  return { ...extended(campaign, state, written, supply.rolls), blocked, warnings };
}

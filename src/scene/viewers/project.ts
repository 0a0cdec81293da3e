import { toMillimetre } from "../../ground/segments.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { inScene } from "../campaign/scenes.ts";
import { checkLang, checkViewer } from "../check-arguments.ts";
import { knownWalls } from "../ground/views.ts";
import { outOfTurn } from "../objections.ts";
import type { Reader } from "../reader.ts";
import { roadsOf } from "../roads/views.ts";
import type { Scene } from "../scene.ts";
import { actingOrder } from "../turns/order.ts";
import { chasesOf } from "../views/chase.ts";
import { gapsOf } from "../views/gaps.ts";
import { readerOf } from "../views/overview.ts";
import { asStored } from "../writing/values.ts";
import { knownEntity, knownStage } from "./entities.ts";
import { knownActions, knownMark } from "./entries.ts";
import { Knowledge, type Onlooker, type Viewer } from "./knowledge.ts";
import { knownHomebrew } from "./rules.ts";
import { knownTasks } from "./tasks.ts";
import type { KnownEntry, KnownTurn, PlayerView } from "./view.ts";

/** So that a view weighs the same on any evening. */
const ACTIONS_IN_VIEW = 30;

const knownOrder = (knowledge: Knowledge, stage: Reader, lang: Lang): KnownTurn[] =>
  actingOrder(stage).map((turn) => {
    const sheet = knowledge.stage.lookUp(turn.name);
    const [objection] = knowledge.holds(sheet) ? outOfTurn(stage, sheet, "master") : [];
    const cards = knowledge.reads(sheet) ? turn.cards : undefined;
    return { ...turn, cards, objection: objection && render(objection.reason, lang) };
  });

/** What a viewer may know of the current scene, as plain JSON. Nothing is in it that is not allowed here. */
export function viewFor(campaign: Scene, viewer: Viewer, lang: Lang = "en"): PlayerView {
  checkViewer(viewer);
  checkLang(lang);
  return project(campaign, viewer, lang);
}

export function project(campaign: Scene, viewer: Onlooker, lang: Lang): PlayerView {
  const scene = inScene(campaign);
  const knowledge = new Knowledge(readerOf(scene), viewer);
  const stage = knownStage(knowledge);
  const { play } = scene.kit;
  const actions = [];
  for (const action of knownActions(scene, knowledge, lang)) if (actions.push(action) === ACTIONS_IN_VIEW) break;
  const entities = stage.sheets.flatMap((sheet) =>
    stage.isWall(sheet) ? [] : knownEntity(knowledge, stage, sheet, lang),
  );
  return asStored({
    game: play.game.id,
    round: stage.round,
    phase: stage.phase ?? null,
    clock: stage.clock,
    settings: play.knownSettings?.(stage) ?? {},
    rulings: scene.state.rulings,
    homebrew: knownHomebrew(stage, entities),
    entities,
    walls: knownWalls(knowledge.stage, knowledge.sight),
    roads: roadsOf(stage),
    backdrop: scene.state.backdrop ?? undefined,
    sight: knowledge.sight?.outlooks.map(({ outline }) => outline.map(toMillimetre)),
    physicalDice: knowledge.isAmong(scene.state.physicalDice),
    due: knownTasks(knowledge, lang),
    order: knownOrder(knowledge, stage, lang),
    gaps: gapsOf(stage),
    chases: chasesOf(stage),
    marks: [...(actions[0]?.marks ?? []), ...(play.marks?.(stage) ?? []).map((mark) => knownMark(mark, lang))],
    log: actions.reverse().flatMap(({ entries }) => entries),
  });
}

/** The whole log, as `viewFor` gives its end. */
export const logFor = (scene: Scene, viewer: Viewer, lang: Lang): KnownEntry[] =>
  [...knownActions(inScene(scene), new Knowledge(readerOf(inScene(scene)), viewer), lang)]
    .reverse()
    .flatMap(({ entries }) => entries);

import { toMillimetre } from "../../ground/segments.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { inScene } from "../campaign/scenes.ts";
import { checkLang, checkViewer } from "../check-arguments.ts";
import { knownWalls } from "../ground/views.ts";
import { outOfTurn } from "../objections.ts";
import { roadsOf } from "../roads/views.ts";
import type { Scene } from "../scene.ts";
import { actingOrder } from "../turns/order.ts";
import { chasesOf } from "../views/chase.ts";
import { gapsOf } from "../views/gaps.ts";
import { readerOf } from "../views/overview.ts";
import { asStored } from "../writing/values.ts";
import { knownEntities } from "./entities.ts";
import { knownMark } from "./entries.ts";
import { Knowledge, type Onlooker, type Viewer } from "./knowledge.ts";
import { knownHomebrew } from "./rules.ts";
import { type Scenery, sceneryFor } from "./scenery.ts";
import { Story } from "./story.ts";
import { knownTasks } from "./tasks.ts";
import type { KnownEntry, KnownTurn, PlayerView } from "./view.ts";

const knownOrder = (knowledge: Knowledge, scenery: Scenery, lang: Lang): KnownTurn[] =>
  scenery.part("order", actingOrder).map((turn) => {
    const sheet = knowledge.stage.lookUp(turn.name);
    const [objection] = knowledge.holds(sheet) ? outOfTurn(scenery.stage, sheet, "master") : [];
    const cards = knowledge.reads(sheet) ? turn.cards : undefined;
    return objection || cards !== turn.cards
      ? { ...turn, cards, objection: objection && render(objection.reason, lang) }
      : turn;
  });

/** What a viewer may know of the current scene, as plain JSON. Nothing is in it that is not allowed here. */
export function viewFor(campaign: Scene, viewer: Viewer, lang: Lang = "en"): PlayerView {
  checkViewer(viewer);
  checkLang(lang);
  return asStored(project(campaign, viewer, lang));
}

/** Its parts are shared with other views, so they must not be changed. `story` is the viewer's, from an earlier view. */
export function project(campaign: Scene, viewer: Onlooker, lang: Lang, story = new Story()): PlayerView {
  const scene = inScene(campaign);
  const knowledge = new Knowledge(readerOf(scene), viewer);
  const scenery = sceneryFor(knowledge);
  const { stage } = scenery;
  const { play } = scene.kit;
  const actions = story.upTo(scene, knowledge, lang);
  const entities = knownEntities(knowledge, scenery, lang);
  const marks = scenery.part(`marks ${lang}`, () => (play.marks?.(stage) ?? []).map((mark) => knownMark(mark, lang)));
  return {
    game: play.game.id,
    round: stage.round,
    phase: stage.phase ?? null,
    clock: stage.clock,
    settings: scenery.part("settings", () => play.knownSettings?.(stage) ?? {}),
    rulings: scene.state.rulings,
    homebrew: knownHomebrew(stage, entities),
    entities,
    walls: knownWalls(knowledge.stage, knowledge.sight),
    roads: scenery.part("roads", roadsOf),
    backdrop: scene.state.backdrop ?? undefined,
    sight: knowledge.sight?.outlooks.map(({ outline }) => outline.map(toMillimetre)),
    physicalDice: knowledge.isAmong(scene.state.physicalDice),
    due: knownTasks(knowledge, lang),
    order: knownOrder(knowledge, scenery, lang),
    gaps: scenery.part("gaps", gapsOf),
    chases: scenery.part("chases", chasesOf),
    marks: [...(actions[0]?.marks ?? []), ...marks],
    log: ([] as KnownEntry[]).concat(...actions.map(({ entries }) => entries).reverse()),
  };
}

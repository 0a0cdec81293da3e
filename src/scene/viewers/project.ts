import { toMillimetre } from "../../ground/segments.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { inScene } from "../campaign/scenes.ts";
import { checkLang, checkViewer } from "../check-arguments.ts";
import { knownWalls } from "../ground/views.ts";
import { outOfTurnIn, roundKnownTo } from "../objections.ts";
import { roadsOf } from "../roads/views.ts";
import type { Scene } from "../scene.ts";
import { Round, turnOf } from "../turns/order.ts";
import { chasesOf } from "../views/chase.ts";
import { gapsOf } from "../views/gaps.ts";
import { asStored } from "../writing/values.ts";
import { knownEntities } from "./entities.ts";
import { knownMark } from "./entries.ts";
import type { Knowledge, Onlooker, Viewer } from "./knowledge.ts";
import { knownHomebrew } from "./rules.ts";
import type { Scenery } from "./scenery.ts";
import { standpointOf } from "./standpoints.ts";
import { Story } from "./story.ts";
import { knownTasks } from "./tasks.ts";
import type { KnownTurn, PlayerView } from "./view.ts";

function knownOrder(knowledge: Knowledge, scenery: Scenery, lang: Lang): KnownTurn[] {
  const round = scenery.part("round", (stage) => (knowledge.sight ? roundKnownTo(knowledge) : new Round(stage)));
  const turns = scenery.part("turns", (stage) =>
    round.places
      .filter(({ sheet }) => stage.withId(sheet.id))
      .map((place) => ({ turn: turnOf(round, place), sheet: knowledge.sheet(place.sheet.id) })),
  );
  return turns.map(({ turn, sheet }) => {
    const objection =
      sheet && round.binds && knowledge.holds(sheet) ? outOfTurnIn(round, sheet, knowledge)[0] : undefined;
    const cards = turn.cards && knowledge.reads(sheet) ? turn.cards : undefined;
    return objection || cards !== turn.cards
      ? { ...turn, cards, objection: objection && render(objection.reason, lang) }
      : turn;
  });
}

/** What a viewer may know of the current scene, as plain JSON. Nothing is in it that is not allowed here. */
export function viewFor(campaign: Scene, viewer: Viewer, lang: Lang = "en"): PlayerView {
  checkViewer(viewer);
  checkLang(lang);
  return asStored(project(campaign, viewer, lang));
}

/** Its parts are shared with other views, so they must not be changed. `story` is the viewer's, from an earlier view. */
export function project(campaign: Scene, viewer: Onlooker, lang: Lang, story = new Story()): PlayerView {
  const scene = inScene(campaign);
  const { knowledge, scenery } = standpointOf(scene, viewer);
  const { stage } = scenery;
  const { play } = scene.kit;
  story.readUpTo(scene, knowledge, lang);
  const entities = knownEntities(knowledge, scenery, lang);
  const marks = scenery.part(`marks ${lang}`, () => (play.marks?.(stage) ?? []).map((mark) => knownMark(mark, lang)));
  return {
    game: play.game.id,
    evening: story.evening,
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
    due: knownTasks(knowledge, stage, lang),
    order: knownOrder(knowledge, scenery, lang),
    gaps: scenery.part("gaps", gapsOf),
    chases: scenery.part("chases", chasesOf),
    marks: [...story.marks, ...marks],
    log: story.entries,
  };
}

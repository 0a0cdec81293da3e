// Scenes, given their games. `cli` and `web` use them through this entry alone.
import type { Game } from "./engine/game.ts";
import { GAMES } from "./games/index.ts";
import { PLAYS } from "./games/plays.ts";
import { sceneFromData as fromData, readScene } from "./scene/file/read.ts";
import { type GameKit, Games } from "./scene/game-kit.ts";
import { readPack } from "./scene/pictures/pack.ts";
import { type NewScene, newScene, type Scene } from "./scene/scene.ts";

export { type Acted, act } from "./scene/actions/act.ts";
export type { Action, Answers, Do, Follow } from "./scene/actions/action.ts";
export { type Blocked, Unanswered } from "./scene/actions/chain.ts";
export { type Command, obey } from "./scene/actions/commands.ts";
export { COUNT } from "./scene/actions/copies.ts";
export { callOfTask, NOTHING_DUE, partsOf, taskMeant } from "./scene/actions/due.ts";
export { WAIT_FIELDS } from "./scene/actions/time.ts";
export { characterPage } from "./scene/campaign/character-page.ts";
export { formatHandout, HANDOUT_FORMATS, type Handout } from "./scene/campaign/handout.ts";
export { partiesFor } from "./scene/campaign/party.ts";
export { type RecapOptions, recapOf } from "./scene/campaign/recap.ts";
export { findScene, inScene, placeInCampaign } from "./scene/campaign/scenes.ts";
export { type CampaignView, type ListedScene, viewCampaign } from "./scene/campaign/view.ts";
export { playerOf, ROLE_NAMES } from "./scene/casting.ts";
export { type Delta, deltaBetween, sharedLength, withDeltas } from "./scene/file/delta.ts";
export { checkWhole, isWhole, resumed } from "./scene/file/snapshot.ts";
export { filePieces, saveScene } from "./scene/file/write.ts";
export { GameKit } from "./scene/game-kit.ts";
export { type KnownWall, snapPoint, viewWalls, type WallView, wallAt, wallsCrossed } from "./scene/ground/views.ts";
export { SCENE_LIMITS } from "./scene/limits.ts";
export type { Backdrop, Change, DueTask, Entry, Follows, SceneFile } from "./scene/log.ts";
export { type Model, modelsOf, sheetFrom } from "./scene/models.ts";
export { Objected, objectionsTo } from "./scene/objections.ts";
export { backdropFor, backdropOf, picturesAmong, picturesOf, scaleBackdrop } from "./scene/pictures/backdrop.ts";
export { bundleOf, exportsIn } from "./scene/pictures/bundle.ts";
export { MAP_FIELDS, readMap } from "./scene/pictures/map-file.ts";
export { packScene } from "./scene/pictures/pack.ts";
export { type Picture, readPicture } from "./scene/pictures/picture.ts";
export { ARMS_REACH } from "./scene/players/hand.ts";
export { judge } from "./scene/players/judge.ts";
export { sceneKnown } from "./scene/players/known-scene.ts";
export { namesPlayers, playersIn } from "./scene/players/named.ts";
export { chanceIn, choosing, type Deed, type Offer, offerOf, reasonNotToWalk } from "./scene/players/offers.ts";
export { type DueDeed, Prospect } from "./scene/players/prospect.ts";
export { fieldsOf } from "./scene/prepare.ts";
export { STYLE_FIELDS } from "./scene/roads/laying.ts";
export {
  callOfDrive,
  chanceOf,
  chaseMoves,
  MOVE_NAMES,
  steeringName,
  sureResultOf,
  vehicleNamed,
  vehicleOf,
} from "./scene/roads/moves.ts";
export { ROUTE_LABEL } from "./scene/roads/route.ts";
export { freeSeatFor, takesLanes } from "./scene/roads/seating.ts";
export { trafficFields } from "./scene/roads/traffic.ts";
export { type KnownRoad, roadsOf } from "./scene/roads/views.ts";
export {
  CHECKPOINT_LAG,
  type Checkpoint,
  canRedo,
  canUndo,
  checkpointBefore,
  entriesOf,
  LONGEST_TITLE,
  type NewScene,
  type Progress,
  redo,
  retitle,
  type Scene,
  sceneAt,
  undo,
} from "./scene/scene.ts";
export { type OpenSheet, valuesOn } from "./scene/sheet.ts";
export { EXPORT_FORMATS, exportSheets } from "./scene/sheets/export.ts";
export { overridesFromText, sheetFromText } from "./scene/sheets/field-names.ts";
export { type ImportOptions, importSheet, previewSheet, type SheetPreview } from "./scene/sheets/import.ts";
export { entityKey } from "./scene/state.ts";
export type { Turn } from "./scene/turns/order.ts";
export { hasPhysicalDice, playersOf, type Roller, rollerOf } from "./scene/turns/rollers.ts";
export { actingNames, endTurnName, TURN_STATES, whoseTurn } from "./scene/turns/words.ts";
export { type Discrepancy, verifyScene } from "./scene/verify.ts";
export { MASTER, type Viewer } from "./scene/viewers/knowledge.ts";
export { viewFor } from "./scene/viewers/project.ts";
export { Projector, picturesIn } from "./scene/viewers/projector.ts";
export type { KnownEntity, KnownEntry, PlayerView } from "./scene/viewers/view.ts";
export { describeChanges } from "./scene/views/changes.ts";
export type { ChaseRow, ChaseView } from "./scene/views/chase.ts";
export { gapText, rowTitle, speedText } from "./scene/views/chase-words.ts";
export { chatLines, publicSummaryOf } from "./scene/views/chat.ts";
export { byChoice, choiceTitle, LET_PASS } from "./scene/views/choices.ts";
export { entryTitle } from "./scene/views/entries.ts";
export { conditionsOf, type GaugeView, gaugesOf, healthOf, isDown } from "./scene/views/gauges.ts";
export { type Hindrance, hindranceTo } from "./scene/views/hindrance.ts";
export { type Ledger, type Shelf, viewLedger } from "./scene/views/ledger.ts";
export { isExample, type MasterView, masterView } from "./scene/views/master.ts";
export { type EntityView, readerOf, type SceneView, viewEntity, viewScene } from "./scene/views/overview.ts";
export { callsFor, oddsRequest, type Preview, previewAction, sceneOdds } from "./scene/views/preview.ts";
export { formatLog, LOG_FORMATS, logPieces } from "./scene/views/record.ts";
export { actionsIn, isMove, type Summary, summaryOf, tollLines, unharmedLine } from "./scene/views/summary.ts";
export { dateName, headingOf, turnName } from "./scene/views/time.ts";
export { mayReact, sideOf, usualAttack } from "./scene/views/usual-attack.ts";
export { followsOn } from "./scene/writing/following.ts";
export { PLAYS };

const games = new Games(
  PLAYS,
  GAMES.filter((game: Game) => game.universal),
);

export const kitFor = (game: string): GameKit => games.kit(game);

export const createScene = (options: NewScene = {}): Scene => newScene(games, options);

/** Reads a scene file, or throws a refusal that names what is wrong with it. */
export const openScene = (content: string | Uint8Array): Scene => readScene(games, content);

/** As `openScene`, from a file's parsed JSON. */
export const sceneFromData = (data: unknown): Scene => fromData(games, data);

/** As `openScene`, from what `packScene` wrote or from a plain scene file. */
export const unpackScene = (content: Uint8Array) => readPack(games, content);

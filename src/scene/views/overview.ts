import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Mark } from "../../engine/play/marks.ts";
import type { Call, Parts } from "../../engine/play/stage.ts";
import type { Rulings } from "../../engine/ruling.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { placeInCampaign } from "../campaign/scenes.ts";
import { checkLang } from "../check-arguments.ts";
import type { Follows } from "../log.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import { type OpenSheet, valuesOn } from "../sheet.ts";
import { actingOrder, type Turn } from "../turns/order.ts";
import { type Player, rollerOf, viewPlayers } from "../turns/rollers.ts";
import { followsOn } from "../writing/following.ts";
import { type ChaseView, chasesOf } from "./chase.ts";
import { type Gap, gapsOf } from "./gaps.ts";
import { conditionsOf, type GaugeView, gaugesOf } from "./gauges.ts";

export interface EntityView {
  readonly id: number;
  readonly name: string;
  readonly kind: string;
  readonly fields: RawValues;
  /** Such as "out of control". */
  readonly conditions: readonly string[];
  readonly gauges: readonly GaugeView[];
  /** For each figure that can follow from others: whether it does, or is overridden. */
  readonly follows: Follows;
}

export interface DueView extends Parts {
  /** `follow` takes it as `task`, and the number as `which`. */
  readonly id: number;
  readonly number: number;
  readonly rule: string;
  readonly input: RawValues;
  readonly text: string;
  readonly optional: boolean;
  /** The same for the items that are the ways out of one situation. */
  readonly choice?: string;
  /** Whose roll it is, if it is a player's. */
  readonly player?: string;
}

export interface SceneView {
  readonly game: string;
  /** The file's, which is the campaign's. */
  readonly title: string;
  /** Which of its scenes this is, and whether it is the one being played. */
  readonly scene: { readonly id: number; readonly title: string; readonly current: boolean };
  readonly round: number;
  readonly phase: string | null;
  /** Minutes since the calendar began. */
  readonly clock: number;
  readonly settings: RawValues;
  readonly rulings: Rulings;
  readonly entities: readonly EntityView[];
  readonly due: readonly DueView[];
  readonly order: readonly Turn[];
  readonly players: readonly Player[];
  readonly gaps: readonly Gap[];
  readonly chases: readonly ChaseView[];
}

export const readerOf = (scene: Scene): Reader => new Reader(scene.kit, scene.state);

export const viewEntity = (stage: Reader, sheet: OpenSheet, lang: Lang): EntityView => ({
  id: sheet.id,
  name: sheet.name,
  kind: sheet.kind,
  fields: valuesOn(sheet),
  conditions: conditionsOf(stage, sheet).map((condition) => render(condition, lang)),
  gauges: gaugesOf(stage, sheet),
  follows: followsOn(stage, sheet),
});

function playerIn(stage: Reader, call: Call): { player?: string } {
  const player = rollerOf(stage, call)?.player;
  return player === undefined ? {} : { player };
}

export function viewScene(scene: Scene, lang: Lang = "en"): SceneView {
  checkLang(lang);
  const stage = readerOf(scene);
  const { round, phase, clock, rulings } = scene.state;
  const entities = stage.sheets.map((sheet) => viewEntity(stage, sheet, lang));
  const due = stage.due.map(
    ({ id, rule, actor, target, behind, input = {}, text, optional = false, choice }, index) => ({
      id,
      number: index + 1,
      rule,
      actor,
      target,
      behind,
      input,
      text: text[lang],
      optional,
      ...(choice && { choice }),
      ...playerIn(stage, { rule, actor, target }),
    }),
  );
  const { game, title } = scene.file;
  const settings = stage.settings(scene.kit.play.settings ?? {});
  return {
    game,
    title,
    scene: placeInCampaign(scene),
    round,
    phase,
    clock,
    settings,
    rulings,
    entities,
    due,
    order: actingOrder(stage),
    players: viewPlayers(stage),
    gaps: gapsOf(stage),
    chases: chasesOf(stage),
  };
}

/** What the game always draws on the map. */
export const marksOf = (scene: Scene): readonly Mark[] => scene.kit.play.marks?.(readerOf(scene)) ?? [];

import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { Point } from "../../engine/geometry.ts";
import type { Gauge } from "../../engine/play/kind.ts";
import type { Mark } from "../../engine/play/marks.ts";
import type { Turn } from "../../engine/play/play.ts";
import type { Parts } from "../../engine/play/stage.ts";
import type { Rulings } from "../../engine/ruling.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { checkLang } from "../check-arguments.ts";
import { type OpenSheet, Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";

export interface EntityView {
  readonly name: string;
  readonly kind: string;
  readonly fields: RawValues;
  /** Such as "out of control". */
  readonly conditions: readonly string[];
}

export interface DueView extends Parts {
  /** What `follow` takes. */
  readonly number: number;
  readonly rule: string;
  readonly input: RawValues;
  readonly text: string;
  readonly optional: boolean;
}

export interface Gap {
  readonly from: string;
  readonly to: string;
  readonly distance: number;
}

export interface SceneView {
  readonly game: string;
  readonly title: string;
  readonly round: number;
  readonly phase: string | null;
  /** Minutes since the calendar began. */
  readonly clock: number;
  readonly settings: RawValues;
  readonly rulings: Rulings;
  readonly entities: readonly EntityView[];
  readonly due: readonly DueView[];
  readonly order: readonly Turn[];
  readonly gaps: readonly Gap[];
}

/** Up to this many vehicles, every gap is listed; past it, each one's nearest. */
const FEW_VEHICLES = 4;

export const readerOf = (scene: Scene): Reader => new Reader(scene.kit, scene.state);

function gapsOf(stage: Reader): Gap[] {
  const vehicles = stage.sheets.filter(
    (sheet) => stage.kit.kind(sheet.kind).token === "vehicle" && stage.placeOf(sheet),
  );
  const gaps = new Map<string, Gap>();
  vehicles.forEach((vehicle, index) => {
    const others = vehicles
      .map((other, place) => ({ other, place, distance: stage.distance(vehicle, other) ?? 0 }))
      .filter(({ place }) => place !== index)
      .sort((first, second) => first.distance - second.distance);
    for (const { other, place, distance } of vehicles.length > FEW_VEHICLES ? others.slice(0, 1) : others) {
      const pair = `${Math.min(index, place)} ${Math.max(index, place)}`;
      if (!gaps.has(pair)) gaps.set(pair, { from: vehicle.name, to: other.name, distance });
    }
  });
  return [...gaps.values()];
}

function actingOrder(stage: Reader): readonly Turn[] {
  const { play } = stage.kit;
  if (play.order) return play.order(stage);
  const acts = (sheet: OpenSheet) => {
    const { token = "block" } = stage.kit.kind(sheet.kind);
    return sheet.turnOrder !== undefined || (token !== "block" && token !== "planet" && !stage.vehicleOf(sheet));
  };
  const rank = ({ turnOrder }: OpenSheet) => turnOrder ?? Number.MAX_SAFE_INTEGER;
  return stage.sheets
    .filter(acts)
    .sort((first, second) => rank(first) - rank(second))
    .map(({ name }) => ({ name }));
}

export function viewScene(scene: Scene, lang: Lang = "en"): SceneView {
  checkLang(lang);
  const stage = readerOf(scene);
  const { round, phase, clock, rulings } = scene.state;
  const entities = stage.sheets.map((sheet) => {
    const { name, kind, ...fields } = sheet;
    const conditions = stage.kit.kind(kind).conditions?.(sheet) ?? [];
    return { name, kind, fields, conditions: conditions.flatMap((one) => (one ? render(one, lang) : [])) };
  });
  const due = stage.due.map(({ rule, actor, target, behind, input = {}, text, optional = false }, index) => ({
    number: index + 1,
    rule,
    actor,
    target,
    behind,
    input,
    text: text[lang],
    optional,
  }));
  const { game, title } = scene.file;
  const settings = stage.settings(scene.kit.play.settings ?? {});
  return {
    game,
    title,
    round,
    phase,
    clock,
    settings,
    rulings,
    entities,
    due,
    order: actingOrder(stage),
    gaps: gapsOf(stage),
  };
}

export interface GaugeView extends Gauge {
  readonly value: number;
  readonly full: number;
}

/** An entity's gauges, less those that its sheet has no figures for. */
export function gaugesOf(scene: Scene, name: string): GaugeView[] {
  const sheet = readerOf(scene).named(name);
  return (scene.kit.kind(sheet.kind).gauges ?? []).flatMap((gauge) => {
    const value = sheet[gauge.field];
    const full = gauge.of ? sheet[gauge.of] : scene.state.entities.get(sheet.name)?.peaks[gauge.field];
    return typeof value === "number" && typeof full === "number" && full > 0 ? { ...gauge, value, full } : [];
  });
}

export interface TokenView {
  readonly sheet: OpenSheet;
  readonly place: Point;
  readonly radius: number;
}

/** What stands on the map in its own right, and what the game always draws there. */
export function mapOf(scene: Scene): { tokens: TokenView[]; marks: readonly Mark[] } {
  const stage = readerOf(scene);
  const tokens = stage.sheets.flatMap((sheet) => {
    const place = stage.kit.kind(sheet.kind).token && !stage.vehicleOf(sheet) ? stage.placeOf(sheet) : undefined;
    return place ? { sheet, place, radius: stage.radiusOf(sheet) } : [];
  });
  return { tokens, marks: scene.kit.play.marks?.(stage) ?? [] };
}

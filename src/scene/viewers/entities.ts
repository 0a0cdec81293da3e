import { fieldNamed, type RawValues } from "../../engine/fields/read-fields.ts";
import type { AnySheet, Kind } from "../../engine/play/kind.ts";
import { type Lang, type Text, t } from "../../text/language.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import { attached } from "../memos.ts";
import { Reader } from "../reader.ts";
import { OFF_ROAD } from "../roads/seating.ts";
import { type OpenSheet, valuesOn } from "../sheet.ts";
import { type Entity, emptyState } from "../state.ts";
import { conditionsOf, gaugesOf, healthOf, isDown, roughHealthOf } from "../views/gauges.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Scenery } from "./scenery.ts";
import type { KnownEntity, KnownGauge } from "./view.ts";

const QUARTERS = [
  t("none left", "à zéro"),
  t("low", "au plus bas"),
  t("about half", "à moitié environ"),
  t("about three quarters", "aux trois quarts environ"),
  t("full", "au maximum"),
] as const;

const level = phrase("{label}: {health}", "{label} : {health}");
const outOf = phrase("{left} of {full}", "{left} sur {full}");

const healthInWords = (health: number): Text => QUARTERS[Math.round(4 * health)] ?? QUARTERS[0];

/** A gauge is named after what runs out. */
function gaugeLabel({ gauges = [], fields }: Kind, field: string): Text | undefined {
  const gauge = gauges.find((one) => one.field === field);
  return gauge && fields[gauge.rising ? gauge.of : field]?.label;
}

export const gaugeLevel = (kind: Kind | undefined, field: string, health: number): Wording =>
  level({ label: (kind && gaugeLabel(kind, field)) ?? field, health: healthInWords(health) });

/** The scene as it would be without what the viewer doesn't see. A game's own views are asked of this one. */
export function knownStage(knowledge: Knowledge, seen = knowledge.entitiesSeen()): Reader {
  const { kit, state } = knowledge.stage;
  const ids = new Map(seen.map(({ name, id }) => [name, id]));
  const isKnown = (name: unknown) => name === undefined || ids.has(String(name));
  function unlinked(entity: Entity): Entity {
    if (kit.links(entity.kind).every(({ field }) => entity.fields[field] === undefined)) return entity;
    const links = kit.links(entity.kind).flatMap(({ field }): [string, unknown][] => {
      const value = entity.fields[field];
      if (Array.isArray(value)) return value.every(isKnown) ? [] : [[field, value.filter(isKnown)]];
      // A lane, or a place along it, would tell of a road.
      return isKnown(value) ? [] : field === "road" ? Object.entries(OFF_ROAD) : [[field, undefined]];
    });
    return links.length > 0 ? { ...entity, fields: { ...entity.fields, ...Object.fromEntries(links) } } : entity;
  }
  const { round, phase, acted, clock, settings, rulings, homebrew } = state;
  const entities = new Map(seen.map((entity) => [entity.id, unlinked(entity)]));
  return new Reader(
    kit,
    Object.assign(emptyState(), { round, phase, acted, clock, settings, rulings, homebrew, entities, ids }),
  );
}

/** How much of a sheet a viewer gets. */
type Access = "closed" | "open" | "own" | "master";

function knownFields({ fields }: Kind, sheet: OpenSheet, access: Access): RawValues {
  const isKnown = (name: string) => {
    const { knownTo } = fieldNamed(fields, name).traits;
    return access === "master" || knownTo === "all" || (access !== "closed" && knownTo === undefined);
  };
  return Object.fromEntries(Object.entries(valuesOn(sheet)).filter(([name]) => isKnown(name)));
}

function knownGauges(stage: Reader, sheet: OpenSheet, whole: boolean, lang: Lang): KnownGauge[] {
  return gaugesOf(stage, sheet).map((gauge) => {
    const { field, value, full, rising } = gauge;
    const health = whole ? healthOf(gauge) : roughHealthOf(gauge);
    const text = whole ? outOf({ left: rising ? full - value : value, full }) : healthInWords(health);
    const label = gaugeLabel(stage.kit.kind(sheet.kind), field) ?? field;
    return { field, label: render(label, lang), health, text: render(text, lang) };
  });
}

// Sheets are replaced, never changed, so a view of one holds for as long as what the stage adds to it does.
const viewed = attached<OpenSheet, Map<string, KnownEntity>>();

export function knownEntity(stage: Reader, sheet: OpenSheet, access: Access, lang: Lang): KnownEntity {
  const [kind, whole] = [stage.kit.kind(sheet.kind), access !== "closed"];
  const conditions = conditionsOf(stage, sheet).map((condition) => render(condition, lang));
  const [place, within] = [kind.token && stage.placeOf(sheet), stage.carrierOf(sheet)?.name];
  const kept = viewed(sheet, () => new Map());
  const last = kept.get(access + lang);
  const isInPlace = last && last.place?.x === place?.x && last.place?.y === place?.y && last.within === within;
  if (isInPlace && last.conditions.join("\n") === conditions.join("\n")) return last;
  const entity = {
    name: sheet.name,
    kind: kind.id,
    own: access === "own" || access === "master",
    whole,
    fields: knownFields(kind, sheet, access),
    conditions,
    down: isDown(stage, sheet),
    gauges: knownGauges(stage, sheet, whole, lang),
    token: kind.token,
    look: kind.look?.(sheet),
    place,
    within,
    radius: stage.radiusOf(sheet),
  };
  kept.set(access + lang, entity);
  return entity;
}

/** Walls are not among them. */
export function knownEntities(knowledge: Knowledge, scenery: Scenery, lang: Lang): KnownEntity[] {
  const accessTo = (sheet: AnySheet | undefined): Access =>
    knowledge.isMaster ? "master" : knowledge.holds(sheet) ? "own" : knowledge.reads(sheet) ? "open" : "closed";
  const listed = scenery.part(`entities ${lang}`, (stage) =>
    stage.sheets
      .filter((sheet) => !stage.isWall(sheet))
      .map((sheet) => ({ sheet, whole: knowledge.sheet(sheet.id), views: {} as Partial<Record<Access, KnownEntity>> })),
  );
  return listed.map(({ sheet, whole, views }) => {
    const access = accessTo(whole);
    views[access] ??= knownEntity(scenery.stage, sheet, access, lang);
    return views[access];
  });
}

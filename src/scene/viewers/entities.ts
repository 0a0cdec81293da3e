import { fieldNamed, type RawValues } from "../../engine/fields/read-fields.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { type Lang, type Text, t } from "../../text/language.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import { Reader } from "../reader.ts";
import { type OpenSheet, valuesOn } from "../sheet.ts";
import { type Entity, emptyState } from "../state.ts";
import { conditionsOf, gaugesOf, healthOf, isDown, roughHealthOf } from "../views/gauges.ts";
import type { Knowledge } from "./knowledge.ts";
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
export function knownStage(knowledge: Knowledge): Reader {
  const { kit, state } = knowledge.stage;
  const seen = knowledge.entitiesSeen();
  const ids = new Map(seen.map(({ name, id }) => [name, id]));
  function unlinked(entity: Entity): Entity {
    const links = kit.links(entity.kind).map(({ field }) => {
      const value = entity.fields[field];
      const isKnown = (name: unknown) => ids.has(String(name));
      return [field, Array.isArray(value) ? value.filter(isKnown) : isKnown(value) ? value : undefined];
    });
    return links.length > 0 ? { ...entity, fields: { ...entity.fields, ...Object.fromEntries(links) } } : entity;
  }
  const { round, phase, acted, clock, settings, rulings, homebrew } = state;
  const entities = new Map(seen.map((entity) => [entity.id, unlinked(entity)]));
  return new Reader(kit, { ...emptyState(), round, phase, acted, clock, settings, rulings, homebrew, entities, ids });
}

function knownFields({ fields }: Kind, sheet: OpenSheet, whole: boolean): RawValues {
  const isKnown = (name: string) => {
    const { knownTo } = fieldNamed(fields, name).traits;
    return knownTo === "all" || (whole && knownTo === undefined);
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

export function knownEntity(knowledge: Knowledge, stage: Reader, sheet: OpenSheet, lang: Lang): KnownEntity {
  const [kind, real] = [stage.kit.kind(sheet.kind), knowledge.sheet(sheet.id)];
  const whole = knowledge.reads(real);
  return {
    name: sheet.name,
    kind: kind.id,
    own: knowledge.holds(real),
    whole,
    fields: knowledge.isMaster ? valuesOn(sheet) : knownFields(kind, sheet, whole),
    conditions: conditionsOf(stage, sheet).map((condition) => render(condition, lang)),
    down: isDown(stage, sheet),
    gauges: knownGauges(stage, sheet, whole, lang),
    token: kind.token,
    look: kind.look?.(sheet),
    place: kind.token && stage.placeOf(sheet),
    within: stage.carrierOf(sheet)?.name,
    radius: stage.radiusOf(sheet),
  };
}

import { clamp } from "../../engine/arithmetic.ts";
import type { Gauge } from "../../engine/play/kind.ts";
import type { Wording } from "../../text/phrase.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";

export interface GaugeView extends Gauge {
  readonly value: number;
  readonly full: number;
}

/** An entity's gauges, less those that its sheet has no figures for. */
export function gaugesOf(stage: Reader, sheet: OpenSheet): GaugeView[] {
  const peaks = stage.state.entities.get(sheet.id)?.peaks ?? {};
  return (stage.kit.kind(sheet.kind).gauges ?? []).flatMap(({ field, of, rising = false }) => {
    const [value, full] = [sheet[field], sheet[of] ?? (rising ? undefined : peaks[field])];
    return typeof value === "number" && typeof full === "number" && full > 0 ? { field, of, rising, value, full } : [];
  });
}

/** From 1, unharmed, to 0. */
export function healthOf({ value, full, rising }: GaugeView): number {
  const share = clamp(value / full, 0, 1);
  return rising ? 1 - share : share;
}

/** To the nearest quarter, but 1 only if it is unharmed and 0 only if nothing is left. */
export function roughHealthOf(gauge: GaugeView): number {
  const health = healthOf(gauge);
  return health === 0 || health === 1 ? health : clamp(Math.round(4 * health), 1, 3) / 4;
}

export const isDown = (stage: Reader, sheet: OpenSheet): boolean => stage.kit.kind(sheet.kind).isOut?.(sheet) ?? false;

export const conditionsOf = (stage: Reader, sheet: OpenSheet): Wording[] =>
  (stage.kit.kind(sheet.kind).conditions?.(sheet, stage) ?? []).filter((condition) => condition !== false);

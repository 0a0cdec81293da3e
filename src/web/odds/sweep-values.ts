import { scaleLinear } from "d3-scale";
import type { Field, FieldShape } from "../../engine/fields/field.ts";

type NumberShape = Extract<FieldShape, { kind: "number" }>;

const POINTS = 24;
/** An input with no more values than this is swept from end to end. */
const SHORT_RANGE = 30;
const LEAST_REACH = 10;

export const canSweep = ({ shape }: Field): boolean => ["number", "choice", "flag"].includes(shape.kind);

/** Around the present value: an input's own limits are mostly far past anything met in play. */
export function usualRange({ min, max, unit }: NumberShape, present: number): [number, number] {
  if (max - min <= SHORT_RANGE) return [min, max];
  if (unit === "degrees") return [Math.max(min, Math.min(0, present)), Math.min(max, Math.max(360, present))];
  const reach = Math.max(Math.abs(present), LEAST_REACH);
  const [from = min, to = max] = scaleLinear([present - reach, present + reach], [0, 1])
    .nice()
    .domain();
  return [Math.max(min, from), Math.min(max, to)];
}

/** Round figures, and both ends. */
export function numbersBetween({ integer }: NumberShape, from: number, to: number): number[] {
  const ticks = scaleLinear([from, to], [0, 1])
    .ticks(POINTS)
    .filter((tick) => !integer || Number.isInteger(tick));
  return [...new Set([from, ...ticks, to])].sort((first, second) => first - second);
}

export const wordsToSweep = (shape: FieldShape): (string | boolean)[] =>
  shape.kind === "choice" ? Object.keys(shape.values) : [false, true];

// Floats can't hold 2.1 ÷ 2.8 exactly, and a value on a boundary must not slip to the next row for that.
const SLACK = 1e-12;
const WIDEST_SLACK = 1e-6;

const slackAt = (value: number) => Math.min(WIDEST_SLACK, SLACK * Math.max(1, Math.abs(value)));

export const floor = (value: number): number => Math.floor(value + slackAt(value)) + 0;
export const ceil = (value: number): number => Math.ceil(value - slackAt(value)) + 0;

/** value ≤ limit, as the decimals that were typed would have it. */
export const atMost = (value: number, limit: number): boolean => value <= limit + slackAt(value);
export const above = (value: number, limit: number): boolean => !atMost(value, limit);
export const below = (value: number, limit: number): boolean => above(limit, value);

export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(highest, Math.max(lowest, value));

export const roundHalfAway = (value: number): number => Math.sign(value) * floor(Math.abs(value) + 0.5) + 0;

/** Drops the last digits that floats get wrong, so that 0.1 + 0.2 is 0.3. */
export const withoutNoise = (value: number): number =>
  (Number.isInteger(value) ? value : Number(value.toPrecision(14))) + 0;

/** 1, 2… up to `last`. Odds call this on every path, and `Array.from` would take several times as long. */
export function countTo(last: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < last) numbers.push(numbers.length + 1);
  return numbers;
}

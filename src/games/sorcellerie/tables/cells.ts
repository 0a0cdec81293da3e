// Homebrew rows are written as the printed cells are, and these read them.
import {
  Field,
  isOrdinary,
  mismatch,
  parseExpression,
  phrase,
  plainSigns,
  Refusal,
  type Text,
  valueWith,
} from "../../../engine/index.ts";
import type { ArmourRoll, Damage } from "../formulas.ts";

const LONGEST_CELL = 60;
const MOST_SIDES = 100;
const LARGEST_TERM = 1000;

const such = phrase("a cell such as {examples}", "une case comme {examples}");

/** `parse` gives undefined for what it can't read. A cell that is a plain figure may also come as a number. */
export function cell<Value>(label: Text, examples: Text, parse: (typed: string) => Value | undefined) {
  const accepts = such({ examples });
  const read = (raw: unknown): Value => {
    const typed = typeof raw === "number" ? String(raw) : raw;
    const value =
      typeof typed === "string" && typed.length <= LONGEST_CELL ? parse(plainSigns(typed).trim()) : undefined;
    if (value === undefined) throw mismatch(accepts, raw);
    return value;
  };
  return new Field<Value, string | number, "required">(
    { shape: { kind: "text", maxLength: LONGEST_CELL }, accepts, read, fromText: (typed) => typed.trim() },
    "required",
    { label },
  );
}

/** Any dice expression that comes to one plain die, times a figure, plus a figure. */
function straightLine(typed: string): ArmourRoll | undefined {
  const expression = parseExpression(typed);
  const dice: number[] = [];
  const plus = valueWith(expression, (pool) => {
    dice.push(pool.count === 1 && isOrdinary(pool) ? pool.sides : Infinity);
    return 0;
  });
  const [sides = 0, ...others] = dice;
  const at = (face: number) => valueWith(expression, () => face);
  const times = at(1) - plus;
  if (others.length > 0 || sides > MOST_SIDES || Math.max(times, Math.abs(plus)) > LARGEST_TERM) return undefined;
  if (sides === 0) return plus >= 0 ? { sides, times: 1, plus } : undefined;
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return times > 0 && faces.every((face) => at(face) === face * times + plus) ? { sides, times, plus } : undefined;
}

export function readArmourRoll(typed: string): ArmourRoll | undefined {
  try {
    return straightLine(typed);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const STRENGTH_FACTOR = / *[x×*] *(?:(?:for|force|str|strength)|\( *(?:for|force|str|strength) *([+-]) *(\d\d?) *\))$/i;

export function readDamage(typed: string): Damage | undefined {
  const factor = STRENGTH_FACTOR.exec(typed);
  const head = factor ? typed.slice(0, factor.index) : typed;
  // "D6 + 1 x For" could mean two things.
  if (factor && /[+-]/.test(head) && !head.startsWith("(")) return undefined;
  const roll = readArmourRoll(head);
  if (!roll) return undefined;
  const { sides, times, plus } = roll;
  if (!factor) return plus % times === 0 ? { sides, plus: plus / times, times, byStrength: false } : undefined;
  const [, sign = "+", offset = "0"] = factor;
  return times === 1 ? { sides, plus, times: Number(sign + offset), byStrength: true } : undefined;
}

/** A printed "10-12". A single figure is both of its ends. */
export interface Span {
  readonly low: number;
  readonly high: number;
}

export const span = (low: number, high = low): Span => ({ low, high });
export const writeSpan = ({ low, high }: Span): string => (low === high ? String(low) : `${low}-${high}`);

export function readSpan(typed: string): Span | undefined {
  const [, low, high = low] = /^(\d{1,5})(?: *- *(\d{1,5}))?$/.exec(typed) ?? [];
  return Number(low) <= Number(high) ? span(Number(low), Number(high)) : undefined;
}

/** Reads the tables' "/" as an empty cell. */
export const orEmpty =
  <Value>(parse: (typed: string) => Value | undefined) =>
  (typed: string): Value | null | undefined =>
    typed === "/" ? null : parse(typed);

export const rises = (figures: readonly number[]): boolean =>
  figures.every((figure, index) => figure > (figures[index - 1] ?? 0));

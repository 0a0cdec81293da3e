import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Range } from "../comparison.ts";
import { isOrdinary } from "../handful.ts";
import { canBeZero, spanning } from "./bounds.ts";
import { BINDING, bracketedIn, type Combination, type Expression, isPool, type Operator, write } from "./tree.ts";

const say = {
  zeroDivisor: phrase("the divisor {divisor} can be 0.", "le diviseur {divisor} peut valoir 0."),
  rounded: phrase(
    "{left} / {right} is rounded down to {result}.",
    "{left} / {right} est arrondi à l'entier inférieur : {result}.",
  ),
};

/** Adding 0 turns a −0 into 0. */
const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right + 0,
  "/": (left, right) => Math.floor(left / right) + 0,
};

/** An operator, and what stands on its right. */
export interface Term {
  readonly operator: Operator;
  readonly operand: Expression;
}

export const constant = (value: number): Combination<number> => ({
  start: value,
  links: [],
  write: () => ({ text: String(value), binding: BINDING.whole }),
  range: () => spanning([value]),
});

const constantIn = (expression: Expression): number | undefined =>
  !isPool(expression) && expression.links.length === 0 ? (expression.start as number) : undefined;

function rangeAfter(lefts: Range, { operator, operand }: Term, rights: Range): Range {
  const operation = OPERATIONS[operator];
  if (operator !== "/" || rights[0] > 0 || rights[1] < 0) {
    const [low, high] = [lefts[0], lefts[1]];
    return spanning([
      operation(low, rights[0]),
      operation(low, rights[1]),
      operation(high, rights[0]),
      operation(high, rights[1]),
    ]);
  }
  if (canBeZero(operand)) throw new Refusal("bad-input", say.zeroDivisor({ divisor: write(operand).text }));
  // Dividing by 1 or by −1 goes furthest.
  return spanning([...lefts, -lefts[0], -lefts[1]]);
}

function roundings(terms: readonly Term[], values: readonly number[]): Wording[] {
  const said: Wording[] = [];
  terms.reduce((left, { operator }, place) => {
    const right = values[place] as number;
    const result = OPERATIONS[operator](left, right);
    if (operator === "/" && left % right !== 0) said.push(say.rounded({ left, right, result }));
    return result;
  }, 0);
  return said;
}

/** Terms applied to 0, from left to right. */
const applied = (terms: readonly Term[], write: Combination["write"]): Combination<number> => ({
  start: 0,
  links: terms.map(({ operator, operand }) => ({ operator, operand, step: OPERATIONS[operator] })),
  write,
  range: (ranges) => terms.reduce<Range>((so, term, place) => rangeAfter(so, term, ranges[place] as Range), [0, 0]),
  explain: (values) => roundings(terms, values),
});

export const negative = (operand: Expression): Combination<number> =>
  applied([{ operator: "-", operand }], (parts) => ({
    text: `-${parts.map((part) => bracketedIn(BINDING.product, part))}`,
    binding: BINDING.whole,
  }));

const SIGNS: Record<Operator, string> = { "+": " + ", "-": " - ", "*": " × ", "/": " / " };

/** Operators of one precedence. That of the first term is +. */
export function chain(terms: readonly Term[]): Combination<number> {
  const second = terms[1]?.operator;
  const binding = second === "*" || second === "/" ? BINDING.product : BINDING.sum;
  return applied(terms, (parts) => ({
    text: parts.reduce(
      (text, part, place) =>
        (place === 0 ? "" : text + SIGNS[(terms[place] as Term).operator]) + bracketedIn(binding, part),
      "",
    ),
    binding,
  }));
}

/** An expression that starts with dice and only adds or takes away whole numbers, such as 4d6kh3+2. */
export function poolAndBonus(expression: Expression) {
  if (isPool(expression)) return { pool: expression, bonus: 0 };
  const [first, ...others] = expression.links;
  if (first?.operator !== "+" || !isPool(first.operand)) return undefined;
  let bonus = 0;
  for (const { operator, operand } of others) {
    const value = constantIn(operand);
    if (value === undefined || (operator !== "+" && operator !== "-")) return undefined;
    bonus = OPERATIONS[operator](bonus, value);
  }
  return { pool: first.operand, bonus };
}

/** The figures of an expression such as 2d12+2, whose dice are ordinary and all count. */
export function ordinaryDice(expression: Expression): { count: number; sides: number; bonus: number } | undefined {
  const { pool, bonus = 0 } = poolAndBonus(expression) ?? {};
  return pool && isOrdinary(pool) && !pool.keep ? { count: pool.count, sides: pool.sides, bonus } : undefined;
}

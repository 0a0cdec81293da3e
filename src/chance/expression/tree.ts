import type { Text } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import type { Range } from "../comparison.ts";
import { formatHandful, type Handful } from "../handful.ts";

// An expression is dice, or a combination of other expressions. Whatever walks one knows only those two, so a new way
// to combine is one function that makes a `Combination`, as in arithmetic.ts and group.ts.

export type Operator = "+" | "-" | "*" | "/";

/** What was typed beside the dice. It changes no result. */
interface Notes {
  readonly label?: string;
  /** Of a whole expression. */
  readonly comment?: string;
  /** Of a whole expression: how it was read, where other tools read it otherwise. */
  readonly remarks?: readonly Wording[];
}

export type Pool = Handful & Notes;

export interface Link<State = unknown> {
  readonly operand: Expression;
  /** Set when `step` is that operation, for which rolls and odds have quicker ways. */
  readonly operator?: Operator;
  step(state: State, value: number): State;
}

/** How tightly a written form holds together. */
export const BINDING = { count: 0, sum: 1, product: 2, whole: 3 };

export interface Written {
  readonly text: string;
  readonly binding: number;
}

/** Its operands are drawn from left to right, and each takes its state one step further. */
export interface Combination<State = unknown> extends Notes {
  readonly start: State;
  readonly links: readonly Link<State>[];
  /** Left out when the state is the result. */
  end?(state: State): number;
  write(operands: readonly Written[]): Written;
  /** It refuses what could go wrong, whatever the dice will show. */
  range(operands: readonly Range[]): Range;
  /** What the working says of it, beyond its figures. */
  explain?(operands: readonly number[]): Wording[];
}

export type Expression = Pool | Combination;

export const isPool = (expression: Expression): expression is Pool => !("links" in expression);

export const resultOf = (combination: Combination, state: unknown): number =>
  combination.end ? combination.end(state) : (state as number);

/** The expression's value when each pool, from left to right, is worth what `worth` says. */
export function valueWith(expression: Expression, worth: (pool: Pool) => number): number {
  if (isPool(expression)) return worth(expression);
  let state = expression.start;
  for (const link of expression.links) state = link.step(state, valueWith(link.operand, worth));
  return resultOf(expression, state);
}

/** In brackets, unless it holds together more tightly than what it stands in. */
export const bracketedIn = (binding: number, part: Written): string =>
  part.binding > binding ? part.text : `(${part.text})`;

const writePool = (pool: Pool): Written => ({
  text: formatHandful(pool),
  binding: pool.counts ? BINDING.count : BINDING.whole,
});

/** With its labels. `show` may write each pool another way. */
export function write(expression: Expression, show: (pool: Pool) => Written = writePool): Written {
  const bare = isPool(expression)
    ? show(expression)
    : expression.write(expression.links.map(({ operand }) => write(operand, show)));
  if (!expression.label) return bare;
  return { text: `${bracketedIn(BINDING.product, bare)} [${expression.label}]`, binding: BINDING.whole };
}

/** The tidy form, which parses back to the same values. */
export const formatExpression = (expression: Expression): string =>
  write(expression).text + (expression.comment ? ` # ${expression.comment}` : "");

/** Written only if someone reads it, which nobody does in a simulation. */
class Purpose implements Text {
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  get en(): string {
    return write(this.#pool).text;
  }

  get fr(): string {
    return this.en;
  }
}

/** What whoever holds the physical dice is told that they are for. */
export const purposeOf = (pool: Pool): Wording => new Purpose(pool);

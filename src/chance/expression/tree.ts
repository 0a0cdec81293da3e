import type { Handful } from "../handful.ts";

export type Operator = "+" | "-" | "*" | "/";

/** An operator, and what stands on its right. */
export interface Link {
  readonly operator: Operator;
  readonly operand: Expression;
}

export type Expression =
  | { readonly kind: "number"; readonly value: number }
  | ({ readonly kind: "dice" } & Handful)
  | { readonly kind: "negative"; readonly operand: Expression }
  /** Operators of one precedence, applied from left to right. */
  | { readonly kind: "chain"; readonly first: Expression; readonly links: readonly Link[] };

/** Adding 0 turns a −0 into 0. */
export const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right + 0,
  "/": (left, right) => Math.floor(left / right) + 0,
};

/** The expression's value when each handful is worth what `worth` says. */
export function valueWith(expression: Expression, worth: (handful: Handful) => number): number {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "dice":
      return worth(expression);
    case "negative":
      return 0 - valueWith(expression.operand, worth);
    case "chain":
      return expression.links.reduce(
        (left, { operator, operand }) => OPERATIONS[operator](left, valueWith(operand, worth)),
        valueWith(expression.first, worth),
      );
  }
}

export const diceCounted = ({ count, keep }: Handful): number => keep?.count ?? count;

export function formatHandful({ count, sides, aces, keep }: Handful): string {
  return `${count}d${sides}${aces ? "!" : ""}${keep ? `k${keep.end[0]}${keep.count}` : ""}`;
}

const isProduct = (chain: Expression & { kind: "chain" }) => "*/".includes(chain.links[0]?.operator ?? "+");

/** The tidy form, which parses back to the same values. `show` may write each handful another way. */
export function formatExpression(expression: Expression, show: (handful: Handful) => string = formatHandful): string {
  const inner = (part: Expression, bare = false) => {
    const text = formatExpression(part, show);
    return part.kind === "chain" && !bare ? `(${text})` : text;
  };
  switch (expression.kind) {
    case "number":
      return String(expression.value);
    case "dice":
      return show(expression);
    case "negative":
      return `-${inner(expression.operand)}`;
    case "chain": {
      const part = (of: Expression) => inner(of, !isProduct(expression) && of.kind === "chain" && isProduct(of));
      return expression.links.reduce(
        (text, { operator, operand }) => `${text} ${operator === "*" ? "×" : operator} ${part(operand)}`,
        part(expression.first),
      );
    }
  }
}

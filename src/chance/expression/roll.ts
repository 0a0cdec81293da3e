import type { Wording } from "../../text/phrase.ts";
import type { Chance } from "../chance.ts";
import type { Handful } from "../handful.ts";
import { type Expression, OPERATIONS } from "./tree.ts";

interface Watcher {
  readonly purpose: (handful: Handful) => Wording;
  /** Hears each handful's total, in the order drawn. */
  readonly onTotal?: (handful: Handful, total: number) => void;
}

/** Draws an expression's dice term by term, from left to right. */
export function rollExpression(chance: Chance, expression: Expression, watcher: Watcher): number {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "dice": {
      const total = chance.sum(expression, watcher.purpose(expression));
      watcher.onTotal?.(expression, total);
      return total;
    }
    case "negative":
      return 0 - rollExpression(chance, expression.operand, watcher);
    case "chain":
      return chance.fold({
        start: 0,
        over: [{ operator: "+", operand: expression.first } as const, ...expression.links],
        draw: ({ operand }) => rollExpression(chance, operand, watcher),
        step: (left, right, { operator }) => OPERATIONS[operator](left, right),
      });
  }
}

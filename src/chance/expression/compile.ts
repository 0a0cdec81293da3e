import type { Generator } from "../generator.ts";
import { type Handful, keptDice, sumOf, throwHandful } from "../handful.ts";
import { type Expression, OPERATIONS } from "./tree.ts";

type Roller = (generator: Generator) => number;

function compileHandful(handful: Handful, bonus: number): Roller {
  const { count, sides, aces, keep } = handful;
  if (keep) {
    return (generator) => {
      const { totals } = throwHandful(handful, (left) => Array.from({ length: left }, () => generator.die(sides)));
      return sumOf(keptDice(totals, keep)) + bonus;
    };
  }
  // For a sum, it doesn't matter which die a face rolled again belongs to.
  const ace = aces ? sides : 0;
  return (generator) => {
    let total = bonus;
    for (let left = count; left > 0; ) {
      const face = generator.die(sides);
      total += face;
      if (face !== ace) left--;
    }
    return total;
  };
}

/** The fast path for bots: the totals that `rollExpression` gives on the same generator, with nothing recorded. */
export function compileExpression(expression: Expression): Roller {
  switch (expression.kind) {
    case "number":
      return () => expression.value;
    case "dice":
      return compileHandful(expression, 0);
    case "negative": {
      const operand = compileExpression(expression.operand);
      return (generator) => 0 - operand(generator);
    }
    case "chain": {
      const { first, links } = expression;
      const [link] = links;
      if (
        first.kind === "dice" &&
        links.length === 1 &&
        link?.operand.kind === "number" &&
        "+-".includes(link.operator)
      ) {
        return compileHandful(first, OPERATIONS[link.operator](0, link.operand.value));
      }
      return links.reduce<Roller>((left, { operator, operand }) => {
        const [operation, right] = [OPERATIONS[operator], compileExpression(operand)];
        return (generator) => operation(left(generator), right(generator));
      }, compileExpression(first));
    }
  }
}

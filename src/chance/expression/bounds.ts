import { Refusal } from "../../text/refusal.ts";
import type { Handful } from "../handful.ts";
import { say } from "./messages.ts";
import { diceCounted, type Expression, formatExpression, OPERATIONS } from "./tree.ts";

/** No generator will ace this many times in a row. */
const LONGEST_ACE_RUN = 100;
const MOST_VALUES_LISTED = 10_000;

type Range = readonly [lowest: number, highest: number];

const rangeOfDice = (handful: Handful): Range => [
  diceCounted(handful),
  diceCounted(handful) * handful.sides * (handful.aces ? LONGEST_ACE_RUN : 1),
];

/** Every value that an expression can take, or undefined when they are too many to list. */
function possibleValues(expression: Expression): number[] | undefined {
  switch (expression.kind) {
    case "number":
      return [expression.value];
    case "dice": {
      const [lowest, highest] = rangeOfDice(expression);
      if (highest - lowest > MOST_VALUES_LISTED) return undefined;
      return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
    }
    case "negative":
      return possibleValues(expression.operand)?.map((value) => 0 - value);
    case "chain":
      return expression.links.reduce((lefts, { operator, operand }) => {
        const rights = lefts && possibleValues(operand);
        if (!lefts || !rights || lefts.length * rights.length > MOST_VALUES_LISTED) return undefined;
        return [...new Set(lefts.flatMap((left) => rights.map((right) => OPERATIONS[operator](left, right))))];
      }, possibleValues(expression.first));
  }
}

function checked(ends: readonly number[]): Range {
  const range = [Math.min(...ends), Math.max(...ends)] as const;
  if (range.every(Number.isSafeInteger)) return range;
  throw new Refusal("too-large", say.tooBig({ limit: Number.MAX_SAFE_INTEGER }));
}

/** Refuses, whatever the dice will show, what could divide by 0 or outgrow exact whole numbers. */
export function checkBounds(expression: Expression): Range {
  switch (expression.kind) {
    case "number":
      return checked([expression.value]);
    case "dice":
      return checked(rangeOfDice(expression));
    case "negative":
      return checked(checkBounds(expression.operand).map((end) => -end));
    case "chain":
      return expression.links.reduce((lefts, { operator, operand }) => {
        const rights = [...checkBounds(operand)];
        if (operator === "/" && Math.min(...rights) <= 0 && Math.max(...rights) >= 0) {
          if (possibleValues(operand)?.includes(0) ?? true) {
            throw new Refusal("bad-input", say.zeroDivisor({ divisor: formatExpression(operand) }));
          }
          rights.push(-1, 1);
        }
        return checked(lefts.flatMap((left) => rights.map((right) => OPERATIONS[operator](left, right))));
      }, checkBounds(expression.first));
  }
}

import { Refusal } from "../../text/refusal.ts";
import type { Range } from "../comparison.ts";
import { acingFaces, chanceToAce, type Die, rangeOfFaces, waysToStand } from "../die.ts";
import { differentFaces } from "../faces.ts";
import { diceKept, type Handful } from "../handful.ts";
import { say } from "./messages.ts";
import { type Expression, isPool, type Link, resultOf } from "./tree.ts";

/** No generator will ace this many times in a row, at even chances. */
const LONGEST_ACE_RUN = 100;
const MOST_VALUES_LISTED = 10_000;

/** The range of some figures, unless one is past exact whole numbers. */
export function spanning(figures: readonly number[]): Range {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const figure of figures) {
    lowest = Math.min(lowest, figure);
    highest = Math.max(highest, figure);
  }
  if (Number.isSafeInteger(lowest) && Number.isSafeInteger(highest)) return [lowest, highest];
  throw new Refusal("too-large", say.tooBig({ limit: Number.MAX_SAFE_INTEGER }));
}

export function rangeOfDie(die: Die): Range {
  const [lowest, highest] = rangeOfFaces(die);
  if (!die.aces) return spanning([lowest, highest]);
  const run = Math.ceil(LONGEST_ACE_RUN * Math.max(1, -1 / Math.log2(chanceToAce(die))));
  return spanning([lowest, highest, acingFaces(die)[0] < 0 ? lowest * run : lowest, Math.max(highest, highest * run)]);
}

function rangeOfPool(handful: Handful): Range {
  const [die, kept] = [rangeOfDie(handful), diceKept(handful)];
  const sum = spanning([die[0] * kept, die[1] * kept]);
  return handful.counts ? [0, kept] : sum;
}

function statesAfter(
  states: readonly unknown[] | undefined,
  step: Link["step"],
  values: readonly number[] | undefined,
) {
  if (!states || !values || (states.length > 1 && states.length * values.length > MOST_VALUES_LISTED)) return undefined;
  return [...new Set(states.flatMap((state) => values.map((value) => step(state, value))))];
}

function valuesOfPool(handful: Handful): number[] | undefined {
  const [lowest, highest] = rangeOfPool(handful);
  const skipsFaces = handful.faceValues || (handful.reroll && handful.sides <= MOST_VALUES_LISTED);
  if (!skipsFaces || handful.aces || handful.counts) {
    if (highest - lowest > MOST_VALUES_LISTED) return undefined;
    return Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  }
  const faces = differentFaces(handful).filter((face) => waysToStand(handful, [face, face]) > 0);
  let sums: unknown[] | undefined = [0];
  for (let die = 0; sums && die < diceKept(handful); die++)
    sums = statesAfter(sums, (sum, face) => Number(sum) + face, faces);
  return sums as number[] | undefined;
}

/** Every value that an expression can take, and maybe more, or undefined when they are too many to list. */
function possibleValues(expression: Expression): number[] | undefined {
  if (isPool(expression)) return valuesOfPool(expression);
  let states: unknown[] | undefined = [expression.start];
  for (const { step, operand } of expression.links)
    states = statesAfter(states, step, states && possibleValues(operand));
  return states?.map((state) => resultOf(expression, state));
}

export const canBeZero = (expression: Expression): boolean => possibleValues(expression)?.includes(0) ?? true;

/** Refuses, whatever the dice will show, what could divide by 0 or outgrow exact whole numbers. */
export function checkBounds(expression: Expression): Range {
  if (isPool(expression)) return rangeOfPool(expression);
  return expression.range(expression.links.map(({ operand }) => checkBounds(operand)));
}

import { type Expression, isPool, type Pool, resultOf } from "../expression/tree.ts";
import { sumOfAll } from "./convolve.ts";
import { certain, type Distribution, negated } from "./distribution.ts";
import { type Allowance, everyPair, regrouped, rising } from "./pairs.ts";

type Odds = Distribution<number>;

/** No part of an expression depends on another, so each is worked out once, from left to right, and they are joined. */
export function expressionOdds(expression: Expression, poolOdds: (pool: Pool) => Odds, allowance: Allowance): Odds {
  if (isPool(expression)) return poolOdds(expression);
  const { start, links, end } = expression;
  const operands = links.map(({ operand }) => expressionOdds(operand, poolOdds, allowance));
  if (start === 0 && links.every(({ operator }) => operator === "+" || operator === "-")) {
    const terms = operands.map((odds, place) => (links[place]?.operator === "-" ? negated(odds) : odds));
    return sumOfAll(terms, allowance);
  }
  const states = links.reduce(
    (so, { step }, place) => everyPair(so, operands[place] as Odds, step, allowance),
    certain(start),
  );
  return end ? regrouped(states, (state) => resultOf(expression, state), allowance) : rising(states as Odds);
}

import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, type Distribution, greatestCommonDivisor, leastCommonMultiple } from "./distribution.ts";
import type { Conclusion } from "./explorer.ts";

type Odds = Distribution<number>;

/** Paths that end on the same odds, and their weight in all. */
export type Concluded = Distribution<Conclusion | number>;

function merged(first: Odds, second: Odds): Odds {
  const all = { values: [] as number[], weights: [] as bigint[], denominator: first.denominator };
  for (let one = 0, other = 0; one < first.values.length || other < second.values.length; ) {
    const fromFirst =
      other === second.values.length || (first.values[one] as number) <= (second.values[other] as number);
    const value = (fromFirst ? first.values[one] : second.values[other]) as number;
    const weight = (fromFirst ? first.weights[one++] : second.weights[other++]) as bigint;
    const last = all.values.length - 1;
    if (last >= 0 && all.values[last] === value) all.weights[last] = (all.weights[last] as bigint) + weight;
    else {
      all.values.push(value);
      all.weights.push(weight);
    }
  }
  return all;
}

/** The odds of a field, from those of the conclusions that its paths came to, and of the paths that came to none. */
export function mixtureOf({ values, weights, denominator }: Concluded, budget: Budget): Odds {
  const parts = values.map((one) =>
    typeof one === "number"
      ? { odds: { values: [one], weights: [1n], denominator: 1n }, offset: 0, convert: undefined }
      : one,
  );
  // Small weights are much quicker to multiply, and to write out.
  const divisor = weights.reduce(greatestCommonDivisor, denominator);
  const common = parts.reduce((so, { odds }) => leastCommonMultiple(so, odds.denominator), 1n);
  const scaled = parts.map(({ odds, offset, convert }, place) => {
    const factor = ((weights[place] as bigint) / divisor) * (common / odds.denominator);
    if (factor === 1n && !convert) return odds;
    budget.spend(odds.values.length * (productCost(bitLength(common), bitLength(factor)) + valueCost(0)));
    return {
      values: convert ? odds.values.map((value) => convert(value + offset)) : odds.values,
      weights: odds.weights.map((weight) => weight * factor),
      denominator: common,
    };
  });
  const shortestFirst = scaled.sort((one, other) => one.values.length - other.values.length);
  return { ...shortestFirst.reduce(merged), denominator: (denominator / divisor) * common };
}

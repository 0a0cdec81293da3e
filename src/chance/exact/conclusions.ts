import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, certain, type Distribution, greatestCommonDivisor, leastCommonMultiple } from "./distribution.ts";
import type { Conclusion } from "./explorer.ts";

type Odds = Distribution<number>;

/** Paths that end on the same odds, and their weight in all. */
export type Concluded = Distribution<Conclusion | number>;

/** A conclusion being read, from its lowest value up. */
interface Part extends Conclusion {
  readonly factor: bigint;
  place: number;
  /** The value at `place`, converted, or Infinity past the last. */
  value: number;
}

const isListed = (odds: Conclusion["odds"]): odds is Odds => Array.isArray(odds.values);

function advance(part: Part): void {
  const { odds, offset, convert } = part;
  if (++part.place === odds.values.length) part.value = Infinity;
  else
    part.value = convert ? convert((odds.values[part.place] as number) + offset) : (odds.values[part.place] as number);
}

/** In one pass, since lists of weights that are made only to be merged keep the garbage collector busy. */
function merged(parts: readonly Part[], denominator: bigint): Odds {
  const [values, weights] = [[] as number[], [] as bigint[]];
  for (;;) {
    let lowest = parts[0] as Part;
    for (let index = 1; index < parts.length; index++) {
      if ((parts[index] as Part).value < lowest.value) lowest = parts[index] as Part;
    }
    if (lowest.value === Infinity) return { values, weights, denominator };
    const weight = BigInt(lowest.odds.weights[lowest.place] as bigint | number) * lowest.factor;
    const last = values.length - 1;
    if (last >= 0 && values[last] === lowest.value) (weights[last] as bigint) += weight;
    else {
      values.push(lowest.value);
      weights.push(weight);
    }
    advance(lowest);
  }
}

/** The odds of a field, from those of the conclusions that its paths came to, and of the paths that came to none. */
export function mixtureOf({ values, weights, denominator }: Concluded, budget: Budget): Odds {
  const lone = values.length === 1 && weights[0] === denominator ? values[0] : undefined;
  if (typeof lone === "object" && !lone.convert && isListed(lone.odds)) return lone.odds;
  const conclusions = values.map((one) =>
    typeof one === "number" ? { odds: certain(one), offset: 0, convert: undefined } : one,
  );
  // Small weights are much quicker to multiply, and to write out.
  const divisor = weights.reduce(greatestCommonDivisor, denominator);
  const common = conclusions.reduce((so, { odds }) => leastCommonMultiple(so, odds.denominator), 1n);
  const whole = (denominator / divisor) * common;
  const parts = conclusions.map(({ odds, offset, convert }, place): Part => {
    const factor = ((weights[place] as bigint) / divisor) * (common / odds.denominator);
    return { odds, offset, convert, factor, place: -1, value: Infinity };
  });
  for (const part of parts) {
    budget.spend(part.odds.values.length * (productCost(bitLength(common), bitLength(part.factor)) + valueCost(0)));
    advance(part);
  }
  return merged(parts, whole);
}

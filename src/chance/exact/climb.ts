import { type Budget, productCost, valueCost } from "./budget.ts";
import { bitLength, type Distribution, fromWeights } from "./distribution.ts";

// A total that never falls is short of its target only if it always was. So the rounds matter only to the totals
// that may yet reach the target: the others are those of a plain sum.

type Odds = Distribution<number>;

/** Past this, totals are too far apart to keep a weight for every number between them. */
const WIDEST = 20_000;
const SCAN_COST = 5;

/** The totals that stop after so many rounds. */
export interface Stop {
  readonly rounds: number;
  readonly totals: Odds;
}

/** The weights of the sums of `count` gains, from 0 to under `limit`. Each follows from earlier ones (Miller). */
function sumsUnder({ values, weights }: Odds, count: number, limit: number): bigint[] {
  const [least, first] = [values[0] as number, weights[0] as bigint];
  const sums: bigint[] = Array(limit).fill(0n);
  const lowest = least * count;
  if (lowest < limit) sums[lowest] = first ** BigInt(count);
  for (let above = 1; lowest + above < limit; above++) {
    let sum = 0n;
    for (let place = 1; place < values.length; place++) {
      const rise = (values[place] as number) - least;
      if (rise > above) break;
      const factor = BigInt((count + 1) * rise - above) * (weights[place] as bigint);
      sum += factor * (sums[lowest + above - rise] as bigint);
    }
    sums[lowest + above] = sum / (BigInt(above) * first);
  }
  return sums;
}

/** One round on, from these totals alone. */
function afterGain(before: readonly bigint[], totals: readonly number[], gains: Odds, length: number): bigint[] {
  const after: bigint[] = Array(length).fill(0n);
  for (let place = 0; place < gains.values.length; place++) {
    const [gain, ways] = [gains.values[place] as number, gains.weights[place] as bigint];
    const isOne = ways === 1n;
    for (let index = 0; index < totals.length; index++) {
      const total = totals[index] as number;
      (after[total + gain] as bigint) += isOne ? (before[total] as bigint) : (before[total] as bigint) * ways;
    }
  }
  return after;
}

function totalsBetween(weights: readonly bigint[], lowest: number, limit: number): number[] {
  const totals: number[] = [];
  for (let total = Math.max(0, lowest); total < limit; total++) if (weights[total] !== 0n) totals.push(total);
  return totals;
}

export function canClimb({ values }: Odds, most: number, target: number): boolean {
  const best = values.reduce((so, gain) => Math.max(so, gain), 0);
  return values.every((gain) => Number.isInteger(gain) && gain >= 0) && Math.min(target, most * best) + best <= WIDEST;
}

/** Where a total from 0 stops: at `target` or more, or after `allowed` rounds. `gains` are rising. */
export function climb(gains: Odds, allowed: number, target: number, budget: Budget): Stop[] {
  const [least, best] = [gains.values[0] as number, gains.values.at(-1) as number];
  const most = Math.min(allowed, Math.ceil(target / least));
  const limit = Math.min(target, most * best + 1);
  const safe = best === 0 ? most : Math.min(most, Math.floor((target - 1) / best));
  const bits = bitLength(gains.denominator);
  const costOf = (totals: number, rounds: number) => totals * gains.values.length * productCost(rounds * bits, bits);
  budget.spend(2 * costOf(limit, most) + limit * valueCost(most * bits));

  const stops: Stop[] = [];
  const stop = (rounds: number, lowest: number, weights: bigint[]) =>
    stops.push({ rounds, totals: fromWeights(lowest, weights, gains.denominator ** BigInt(rounds)) });
  let going = safe < most ? sumsUnder(gains, safe, target) : [];
  for (let rounds = safe + 1; rounds <= most; rounds++) {
    const inReach = totalsBetween(going, target - (most - rounds + 1) * best, target);
    budget.spend(costOf(inReach.length, rounds) + target * SCAN_COST);
    going = afterGain(going, inReach, gains, target + best);
    stop(rounds, target, going.slice(target));
  }
  stop(most, 0, sumsUnder(gains, most, limit));
  return stops.filter(({ totals }) => totals.values.length > 0);
}

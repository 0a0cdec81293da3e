import type { Budget } from "./budget.ts";
import type { Distribution } from "./distribution.ts";

export type Operation = (state: number, value: number) => number;

/** Most values that a table with a place for each may span: 32 MB of floats. */
const WIDEST_TABLE = 4e6;
const TABLE_COST = { pair: 25, place: 5, value: 100 };

/** Every pair of two draws of whole numbers, if their weights fit a float exactly and their results a table. */
export function everyPairInTable(
  left: Distribution<number>,
  right: Distribution<number>,
  step: Operation,
  budget: Budget,
): Distribution<number> | undefined {
  const [denominator, pairs] = [left.denominator * right.denominator, left.values.length * right.values.length];
  if (denominator > Number.MAX_SAFE_INTEGER) return undefined;
  budget.spend(pairs * TABLE_COST.pair);
  let [lowest, highest] = [Infinity, -Infinity];
  for (const state of left.values) {
    for (const value of right.values) {
      const result = step(state, value);
      if (result < lowest) lowest = result;
      if (result > highest) highest = result;
    }
  }
  if (highest - lowest > Math.min(WIDEST_TABLE, 16 * pairs)) return undefined;
  budget.spend((highest - lowest) * TABLE_COST.place);

  const table = new Float64Array(highest - lowest + 1);
  const rights = Float64Array.from(right.weights, Number);
  left.values.forEach((state, place) => {
    const weight = Number(left.weights[place]);
    for (let index = 0; index < rights.length; index++) {
      (table[step(state, right.values[index] as number) - lowest] as number) += weight * (rights[index] as number);
    }
  });
  const found = { values: [] as number[], weights: [] as bigint[], denominator };
  for (let place = 0; place < table.length; place++) {
    if (table[place] === 0) continue;
    budget.spend(TABLE_COST.value);
    found.values.push(lowest + place);
    found.weights.push(BigInt(table[place] as number));
  }
  return found;
}

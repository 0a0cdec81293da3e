import { valueCost } from "./budget.ts";
import {
  bitLength,
  certain,
  type Distribution,
  fromWeights,
  mapValues,
  shareOf,
  weightsByValue,
} from "./distribution.ts";
import { type Allowance, costOfPairs, everyPair, rising } from "./pairs.ts";

// A sum of independent draws multiplies two polynomials. With their weights side by side in one long number each, that
// is one multiplication of whole numbers, which engines do in far fewer steps than there are pairs (Kronecker).

type Odds = Distribution<number>;

/** Firefox and Safari have no whole number longer than 2^20 bits, so long lists are multiplied block by block. */
const BLOCK_BITS = 500_000;
const COST_PER_BIT_MULTIPLIED = 10;
const COST_PER_BIT_PACKED = 3;

/** Shorter lists are left whole: there is little time to win. */
const SHORT = 500;

const spanOf = ({ values }: Odds) => (values.at(-1) as number) - (values[0] as number) + 1;

function packed(weights: readonly bigint[], digits: number, perBlock: number): bigint[] {
  const blocks: bigint[] = [];
  for (let start = 0; start < weights.length; start += perBlock) {
    const slots = weights.slice(start, start + perBlock).map((weight) => weight.toString(16).padStart(digits, "0"));
    blocks.push(BigInt(`0x${slots.reverse().join("")}`));
  }
  return blocks;
}

function packedSum(left: Odds, right: Odds, digits: number, perBlock: number): Odds {
  const products: bigint[] = [];
  const rights = packed(weightsByValue(right), digits, perBlock);
  packed(weightsByValue(left), digits, perBlock).forEach((block, place) => {
    rights.forEach((other, offset) => {
      products[place + offset] = (products[place + offset] ?? 0n) + block * other;
    });
  });
  const weights: bigint[] = Array(spanOf(left) + spanOf(right) - 1).fill(0n);
  products.forEach((product, block) => {
    if (product === 0n) return;
    const text = product.toString(16);
    for (let end = text.length, place = block * perBlock; end > 0; end -= digits, place++) {
      weights[place] = (weights[place] as bigint) + BigInt(`0x${text.slice(Math.max(0, end - digits), end)}`);
    }
  });
  const lowest = (left.values[0] as number) + (right.values[0] as number);
  return fromWeights(lowest, weights, left.denominator * right.denominator);
}

/** Without the values at either end whose chances come to less than a tail. */
function trimmed(odds: Odds, { tail, hasTail }: Allowance): Odds {
  const { values, weights, denominator } = odds;
  if (!hasTail || values.length < SHORT) return odds;
  const chances = weights.map(shareOf(denominator));
  const negligible = (from: readonly number[]) => {
    let sum = 0;
    return from.findIndex((chance) => {
      sum += chance;
      return sum > tail / 2;
    });
  };
  const [start, end] = [negligible(chances), values.length - negligible(chances.toReversed())];
  return start < 0 ? odds : { values: values.slice(start, end), weights: weights.slice(start, end), denominator };
}

export function sumOfTwo(first: Odds, second: Odds, allowance: Allowance): Odds {
  const [left, right] = [trimmed(first, allowance), trimmed(second, allowance)];
  if (left.denominator === 1n) return mapValues(right, (value) => value + (left.values[0] as number));
  if (right.denominator === 1n) return mapValues(left, (value) => value + (right.values[0] as number));
  // No weight of the sum passes its denominator, so none spills into the next slot.
  const slotBits = bitLength(left.denominator) + bitLength(right.denominator);
  const perBlock = Math.floor(BLOCK_BITS / slotBits);
  const [short, long] = [Math.min(spanOf(left), spanOf(right)), Math.max(spanOf(left), spanOf(right))];
  const cost =
    Math.ceil(short / perBlock) * long * slotBits * COST_PER_BIT_MULTIPLIED +
    (short + long) * (slotBits * COST_PER_BIT_PACKED + valueCost(0));
  if (cost < costOfPairs(left, right)) {
    allowance.budget.spend(cost);
    return packedSum(left, right, slotBits / 4, perBlock);
  }
  return rising(everyPair(left, right, (one, other) => one + other, allowance));
}

/** By halves, so that the two sides of each sum are about as long. */
export function sumOfAll(terms: readonly Odds[], allowance: Allowance): Odds {
  if (terms.length <= 1) return terms[0] ?? certain(0);
  const half = terms.length >> 1;
  return sumOfTwo(sumOfAll(terms.slice(0, half), allowance), sumOfAll(terms.slice(half), allowance), allowance);
}

export function sumOfCopies(term: Odds, count: number, allowance: Allowance): Odds {
  if (count === 1) return term;
  // What is cut from one half is missing from both.
  const half = sumOfCopies(term, count >> 1, { ...allowance, tail: allowance.tail / 2 });
  const even = sumOfTwo(half, half, allowance);
  return count % 2 === 0 ? even : sumOfTwo(even, term, allowance);
}

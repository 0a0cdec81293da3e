import type { Card } from "../cards.ts";
import { sumOf } from "../reading.ts";
import { type Budget, TooMuchWork, valueCost } from "./budget.ts";
import { type Counts, choose, greatestCommonDivisor } from "./distribution.ts";

export interface Share {
  /** How many cards this pile gets from the pool. */
  readonly count: number;
  readonly score: (card: Card) => number;
}

const CELL_COST = 4;
const LAYER_COST = 2000;

/** The deals so far that give the smaller piles the same numbers of cards and the same total. */
interface Layer {
  readonly taken: readonly number[];
  /** The sum of `taken`. */
  readonly held: number;
  readonly total: number;
  /** The ways to deal the largest pile: a row for each number of cards, and a place for each total. */
  readonly ways: Float64Array;
}

function addRow(from: Float64Array, start: number, end: number, into: Float64Array, shift: number): void {
  for (let place = start; place <= end; place++) (into[place + shift] as number) += from[place] as number;
}

/** Card by card, the lowest scores first. `scores` are the largest pile's, as rising whole numbers from 0. */
function layersOf(scores: readonly number[], count: number, others: readonly Other[], budget: Budget) {
  const upTo = [0];
  for (const score of scores) upTo.push((upTo.at(-1) as number) + score);
  const highest = (cards: number, among: number) => (upTo[among] as number) - (upTo[among - cards] as number);
  const width = highest(count, scores.length) + 1;
  const inAll = count + sumOf(others.map((other) => other.count));
  const layers = new Map<string, Layer>();
  const layerAt = (taken: readonly number[], total: number) => {
    const key = `${taken} ${total}`;
    if (!layers.has(key)) budget.spend((count + 1) * width * CELL_COST * 8);
    const layer = layers.get(key) ?? { taken, held: sumOf(taken), total, ways: new Float64Array((count + 1) * width) };
    layers.set(key, layer);
    return layer;
  };
  layerAt(
    others.map(() => 0),
    0,
  ).ways[0] = 1;

  scores.forEach((score, card) => {
    const addRows = (from: Layer, into: Layer, most: number, shift: number) => {
      // Fewer cards than this could no longer fill the piles.
      const fewest = Math.max(0, inAll - from.held - (scores.length - card));
      for (let cards = Math.min(most, card); cards >= fewest; cards--) {
        const [start, end] = [upTo[cards] as number, highest(cards, card)];
        addRow(from.ways, cards * width + start, cards * width + end, into.ways, shift);
      }
      budget.spend(LAYER_COST + Math.max(0, count - fewest + 1) * highest(Math.min(count, card), card) * CELL_COST);
    };
    // The fullest first, so that no card is dealt twice.
    for (const layer of [...layers.values()].sort((one, other) => other.held - one.held)) {
      others.forEach((other, pile) => {
        const held = layer.taken[pile] as number;
        if (held === other.count) return;
        addRows(
          layer,
          layerAt(layer.taken.with(pile, held + 1), layer.total + (other.scores[card] as number)),
          count,
          0,
        );
      });
      addRows(layer, layer, count - 1, width + score);
    }
  });
  const full = [...layers.values()].filter(({ taken }) => taken.every((held, pile) => held === others[pile]?.count));
  return full.map(({ total, ways }) => ({ total, ways: ways.subarray(count * width) }));
}

interface Other {
  readonly count: number;
  /** Of each card, in the order dealt. */
  readonly scores: readonly number[];
}

/** The ways to make totals that are one unit apart, from `total` up. */
interface Stretch {
  readonly total: number;
  readonly ways: Float64Array;
}

/** Those that overlap are added up, so that their totals come in order with no sorting. */
function joinedUp(stretches: readonly Stretch[], unit: number): Stretch[] {
  const joined: Stretch[] = [];
  for (const next of stretches.toSorted((one, other) => one.total - other.total)) {
    const last = joined.at(-1);
    const shift = last ? (next.total - last.total) / unit : 0;
    if (last && Number.isInteger(shift) && shift < last.ways.length) {
      const ways = new Float64Array(shift + next.ways.length);
      ways.set(last.ways);
      addRow(next.ways, 0, next.ways.length - 1, ways, shift);
      joined[joined.length - 1] = { total: last.total, ways };
    } else joined.push(next);
  }
  return joined;
}

/** Puts the totals that can be made in `into`, from `at` on, and says where it stopped. */
function list(ways: Float64Array, lowest: number, unit: number, into: Omit<Counts, "denominator">, at: number): number {
  const { values, weights } = into;
  let end = at;
  for (let place = 0; place < ways.length; place++) {
    const weight = ways[place] as number;
    // Counts only grow, so one that a float still holds was never rounded.
    if (weight > Number.MAX_SAFE_INTEGER) throw new TooMuchWork();
    if (weight === 0) continue;
    values[end] = lowest + unit * place;
    weights[end++] = weight;
  }
  return end;
}

function inOrder({ values, weights, denominator }: Counts): Counts {
  const order = Array.from(values.keys()).sort((one, other) => (values[one] as number) - (values[other] as number));
  const sorted = (all: Float64Array) => Float64Array.from(order, (place) => all[place] as number);
  return { values: sorted(values), weights: sorted(weights), denominator };
}

function totalScores(pool: readonly Card[], shares: readonly Share[], budget: Budget): Counts {
  const [largest, ...others] = shares.toSorted((one, other) => other.count - one.count) as [Share, ...Share[]];
  const cards = pool
    .map((card) => ({ card, score: largest.score(card) }))
    .sort((one, other) => one.score - other.score);
  const least = cards[0]?.score ?? 0;
  const unit = Number(cards.reduce((so, { score }) => greatestCommonDivisor(so, BigInt(score - least)), 0n)) || 1;
  const layers = layersOf(
    cards.map(({ score }) => (score - least) / unit),
    largest.count,
    others.map(({ count, score }) => ({ count, scores: cards.map(({ card }) => score(card)) })),
    budget,
  );

  const stretches = joinedUp(layers, unit);
  const room = sumOf(stretches.map(({ ways }) => ways.length));
  budget.spend(room * valueCost(0));
  const [values, weights] = [new Float64Array(room), new Float64Array(room)];
  let [size, overlaps] = [0, false];
  for (const { total, ways } of stretches) {
    const start = size;
    size = list(ways, total + least * largest.count, unit, { values, weights }, start);
    overlaps ||= start > 0 && start < size && (values[start] as number) < (values[start - 1] as number);
  }
  let [left, denominator] = [pool.length, 1n];
  for (const { count } of shares) [left, denominator] = [left - count, denominator * choose(left, count)];
  const counts = { values: values.subarray(0, size), weights: weights.subarray(0, size), denominator };
  return overlaps ? inOrder(counts) : counts;
}

/** Counts the total scores of piles without dealing them. The totals are rising, and one may come twice. */
export class ScoreCounter {
  private readonly budget: Budget;
  private readonly counted = new Map<string, Counts>();

  constructor(budget: Budget) {
    this.budget = budget;
  }

  count(pool: readonly Card[], shares: readonly Share[]): Counts {
    const key = shares.map(({ count, score }) => `${count}:${pool.map((card) => score(card))}`).join(" ");
    const totals = this.counted.get(key) ?? totalScores(pool, shares, this.budget);
    this.counted.set(key, totals);
    return totals;
  }
}

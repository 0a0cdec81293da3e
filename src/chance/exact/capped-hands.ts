import { RANKS } from "../cards.ts";
import { STRENGTH, sizeOf, strengthOfCopies } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { DEAD, type RankDiagram } from "./rank-diagram.ts";

/**
 * At `cards × stride + marked`: the sets of so many cards, so many of which are marked. Floats count them exactly:
 * there are fewer than 2^53 ways to pick any number among 52.
 */
export type Ways = Float64Array;

/** Cards that are counted apart from the others. */
export interface Marks {
  /** Their ranks in each suit. */
  readonly ranks: readonly number[];
  /** One more than their number. */
  readonly stride: number;
}

/** What a set of cards must keep to, for its hand to be no stronger than `strength`. */
export interface Cap {
  readonly strength: number;
  readonly jokers: number;
  /** What each of the four suits may hold. */
  readonly suits: RankDiagram;
  /** What all the suits together may hold. */
  readonly run: RankDiagram;
}

/** The sets of cards, among the ranks gone through, that allow the same endings. */
interface Group {
  /** Each suit's node. */
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly run: number;
  readonly mostCopies: number;
  /** The part of its `Ways` that isn't 0, and where `lowest` is in the list that all groups share. */
  lowest: number;
  highest: number;
  start: number;
}

interface Stage {
  readonly groups: readonly Group[];
  readonly ways: Ways;
}

const SUIT_SETS = Array.from({ length: 16 }, (_, taken) => taken);
const GROUP_COST = 800;
const WAY_COST = 25;

/** Equal for the same four nodes in any order: suits whose futures are alike need not be told apart. */
function unordered(a: number, b: number, c: number, d: number, width: number): number {
  const inner = Math.max(Math.min(a, b), Math.min(c, d));
  const otherInner = Math.min(Math.max(a, b), Math.max(c, d));
  const ends = Math.min(a, b, c, d) * width + Math.max(a, b, c, d);
  return (ends * width + Math.min(inner, otherInner)) * width + Math.max(inner, otherInner);
}

/** The groups one rank on, and each way to get there as three numbers: from, to, and how far `Ways` shift. */
function stepsFrom(groups: readonly Group[], rank: number, { strength, jokers, suits, run }: Cap, marks: Marks) {
  const [inSuit, inRun] = [suits.next[rank] as number[], run.next[rank] as number[]];
  const marked = marks.ranks.reduce((set, ranks, suit) => set | (((ranks >> rank) & 1) << suit), 0);
  const shifts = SUIT_SETS.map((taken) => sizeOf(taken) * marks.stride + sizeOf(taken & marked));
  // From a full house up, only four of a kind matters, which earlier ranks have no part in.
  const copies = SUIT_SETS.map((taken) => (strength < STRENGTH["full-house"] ? sizeOf(taken) : 0));
  const allowed = [0, 1, 2, 3].map((most) =>
    SUIT_SETS.filter((taken) => strengthOfCopies(rank, sizeOf(taken), most, jokers) <= strength),
  );
  // Suits with different marked cards still to come are not alike.
  const ahead = marks.ranks.map((ranks) => ranks >> (rank + 1));
  const [, tagB = 0, tagC = 0, tagD = 0] = ahead.map((ranks) => ahead.indexOf(ranks) * suits.width);
  const width = Math.max(tagB, tagC, tagD) + suits.width;

  const [numbers, reached, steps] = [new Map<number, number>(), [] as Group[], [] as number[]];
  for (let from = 0; from < groups.length; from++) {
    const group = groups[from] as Group;
    const sets = allowed[group.mostCopies] as number[];
    for (let index = 0; index < sets.length; index++) {
      const taken = sets[index] as number;
      const a = inSuit[2 * group.a + (taken & 1)] as number;
      const b = inSuit[2 * group.b + ((taken >> 1) & 1)] as number;
      const c = inSuit[2 * group.c + ((taken >> 2) & 1)] as number;
      const d = inSuit[2 * group.d + (taken >> 3)] as number;
      const node = inRun[2 * group.run + (taken > 0 ? 1 : 0)] as number;
      if (a === DEAD || b === DEAD || c === DEAD || d === DEAD || node === DEAD) continue;

      const mostCopies = Math.max(copies[taken] as number, group.mostCopies);
      const key = (unordered(a, b + tagB, c + tagC, d + tagD, width) * run.width + node) * 4 + mostCopies;
      const shift = shifts[taken] as number;
      let to = numbers.get(key);
      if (to === undefined) {
        to =
          reached.push({ a, b, c, d, run: node, mostCopies, lowest: group.lowest + shift, highest: 0, start: 0 }) - 1;
        numbers.set(key, to);
      }
      const into = reached[to] as Group;
      if (group.lowest + shift < into.lowest) into.lowest = group.lowest + shift;
      if (group.highest + shift > into.highest) into.highest = group.highest + shift;
      steps.push(from, to, shift);
    }
  }
  return { reached, steps };
}

function addWays(from: Ways, { start, lowest, highest }: Group, into: Ways, at: number): void {
  for (let place = 0; place <= highest - lowest; place++) (into[at + place] as number) += from[start + place] as number;
}

function withRank({ groups, ways }: Stage, rank: number, cap: Cap, marks: Marks): Stage {
  const { reached, steps } = stepsFrom(groups, rank, cap, marks);
  let size = 0;
  for (const group of reached) {
    group.start = size;
    size += group.highest - group.lowest + 1;
  }
  const next = new Float64Array(size);
  for (let step = 0; step < steps.length; step += 3) {
    const from = groups[steps[step] as number] as Group;
    const to = reached[steps[step + 1] as number] as Group;
    addWays(ways, from, next, to.start + from.lowest + (steps[step + 2] as number) - to.lowest);
  }
  return { groups: reached, ways: next };
}

/** Counts the sets of cards under a cap that is below four of a kind, rank by rank. */
export function waysUnder(cap: Cap, marks: Marks, budget: Budget): Ways {
  const [a = DEAD, b = DEAD, c = DEAD, d = DEAD] = cap.suits.roots;
  const first = { a, b, c, d, run: cap.run.roots[0] as number, mostCopies: 0, lowest: 0, highest: 0, start: 0 };
  let stage: Stage = { groups: [first], ways: Float64Array.of(1) };
  for (let rank = 0; rank < RANKS.length; rank++) {
    budget.spend(stage.groups.length * GROUP_COST + stage.ways.length * WAY_COST);
    stage = withRank(stage, rank, cap, marks);
  }
  const total = new Float64Array((4 * RANKS.length + 1) * marks.stride);
  for (const group of stage.groups) addWays(stage.ways, group, total, group.lowest);
  return total;
}

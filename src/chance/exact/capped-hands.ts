import { RANKS } from "../cards.ts";
import { STRENGTH, sizeOf, strengthOfCopies } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { DEAD, type RankDiagram } from "./rank-diagram.ts";

/** By number of cards. Floats count them exactly: there are fewer than 2^53 ways to pick any number among 52. */
export type Ways = number[];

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
  readonly suits: readonly [number, number, number, number];
  readonly run: number;
  readonly mostCopies: number;
  readonly ways: Ways;
}

const SUIT_SETS = 16;
const GROUP_COST = 1500;
const SIZE_COST = 12;

/** Equal for the same four nodes in any order: suits whose futures are alike need not be told apart. */
function unordered(a: number, b: number, c: number, d: number, width: number): number {
  const inner = Math.max(Math.min(a, b), Math.min(c, d));
  const otherInner = Math.min(Math.max(a, b), Math.max(c, d));
  const ends = Math.min(a, b, c, d) * width + Math.max(a, b, c, d);
  return (ends * width + Math.min(inner, otherInner)) * width + Math.max(inner, otherInner);
}

function withRank(groups: readonly Group[], rank: number, { strength, jokers, suits, run }: Cap): Group[] {
  const nextInSuit = suits.next[rank] as number[];
  const nextInRun = run.next[rank] as number[];
  // From a full house up, only four of a kind matters, which earlier ranks have no part in.
  const countsCopies = strength < STRENGTH["full-house"];
  const noWays: Ways = Array(3 * (rank + 1) + 1).fill(0);
  const reached = new Map<number, Group>();
  for (const group of groups) {
    const fewest = group.ways.findIndex(Boolean);
    const most = group.ways.findLastIndex(Boolean);
    for (let taken = 0; taken < SUIT_SETS; taken++) {
      const a = nextInSuit[2 * group.suits[0] + (taken & 1)] as number;
      const b = nextInSuit[2 * group.suits[1] + ((taken >> 1) & 1)] as number;
      const c = nextInSuit[2 * group.suits[2] + ((taken >> 2) & 1)] as number;
      const d = nextInSuit[2 * group.suits[3] + (taken >> 3)] as number;
      const runNode = nextInRun[2 * group.run + (taken > 0 ? 1 : 0)] as number;
      if (a === DEAD || b === DEAD || c === DEAD || d === DEAD || runNode === DEAD) continue;
      const copies = sizeOf(taken);
      if (strengthOfCopies(rank, copies, group.mostCopies, jokers) > strength) continue;

      const mostCopies = countsCopies ? Math.max(copies, group.mostCopies) : 0;
      const key = (unordered(a, b, c, d, suits.width) * run.width + runNode) * 4 + mostCopies;
      let into = reached.get(key);
      if (!into) {
        into = { suits: [a, b, c, d], run: runNode, mostCopies, ways: noWays.slice() };
        reached.set(key, into);
      }
      for (let size = fewest; size <= most; size++) {
        into.ways[size + copies] = (into.ways[size + copies] as number) + (group.ways[size] as number);
      }
    }
  }
  return [...reached.values()];
}

/** Counts the sets of cards under a cap that is below four of a kind, rank by rank. */
export function waysUnder(cap: Cap, budget: Budget): Ways {
  const suits = cap.suits.roots as Group["suits"];
  let groups: Group[] = [{ suits, run: cap.run.roots[0] as number, mostCopies: 0, ways: [1] }];
  for (let rank = 0; rank < RANKS.length; rank++) {
    budget.spend(groups.length * (GROUP_COST + rank * SIZE_COST));
    groups = withRank(groups, rank, cap);
  }
  return groups.reduce<Ways>((total, { ways }) => ways.map((count, size) => count + (total[size] ?? 0)), []);
}

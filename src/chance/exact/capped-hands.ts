import { RANKS } from "../cards.ts";
import { STRENGTH, strengthOfCopies } from "../poker.ts";
import type { Budget } from "./budget.ts";
import { DEAD, type RankDiagram } from "./rank-diagram.ts";
import { SuitGroups } from "./suit-groups.ts";
import { WaysTable } from "./ways-table.ts";

/**
 * At `cards × stride + marked`: the sets of so many cards, so many of which are marked. Floats count them exactly:
 * there are fewer than 2^53 ways to pick any number among 52.
 */
export type Ways = Float64Array;

/** The hands to count, from `weakest` to `strongest`, which is below four of a kind. */
export interface Cap {
  readonly weakest: number;
  readonly strongest: number;
  readonly jokers: number;
  /** What each of the four suits may hold, without making a stronger hand. */
  readonly suits: RankDiagram;
  /** What all the suits together may hold, without making a straight. */
  readonly run: RankDiagram;
  /** One more than the number of marked cards. */
  readonly stride: number;
}

/** What the ranks gone through make, whatever their suits. */
interface Holding {
  readonly strength: number;
  readonly most: number;
  readonly node: number;
}

const COPIES = 4;
const GROUP_COST = 600;
const WAY_COST = 18;

/** The holdings one rank on, and at `copies × holdings + holding`, which each leads to, or −1 if it is too strong. */
function holdingsAfter(holdings: readonly Holding[], rank: number, { strongest, jokers, run }: Cap) {
  const [reached, numbers] = [[] as Holding[], new Map<number, number>()];
  const leads = new Int32Array(COPIES * holdings.length).fill(-1);
  holdings.forEach(({ strength: before, most, node }, place) => {
    for (let copies = 0; copies < COPIES - jokers; copies++) {
      const next = run.next[rank]?.[3 * node + Math.min(copies, 1)] as number;
      const ofRun = next === DEAD ? STRENGTH.straight : STRENGTH.nothing;
      const strength = Math.max(before, ofRun, strengthOfCopies(rank, copies, most, jokers));
      if (strength > strongest) continue;
      // What can no longer make a stronger hand is forgotten.
      const mostCopies = strength < STRENGTH["full-house"] ? Math.max(copies, most) : 0;
      const runNode = strength < STRENGTH.straight ? next : DEAD;
      const key = (runNode * COPIES + mostCopies) * STRENGTH.four + strength;
      if (!numbers.has(key)) numbers.set(key, reached.push({ strength, most: mostCopies, node: runNode }) - 1);
      leads[copies * holdings.length + place] = numbers.get(key) as number;
    }
  });
  return { reached, leads };
}

/**
 * For each strength of a cap, the sets of cards that are no stronger. They are counted rank by rank, in the two lists
 * of `room` by turns: fresh memory costs more than the counting.
 */
export function waysUnder(cap: Cap, room: Float64Array[], budget: Budget): Ways[] {
  const { weakest, strongest, jokers, suits, run, stride } = cap;
  const groups = new SuitGroups(suits, COPIES - 1 - jokers, stride);
  let holdings: Holding[] = [{ strength: weakest, most: 0, node: run.roots[0] as number }];
  let table = new WaysTable(1, 1);
  for (let rank = 0; rank < RANKS.length; rank++) {
    budget.spend(groups.groups.length * GROUP_COST);
    groups.pass(suits.next[rank] as number[]);
    const { reached, leads } = holdingsAfter(holdings, rank, cap);
    const next = new WaysTable(groups.groups.length, reached.length);
    const size = next.layOut(table, groups);
    budget.spend(size * WAY_COST);
    if ((room[rank % 2]?.length ?? 0) < size) room[rank % 2] = new Float64Array(2 * size);
    next.ways = room[rank % 2]?.fill(0, 0, size) ?? next.ways;
    next.fill(table, groups, leads);
    [holdings, table] = [reached, next];
  }
  // Every suit ends on the same node, so one group at most is left.
  const [lowest = 0, length = 0] = [table.lowest[0], table.length[0]];
  return Array.from({ length: strongest - weakest + 1 }, (_, above) => {
    const total = new Float64Array(lowest + length);
    holdings.forEach(({ strength }, holding) => {
      for (let place = 0; place < length && strength <= weakest + above; place++) {
        (total[lowest + place] as number) += table.ways[holding * length + place] as number;
      }
    });
    return total;
  });
}

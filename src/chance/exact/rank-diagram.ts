import { RANKS } from "../cards.ts";

export const RANK_SETS = 1 << RANKS.length;

/** The node from which no set of ranks is allowed. */
export const DEAD = 0;

/** Sets of ranks. */
export interface Family {
  /** By mask of ranks. */
  readonly strengths: Uint8Array;
  /** The ranks whose cards are counted apart from the others. */
  readonly marked: number;
}

/**
 * Families of sets of ranks, read one rank at a time. Two partial sets reach the same node when the same endings are
 * allowed after them, with the same marks, even in different families: the smallest automaton, whatever they are.
 */
export interface RankDiagram {
  /** The first node of each family. */
  readonly roots: readonly number[];
  /** For each rank, at `3 × node`: the next node without that rank, the next with it, and 1 if it is marked. */
  readonly next: readonly Int32Array[];
}

function allowedUpTo(strengths: Uint8Array, strength: number): Uint16Array {
  const allowed = new Uint16Array(RANK_SETS);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) allowed[ranks] = (strengths[ranks] as number) <= strength ? 1 : 0;
  return allowed;
}

/** Numbers the nodes of one rank, in place, from those of the next. */
function join(nodes: Uint16Array, bit: number, mark: number, width: number, numbers: Uint16Array, list: number[]) {
  for (let ranks = 0; ranks < bit; ranks++) {
    const without = nodes[ranks] as number;
    const withIt = nodes[ranks + bit] as number;
    const key = (without * width + withIt) * 2 + mark;
    if (key > 1 && numbers[key] === DEAD) numbers[key] = list.push(without, withIt, mark) / 3 - 1;
    nodes[ranks] = numbers[key] as number;
  }
}

/** Of the sets that are no stronger than `strength`. */
export function diagramOf(families: readonly Family[], strength: number): RankDiagram {
  const nodes = new Map([...new Set(families)].map((family) => [family, allowedUpTo(family.strengths, strength)]));
  const next: Int32Array[] = [];
  for (let rank = RANKS.length - 1, width = 2; rank >= 0; rank--) {
    const [list, numbers] = [[DEAD, DEAD, 0], new Uint16Array(2 * width * width)];
    for (const [{ marked }, own] of nodes) join(own, 1 << rank, (marked >> rank) & 1, width, numbers, list);
    next[rank] = Int32Array.from(list);
    width = list.length / 3;
  }
  return { roots: families.map((family) => nodes.get(family)?.[0] as number), next };
}

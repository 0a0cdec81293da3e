import { RANKS } from "../cards.ts";

export const RANK_SETS = 1 << RANKS.length;

/** The node from which no set of ranks is allowed. */
export const DEAD = 0;

/**
 * Families of sets of ranks, read one rank at a time. Two partial sets reach the same node when the same endings are
 * allowed after them, even in different families: the smallest automaton, whatever the families are.
 */
export interface RankDiagram {
  /** The first node of each family. */
  readonly roots: readonly number[];
  /** For each rank, the next node: at `2 × node` without that rank, and at `2 × node + 1` with it. */
  readonly next: readonly (readonly number[])[];
  /** More than any node's number. */
  readonly width: number;
}

function allowedUpTo(strengths: Uint8Array, strength: number): Uint16Array {
  const allowed = new Uint16Array(RANK_SETS);
  for (let ranks = 0; ranks < RANK_SETS; ranks++) allowed[ranks] = (strengths[ranks] as number) <= strength ? 1 : 0;
  return allowed;
}

/** A family holds the strength of each mask of ranks, and allows those up to `strength`. */
export function diagramOf(families: readonly Uint8Array[], strength: number): RankDiagram {
  const different = [...new Set(families)];
  const nodes = different.map((family) => allowedUpTo(family, strength));
  const next: number[][] = [];
  let width = 2;
  for (let rank = RANKS.length - 1; rank >= 0; rank--) {
    const bit = 1 << rank;
    const children = [DEAD, DEAD];
    const numbers = new Uint16Array(width * width);
    for (const family of nodes) {
      for (let ranks = 0; ranks < bit; ranks++) {
        const without = family[ranks] as number;
        const withIt = family[ranks + bit] as number;
        const pair = without * width + withIt;
        if (pair !== DEAD && numbers[pair] === DEAD) numbers[pair] = children.push(without, withIt) / 2 - 1;
        family[ranks] = numbers[pair] as number;
      }
    }
    next[rank] = children;
    width = Math.max(width, children.length / 2);
  }
  return { roots: families.map((family) => nodes[different.indexOf(family)]?.[0] as number), next, width };
}

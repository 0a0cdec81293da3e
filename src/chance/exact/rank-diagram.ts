import { RANKS } from "../cards.ts";
import type { RankLimit } from "../poker.ts";

/** The node from which no set of ranks is allowed. */
export const DEAD = 0;

/** The sets of ranks that have all of `held`, and otherwise only ranks of `free` or `marked`. Each is a mask. */
export interface Family {
  readonly held: number;
  readonly free: number;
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
  readonly next: readonly (readonly number[])[];
}

/** The one node past the last rank. */
export const END = 1;

/** Of the sets that keep within a limit. */
export function diagramOf(families: readonly Family[], limit: RankLimit, jokers: number): RankDiagram {
  const next = RANKS.map(() => [DEAD, DEAD, 0]);
  const numbers = RANKS.map(() => new Map<number, number>());

  function nodeFor(rank: number, without: number, withIt: number, mark: number): number {
    if (without === DEAD && withIt === DEAD) return DEAD;
    const key = (without << 16) | (withIt << 1) | mark;
    const node = numbers[rank]?.get(key) ?? (next[rank] as number[]).push(without, withIt, mark) / 3 - 1;
    numbers[rank]?.set(key, node);
    return node;
  }

  function rootOf({ held, free, marked }: Family): number {
    const reached = new Map<number, number>();
    const nodeAt = (rank: number, ranks: number): number => {
      if (rank === RANKS.length) return END;
      const bit = 1 << rank;
      const recalled = limit.recall(ranks, rank);
      let node = reached.get(bit | recalled);
      if (node === undefined) {
        const mayHold = (held | free | marked) & bit && limit.allows(bit | recalled, jokers);
        const without = held & bit ? DEAD : nodeAt(rank + 1, recalled);
        node = nodeFor(rank, without, mayHold ? nodeAt(rank + 1, bit | recalled) : DEAD, marked & bit ? 1 : 0);
        reached.set(bit | recalled, node);
      }
      return node;
    };
    return nodeAt(0, 0);
  }

  const roots = new Map<string, number>();
  const rootOnce = (family: Family) => {
    const key = `${family.held} ${family.free} ${family.marked}`;
    if (!roots.has(key)) roots.set(key, rootOf(family));
    return roots.get(key) as number;
  };
  return { roots: families.map(rootOnce), next };
}

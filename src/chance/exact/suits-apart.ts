import { RANKS } from "../cards.ts";
import type { Ways } from "./capped-hands.ts";
import { END, type RankDiagram } from "./rank-diagram.ts";

/** The ways to hold four suits, when nothing ties one to the others. */
export function waysApart({ roots, next }: RankDiagram, stride: number): Ways {
  const bySuit = new Map<number, Ways>();
  for (const root of new Set(roots)) bySuit.set(root, waysInSuit(root, next, stride));
  return roots.map((root) => bySuit.get(root) as Ways).reduce(together);
}

function waysInSuit(root: number, next: RankDiagram["next"], stride: number): Ways {
  const length = (RANKS.length + 1) * stride;
  let ways = new Float64Array((root + 1) * length);
  ways[root * length] = 1;
  next.forEach((nodes, rank) => {
    const after = new Float64Array(((next[rank + 1]?.length ?? 3 * (END + 1)) / 3) * length);
    for (let node = 1; node * length < ways.length; node++) {
      const without = (nodes[3 * node] as number) * length;
      const withIt = (nodes[3 * node + 1] as number) * length + stride + (nodes[3 * node + 2] as number);
      for (let place = 0; place < (rank + 1) * stride; place++) {
        const count = ways[node * length + place] as number;
        if (count === 0) continue;
        (after[without + place] as number) += count;
        (after[withIt + place] as number) += count;
      }
    }
    ways = after;
  });
  return ways.subarray(END * length);
}

function together(first: Ways, second: Ways): Ways {
  const ways = new Float64Array(first.length + second.length - 1);
  for (let one = 0; one < first.length; one++) {
    for (let other = 0; other < second.length && first[one] !== 0; other++) {
      (ways[one + other] as number) += (first[one] as number) * (second[other] as number);
    }
  }
  return ways;
}

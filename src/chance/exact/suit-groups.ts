import { sizeOf } from "../poker.ts";
import { DEAD, type RankDiagram } from "./rank-diagram.ts";

// Where four suits stand in their diagram, as one number. Suits at the same node are alike from then on, so the nodes
// are sorted, and the sets of cards that reach the same four make one group.

/** Each step is four numbers: the group reached, how far on in its `Ways`, the cards taken, and in how many ways. */
export const STEP_SIZE = 4;

const SUIT_SETS = 16;

function groupOf(a: number, b: number, c: number, d: number, width: number): number {
  const inner = Math.max(Math.min(a, b), Math.min(c, d));
  const otherInner = Math.min(Math.max(a, b), Math.max(c, d));
  const lower = Math.min(a, b, c, d) * width + Math.min(inner, otherInner);
  return (lower * width + Math.max(inner, otherInner)) * width + Math.max(a, b, c, d);
}

/** Each set of suits to take, its size and how many it stands for. A suit of `alike` is like the one before it. */
function choicesAmong(alike: number, mostCopies: number): Int32Array {
  const standing = new Map<number, number>();
  for (let taken = 0; taken < SUIT_SETS; taken++) {
    if (sizeOf(taken) > mostCopies) continue;
    let first = taken;
    // A suit gives its place to the one before it, if that one is alike and wasn't taken.
    for (let late = first & alike & ~(first << 1); late !== 0; late = first & alike & ~(first << 1)) {
      first ^= late | (late >> 1);
    }
    standing.set(first, (standing.get(first) ?? 0) + 1);
  }
  return Int32Array.from([...standing].flatMap(([taken, ways]) => [taken, sizeOf(taken), ways]));
}

/** Takes groups through the ranks, with `mostCopies` cards of each at most. */
export class SuitGroups {
  groups: number[];
  /** From the groups before the last rank to those after it. */
  steps = new Int32Array(0);
  /** Where the steps from each of those are. */
  firstStep = new Int32Array(0);
  private readonly width: number;
  private readonly stride: number;
  private readonly choices: readonly Int32Array[];
  private numbers = new Map<number, number>();

  constructor({ roots, next }: RankDiagram, mostCopies: number, stride: number) {
    const [a = DEAD, b = DEAD, c = DEAD, d = DEAD] = roots;
    this.width = Math.max(...next.map(({ length }) => length / 3), 2);
    this.stride = stride;
    this.groups = [groupOf(a, b, c, d, this.width)];
    this.choices = Array.from({ length: SUIT_SETS / 2 }, (_, alike) => choicesAmong(alike << 1, mostCopies));
  }

  pass(next: readonly number[]): void {
    const before = this.groups;
    const room = before.length * SUIT_SETS * STEP_SIZE;
    if (this.steps.length < room) this.steps = new Int32Array(2 * room);
    this.groups = [];
    this.firstStep = new Int32Array(before.length + 1);
    this.numbers = new Map();
    for (let from = 0; from < before.length; from++) this.stepFrom(from, before[from] as number, next);
  }

  private stepFrom(from: number, group: number, next: readonly number[]): void {
    const { width, stride, steps, numbers, groups } = this;
    let at = this.firstStep[from] as number;
    const d = 3 * (group % width);
    const c = 3 * (Math.floor(group / width) % width);
    const b = 3 * (Math.floor(group / (width * width)) % width);
    const a = 3 * Math.floor(group / (width * width * width));
    const marked =
      (next[a + 2] as number) + 2 * (next[b + 2] as number) + 4 * (next[c + 2] as number) + 8 * (next[d + 2] as number);
    const choices = this.choices[(a === b ? 1 : 0) + (b === c ? 2 : 0) + (c === d ? 4 : 0)] as Int32Array;
    for (let choice = 0; choice < choices.length; choice += 3) {
      const taken = choices[choice] as number;
      const nextA = next[a + (taken & 1)] as number;
      const nextB = next[b + ((taken >> 1) & 1)] as number;
      const nextC = next[c + ((taken >> 2) & 1)] as number;
      const nextD = next[d + (taken >> 3)] as number;
      if (nextA === DEAD || nextB === DEAD || nextC === DEAD || nextD === DEAD) continue;
      const reached = groupOf(nextA, nextB, nextC, nextD, width);
      let to = numbers.get(reached);
      if (to === undefined) {
        to = groups.push(reached) - 1;
        numbers.set(reached, to);
      }
      const copies = choices[choice + 1] as number;
      steps[at++] = to;
      steps[at++] = copies * stride + (marked === 0 ? 0 : sizeOf(taken & marked));
      steps[at++] = copies;
      steps[at++] = choices[choice + 2] as number;
    }
    this.firstStep[from + 1] = at;
  }
}

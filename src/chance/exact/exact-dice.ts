import type { Wording } from "../../text/phrase.ts";
import { checkedFace } from "../draw-refusals.ts";
import {
  type Busts,
  type Handful,
  type Highest,
  highestOf,
  keptDice,
  sumOf,
  type Throw,
  throwHandful,
} from "../handful.ts";
import { type Distribution, weighted } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { foldStates } from "./fold.ts";
import { highestWithBust, keptSum } from "./keep.ts";
import { advanced } from "./position.ts";
import { acesToFollow, acingSum, plainSum } from "./sums.ts";

/** The dice of exact odds: the faces given, then one branch for each result that a rule can tell apart. */
export class ExactDice {
  private readonly explorer: Explorer;
  private readonly sums = new Map<string, Distribution<number>>();
  private readonly highests = new Map<string, { busts: Busts; branches: Distribution<Highest> }>();

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  /** The next faces among those given: `count` of them, or fewer. */
  givenFaces(count: number, sides: number, purpose: Wording): number[] {
    const { given, position } = this.explorer;
    const faces = given.dice.slice(position.diceUsed, position.diceUsed + count);
    const rolledBlind = faces.length < count && position.cardsUsed < given.cards.length;
    if (faces.length > 0 || rolledBlind) {
      this.explorer.position = advanced(position, { diceUsed: position.diceUsed + faces.length, rolledBlind });
    }
    return faces.map((face) => checkedFace(face, { sides }, purpose));
  }

  sum(handful: Handful, purpose: Wording): number {
    const { count, keep } = handful;
    const known = this.throwGiven(handful, purpose);
    if (!known) return this.blindSum(handful);
    if (known.waiting.length === 0) return sumOf(keptDice(known.totals, keep));
    if (!keep || keep.count === count) {
      return sumOf(known.totals) + this.blindSum({ ...handful, count: known.waiting.length, keep: undefined });
    }
    return sumOf(
      this.finish(handful, known, [] as readonly number[], (kept, total) => keptDice([...kept, total], keep)),
    );
  }

  highest(count: number, sides: number, busts: Busts, purpose: Wording): Highest {
    const handful = { count, sides, aces: true };
    const known = this.throwGiven(handful, purpose);
    if (!known) return this.explorer.branch(() => this.highestBranches(handful, busts));
    if (known.waiting.length === 0) return highestOf(known.totals, busts);
    const { highest, ones } = this.finish(handful, known, { highest: 0, ones: 0 }, (so, total) => ({
      highest: Math.max(so.highest, total),
      ones: so.ones + (total === 1 ? 1 : 0),
    }));
    return { highest, bust: busts(ones, count) };
  }

  rollWhile(face: number, sides: number, purpose: Wording): readonly number[] {
    const known: number[] = [];
    for (let [next] = this.givenFaces(1, sides, purpose); next; [next] = this.givenFaces(1, sides, purpose)) {
      known.push(next);
      if (next !== face) return known;
    }
    return [...known, ...this.explorer.branch(() => this.runsOf(face, sides))];
  }

  /** What the given faces settle of a handful, or undefined when none is left for it. */
  private throwGiven(handful: Handful, purpose: Wording): Throw | undefined {
    if (!this.explorer.givenLeft) return undefined;
    const { diceUsed } = this.explorer.position;
    const known = throwHandful(handful, (count) => this.givenFaces(count, handful.sides, purpose));
    return this.explorer.position.diceUsed > diceUsed ? known : undefined;
  }

  /** Goes die by die through a handful that is partly known, where no closed form applies. */
  private finish<State>(
    handful: Handful,
    known: Throw,
    start: State,
    step: (so: State, total: number) => State,
  ): State {
    const oneMore = { count: 1, sides: handful.sides, aces: handful.aces ?? false };
    const waiting = new Set(known.waiting);
    const draw = (total: number, die: number) => total + (waiting.has(die) ? this.blindSum(oneMore) : 0);
    return this.explorer.resume(() => foldStates(this.explorer, { start, over: known.totals, draw, step }));
  }

  private blindSum(handful: Handful): number {
    return handful.count === 0 ? 0 : this.explorer.branch(() => this.sumBranches(handful, this.explorer.tail));
  }

  private sumBranches({ count, sides, aces = false, keep }: Handful, tail: number): Distribution<number> {
    const key = `${count} ${sides} ${aces} ${keep?.count} ${keep?.end} ${tail}`;
    const known = this.sums.get(key);
    if (known) return known;
    const { budget } = this.explorer;
    this.explorer.hasTail ||= aces;
    const branches =
      keep && keep.count < count
        ? keptSum(this.sumBranches({ count: 1, sides, aces }, tail / count), count, keep, budget)
        : aces
          ? acingSum(count, sides, tail, budget)
          : plainSum(count, sides, budget);
    this.sums.set(key, branches);
    return branches;
  }

  private highestBranches({ count, sides }: Handful, busts: Busts): Distribution<Highest> {
    const key = `${count} ${sides}`;
    const known = this.highests.get(key);
    if (known?.busts === busts) return known.branches;
    const die = this.sumBranches({ count: 1, sides, aces: true }, this.explorer.tail / count);
    const branches = highestWithBust(die, count, busts, this.explorer.budget);
    this.highests.set(key, { busts, branches });
    return branches;
  }

  private runsOf(face: number, sides: number): Distribution<number[]> {
    this.explorer.hasTail = true;
    const longest = acesToFollow(1, sides, this.explorer.tail);
    const runs: [number[], bigint][] = [];
    for (let repeats = 0; repeats <= longest; repeats++) {
      const weight = BigInt(sides) ** BigInt(longest - repeats);
      for (let last = 1; last <= sides; last++) {
        if (last !== face) runs.push([[...Array(repeats).fill(face), last], weight]);
      }
    }
    return weighted(runs, BigInt(sides) ** BigInt(longest + 1));
  }
}

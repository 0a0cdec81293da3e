import type { Wording } from "../../text/phrase.ts";
import { checkedFace } from "../draw-refusals.ts";
import { type Expression, type Pool, purposeOf } from "../expression/tree.ts";
import type { Faces } from "../faces.ts";
import {
  type Busts,
  formatHandful,
  type Handful,
  type Highest,
  highestOf,
  type Marks,
  type Throw,
  throwHandful,
} from "../handful.ts";
import { read } from "../reading.ts";
import { certain, type Distribution, mapValues, type Weighed, weighed, weighted } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { expressionOdds } from "./expression-odds.ts";
import { diceLeft, handfulOdds, oddsOfRest } from "./handful-odds.ts";
import { byMark, highestWithBust, marksKey } from "./highest.ts";
import { everyPair } from "./pairs.ts";
import { advanced } from "./position.ts";
import { acesToFollow } from "./sums.ts";

/** The dice of exact odds: the faces given, then one branch for each result that a rule can tell apart. */
export class ExactDice {
  private readonly explorer: Explorer;
  private readonly sums = new Map<string, Distribution<number>>();
  private readonly highests = new Map<string, { busts: Busts; branches: Weighed<Highest> }>();

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  /** The next faces among those given: `count` of them, or fewer. */
  givenFaces(count: number, die: Faces, purpose: Wording): number[] {
    const { given, position } = this.explorer;
    const faces = given.dice.slice(position.diceUsed, position.diceUsed + count);
    const rolledBlind = faces.length < count && position.cardsUsed < given.cards.length;
    if (faces.length > 0 || rolledBlind) {
      this.explorer.position = advanced(position, { diceUsed: position.diceUsed + faces.length, rolledBlind });
    }
    return faces.map((face) => checkedFace(face, die, purpose));
  }

  sum(handful: Handful, purpose: Wording): number {
    if (handful.count === 0) return 0;
    const known = this.throwGiven(handful, purpose);
    if (known?.waiting.length === 0) return read(known.totals, handful);
    return this.explorer.branch(() => this.oddsOf(handful, known));
  }

  conclude(expression: Expression): number {
    const poolOdds = (pool: Pool) => this.oddsOf(pool, this.throwGiven(pool, purposeOf(pool)));
    this.explorer.conclude(() => expressionOdds(expression, poolOdds, this.explorer));
    return 0;
  }

  highest(handful: Handful, busts: Busts, purpose: Wording, marks: Marks | undefined): Highest {
    const { explorer } = this;
    const known = this.throwGiven(handful, purpose);
    if (known?.waiting.length === 0) return highestOf(known.totals, busts);
    return explorer.branch(() => {
      explorer.hasTail = true;
      if (!known) return explorer.likely(this.highestBranches(handful, busts, marks));
      const throws = this.highestOfRest(handful, known, busts);
      return marks ? byMark(throws, marks) : throws;
    });
  }

  rollWhile(face: number, sides: number, purpose: Wording): readonly number[] {
    const known: number[] = [];
    for (let [next] = this.givenFaces(1, { sides }, purpose); next; [next] = this.givenFaces(1, { sides }, purpose)) {
      known.push(next);
      if (next !== face) return known;
    }
    return [...known, ...this.explorer.branch(() => this.runsOf(face, sides))];
  }

  /** What the given faces settle of a handful, or undefined when none is left for it. */
  private throwGiven(handful: Handful, purpose: Wording): Throw | undefined {
    if (!this.explorer.givenLeft) return undefined;
    const { diceUsed } = this.explorer.position;
    const known = throwHandful(handful, (count) => this.givenFaces(count, handful, purpose));
    return this.explorer.position.diceUsed > diceUsed ? known : undefined;
  }

  private oddsOf(handful: Handful, known: Throw | undefined): Distribution<number> {
    if (known?.waiting.length === 0) return certain(read(known.totals, handful));
    this.explorer.hasTail ||= Boolean(handful.aces);
    if (known) return oddsOfRest(handful, known, this.explorer);
    const key = formatHandful(handful);
    const odds = this.sums.get(key) ?? handfulOdds(handful, this.explorer);
    this.sums.set(key, odds);
    return odds;
  }

  private highestBranches(handful: Handful, busts: Busts, marks?: Marks): Weighed<Highest> {
    const { explorer } = this;
    const key = `${handful.count}d${handful.sides} ${marks ? marksKey(marks) : ""}`;
    const known = this.highests.get(key);
    if (known?.busts === busts) return known.branches;
    const branches = weighed(
      marks ? byMark(this.highestBranches(handful, busts), marks) : highestWithBust(handful, busts, explorer),
    );
    this.highests.set(key, { busts, branches });
    return branches;
  }

  private highestOfRest(handful: Handful, known: Throw, busts: Busts): Distribution<Highest> {
    const { explorer } = this;
    const step = (so: { highest: number; ones: number }, total: number) => ({
      highest: Math.max(so.highest, total),
      ones: so.ones + (total === 1 ? 1 : 0),
    });
    const dice = diceLeft(handful, known, explorer);
    const throws = dice.reduce((so, die) => everyPair(so, die, step, explorer), certain({ highest: 0, ones: 0 }));
    return mapValues(throws, ({ highest, ones }) => ({ highest, bust: busts(ones, handful.count) }));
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

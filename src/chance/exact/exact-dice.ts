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
  type Throw,
  throwHandful,
} from "../handful.ts";
import { read } from "../reading.ts";
import { certain, type Distribution, weighted } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { expressionOdds } from "./expression-odds.ts";
import { diceLeft, handfulOdds, oddsOfRest, oneDie } from "./handful-odds.ts";
import { highestWithBust } from "./highest.ts";
import { everyPair } from "./pairs.ts";
import { advanced } from "./position.ts";
import { acesToFollow } from "./sums.ts";

/** The dice of exact odds: the faces given, then one branch for each result that a rule can tell apart. */
export class ExactDice {
  private readonly explorer: Explorer;
  private readonly sums = new Map<string, Distribution<number>>();
  private readonly highests = new Map<string, { busts: Busts; branches: Distribution<Highest> }>();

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

  highest(count: number, sides: number, busts: Busts, purpose: Wording): Highest {
    const { explorer } = this;
    const handful = { count, sides, aces: true };
    const known = this.throwGiven(handful, purpose);
    if (!known) return explorer.branch(() => this.highestBranches(handful, busts));
    if (known.waiting.length === 0) return highestOf(known.totals, busts);
    const { highest, ones } = explorer.branch(() => {
      explorer.hasTail = true;
      const step = (so: { highest: number; ones: number }, total: number) => ({
        highest: Math.max(so.highest, total),
        ones: so.ones + (total === 1 ? 1 : 0),
      });
      const dice = diceLeft(handful, known, explorer);
      return dice.reduce((so, die) => everyPair(so, die, step, explorer), certain({ highest: 0, ones: 0 }));
    });
    return { highest, bust: busts(ones, count) };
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

  private highestBranches(handful: Handful, busts: Busts): Distribution<Highest> {
    const { explorer } = this;
    const key = formatHandful(handful);
    const known = this.highests.get(key);
    if (known?.busts === busts) return known.branches;
    explorer.hasTail = true;
    const die = oneDie(handful, explorer.tail / handful.count, explorer);
    const branches = highestWithBust(die, handful.count, busts, explorer.budget);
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

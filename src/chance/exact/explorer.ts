import { DECK, isJoker, type Joker } from "../cards.ts";
import type { Given } from "../chance.ts";
import type { Budget } from "./budget.ts";
import { type Counts, type Distribution, partOf, shareOf, type Weighed } from "./distribution.ts";
import { NEGLIGIBLE } from "./pairs.ts";
import { type Position, type Reached, START } from "./position.ts";
import { Tally } from "./tally.ts";

/** A point where paths part, and the branch being followed. */
interface Fork {
  readonly branches: Distribution<unknown>;
  index: number;
  readonly weightBefore: bigint;
  /** Of the whole path, this fork included. */
  readonly denominator: bigint;
}

interface Walk {
  readonly forks: Fork[];
  /** How many forks the current run has passed. */
  depth: number;
  readonly outer: Walk | undefined;
}

/** The odds of a path's result: each value plus `offset`, converted. */
export interface Conclusion {
  readonly odds: Distribution<number> | Counts;
  readonly offset: number;
  readonly convert: ((value: number) => number) | undefined;
}

const JOKERS = DECK.filter(isJoker);

const RUN_COST = 1500;
const PASSED_FORK_COST = 100;

const DEAD_END = Symbol("dead end");
const SKIP = Symbol("skip");

function weightThrough(fork: Fork | undefined): bigint {
  if (!fork) return 1n;
  const weight = fork.branches.weights[fork.index] as bigint;
  return fork.weightBefore === 1n ? weight : fork.weightBefore * weight;
}

/** Runs a block once for each path through its draws, replaying the branches taken so far. */
export class Explorer {
  readonly given: Given;
  /** The chance that may be cut from each draw of dice that roll again. */
  readonly tail: number;
  readonly budget: Budget;
  /** Without the cards that are out or given. */
  readonly deckSize: number;
  readonly jokers: readonly Joker[];
  position = START;
  /** Set once a tail has been cut: only then may other negligible paths be left out too. */
  hasTail = false;
  deckRanOut = false;
  /** Set by a path whose result has been worked out all at once. */
  conclusion: Conclusion | undefined;
  readonly anyGiven: boolean;
  private walk: Walk = { forks: [], depth: 0, outer: undefined };
  private skipping = false;

  constructor(given: Given, tail: number, budget: Budget) {
    this.given = given;
    this.anyGiven = this.givenLeftAt(START);
    this.deckSize = DECK.length - given.cards.length - given.cardsOut.length;
    this.jokers = JOKERS.filter((joker) => !given.cards.includes(joker) && !given.cardsOut.includes(joker));
    this.tail = tail;
    this.budget = budget;
  }

  get givenLeft(): boolean {
    return this.anyGiven && this.givenLeftAt(this.position);
  }

  givenLeftAt({ diceUsed, cardsUsed }: Position): boolean {
    return diceUsed < this.given.dice.length || cardsUsed < this.given.cards.length;
  }

  /** Follows one branch. `make` is called only the first time that a path comes here. */
  branch<T>(make: () => Distribution<T>): T {
    if (this.skipping && !this.givenLeft) throw SKIP;
    const { walk } = this;
    let fork = walk.forks[walk.depth];
    if (!fork) {
      const branches = make();
      if (branches.values.length === 0) throw DEAD_END;
      this.budget.spend(branches.values.length * (RUN_COST + walk.depth * PASSED_FORK_COST));
      const before = walk.forks.at(-1);
      const denominator = (before?.denominator ?? 1n) * branches.denominator;
      fork = { branches, index: 0, weightBefore: weightThrough(before), denominator };
      walk.forks.push(fork);
    }
    walk.depth++;
    return fork.branches.values[fork.index] as T;
  }

  /** Follows one branch of what a block of draws gave, and carries on from where that left off. */
  resume<T>(make: () => Distribution<Reached<T>>): T {
    const { value, position } = this.branch(make);
    this.position = position;
    return value;
  }

  /** Stands for a last branch, whose value is the path's result, without a run for each of them. */
  conclude(make: () => Conclusion["odds"], offset = 0, convert?: Conclusion["convert"]): void {
    if (this.walk.outer?.outer) throw new Error("A rule concluded inside a block");
    this.conclusion = { odds: make(), offset, convert };
  }

  /** Gives up a path that wants more cards than there are. Its weight is left unresolved. */
  runOutOfCards(): never {
    this.deckRanOut = true;
    throw DEAD_END;
  }

  /** Runs a block for as long as it uses up given draws, and no further. */
  drain<T>(skipped: T, block: () => T): T {
    if (!this.givenLeft) return skipped;
    const { skipping } = this;
    this.skipping = true;
    try {
      return block();
    } catch (error) {
      if (error === SKIP) return skipped;
      throw error;
    } finally {
      this.skipping = skipping;
    }
  }

  /** Calls `visit` at the end of each path through `block`, with `position` as that path left it. */
  eachPath<T>(from: Position, block: () => T, visit: (value: T, weight: bigint, denominator: bigint) => void): void {
    const { walk: outer, position, skipping } = this;
    const forks: Fork[] = [];
    this.walk = { forks, depth: 0, outer };
    this.skipping = false;
    do {
      this.walk.depth = 0;
      this.position = from;
      try {
        const value = block();
        const last = forks.at(-1);
        visit(value, weightThrough(last), last?.denominator ?? 1n);
      } catch (error) {
        if (error !== DEAD_END) throw error;
      }
    } while (nextPath(forks));
    this.walk = outer;
    this.position = position;
    this.skipping = skipping;
  }

  explore<T>(block: () => T, from = this.position): Distribution<Reached<T>> {
    const tally = new Tally<T>(this.budget);
    this.eachPath(from, block, (value, weight, denominator) => tally.add(value, this.position, weight, denominator));
    return tally.result();
  }

  /** For work that other paths will use too: nothing is negligible in it for this path's being unlikely. */
  asIfCertain<T>(work: () => T): T {
    const { walk } = this;
    this.walk = { forks: [], depth: 0, outer: { forks: [], depth: 0, outer: undefined } };
    const result = work();
    this.walk = walk;
    return result;
  }

  /** Without the branches that are negligible from here. */
  likely<T>(branches: Weighed<T>): Distribution<T> {
    if (!this.hasTail) return branches;
    const least = (this.tail * NEGLIGIBLE) / this.reach();
    return partOf(branches, (_, place) => (branches.chances[place] as number) >= least);
  }

  /** The chance of having come this far. */
  reach(): number {
    let chance = 1;
    for (let walk: Walk | undefined = this.walk; walk; walk = walk.outer) {
      const fork = walk.forks[walk.depth - 1];
      if (fork) chance *= shareOf(fork.denominator)(weightThrough(fork));
    }
    return chance;
  }
}

function nextPath(forks: Fork[]): boolean {
  for (let fork = forks.at(-1); fork; fork = forks.at(-1)) {
    if (++fork.index < fork.branches.values.length) return true;
    forks.pop();
  }
  return false;
}

import { type Distribution, inLowestTerms, leastCommonMultiple, rescaled, resolvedWeight } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { Position } from "./position.ts";
import type { State, States } from "./states.ts";

const STEP_COST = { number: 600, other: 4000 };

/**
 * Where a step leads from a state, as the numbers of states: to one for certain, or to several if it draws.
 *
 * A fold weighs a state for just one placing of the jokers that nobody has found. Looking at cards then weighs as many
 * ways as there are to put the jokers found among them, however far down the deck they are.
 */
export type Move = number | Distribution<number>;

/** A state that a step was run on, and whose move serves the rest of its family. */
interface Model {
  readonly state: State;
  readonly move: Move;
  /** No path ran out of cards. */
  readonly isWhole: boolean;
  /** Some path counted a hand or a score. */
  readonly counts: boolean;
  /** Where it leads, if that is certain and the deck still matters there. */
  readonly to: State | undefined;
}

const NO_PATH: Move = { values: [], weights: [], denominator: 1n };

interface Paths {
  values: number[];
  weights: bigint[];
  denominator: bigint;
}

function withPath(paths: Paths | undefined, next: number, weight: bigint, denominator: bigint): Paths {
  if (!paths) return { values: [next], weights: [weight], denominator };
  if (denominator !== paths.denominator) {
    const growth = leastCommonMultiple(paths.denominator, denominator) / paths.denominator;
    if (growth > 1n) paths.weights = paths.weights.map((one) => one * growth);
    paths.denominator *= growth;
  }
  paths.values.push(next);
  paths.weights.push(weight * (paths.denominator / denominator));
  return paths;
}

function forOnePlacing(paths: Distribution<number>, { placings }: State, states: States): Distribution<number> {
  const move = rescaled(
    paths,
    () => placings,
    (next) => states.at(next).placings,
  );
  return move === paths ? paths : inLowestTerms(move);
}

/** The moves that one thing drawn brings about, each worked out when it is first needed. */
export class Moves {
  /** With no gaps, so that it stays quick to read. */
  private readonly byState: (Move | undefined)[] = [];
  /** By family. */
  private readonly models: (Model | undefined)[] = [];
  private readonly explorer: Explorer;
  private readonly states: States;
  private readonly step: (state: unknown) => unknown;
  private readonly from: Position | undefined;

  /** `from` is where the draw left the given faces and the deck, if it took any. */
  constructor(explorer: Explorer, states: States, step: (state: unknown) => unknown, from?: Position) {
    this.explorer = explorer;
    this.states = states;
    this.step = step;
    this.from = from;
  }

  /** Where a state leads, if that is certain and takes no working out. */
  certain(state: number): number | undefined {
    const move = this.byState[state];
    if (move !== undefined) return typeof move === "number" ? move : undefined;
    // The commonest case of `like`: the state that it leads to has its number already.
    const { family, dealt, plain } = this.states.at(state);
    const model = this.models[family.number];
    if (!model?.to || plain !== model.state.plain) return undefined;
    return model.to.family.members[model.to.plain]?.[model.to.dealt + dealt - model.state.dealt];
  }

  of(state: number): Move {
    return this.byState[state] ?? this.workOut(state);
  }

  /** For the states that have been numbered since. */
  makeRoom(): void {
    for (let more = this.states.count - this.byState.length; more > 0; more--) this.byState.push(undefined);
  }

  private workOut(state: number): Move {
    const own = this.states.at(state);
    const model = this.models[own.family.number];
    const move = (model && this.like(model, own)) ?? this.run(state);
    this.byState[state] = move;
    return move;
  }

  /** The same move from elsewhere in the deck, but for the paths that the deck is now too short for. */
  private like({ state: model, move, isWhole, counts }: Model, own: State): Move | undefined {
    const moreDealt = own.dealt - model.dealt;
    const morePlain = own.plain - model.plain;
    // Further up the deck there may be paths that the model had no room for.
    if (morePlain < 0 || (moreDealt < 0 && !isWhole)) return undefined;
    // Counting cards forgets which jokers were found, and so what each path is worth elsewhere.
    if (morePlain > 0 && counts) return undefined;
    if (typeof move === "number") return this.shifted(move, moreDealt, morePlain) ?? NO_PATH;
    const like = { values: [] as number[], weights: [] as bigint[], denominator: move.denominator };
    for (let path = 0; path < move.values.length; path++) {
      const next = this.shifted(move.values[path] as number, moreDealt, morePlain);
      if (next === undefined) continue;
      like.values.push(next);
      like.weights.push(move.weights[path] as bigint);
    }
    return move.values.every((next, path) => next === like.values[path]) ? move : like;
  }

  private shifted(state: number, moreDealt: number, morePlain: number): number | undefined {
    const { states, explorer } = this;
    const { family, dealt, plain } = states.at(state);
    explorer.budget.spend(STEP_COST.number);
    if (dealt + moreDealt > explorer.deckSize) {
      explorer.deckRanOut = true;
      return undefined;
    }
    // Once cards are counted none is dealt, so the deck no longer tells states apart.
    if (family.position.counted) return state;
    const next = states.member(family, dealt + moreDealt, family.jokers > 0 ? plain + morePlain : 0);
    return states.at(next).placings > 0 ? next : undefined;
  }

  private run(state: number): Move {
    const { explorer, states, step } = this;
    const own = states.at(state);
    let paths: Paths | number | undefined;
    explorer.eachPath(
      this.from ?? states.positionOf(state),
      () => step(own.family.value),
      (value, weight, denominator) => {
        explorer.budget.spend(typeof value === "number" ? STEP_COST.number : STEP_COST.other);
        const next = states.numberOf(value, explorer.position);
        const isCertain = denominator === 1n && states.at(next).placings === own.placings;
        paths = isCertain ? next : withPath(paths as Paths | undefined, next, weight, denominator);
      },
    );
    return this.learn(own, paths ?? NO_PATH);
  }

  /** From the chances of a step's paths. */
  private learn(own: State, paths: Move): Move {
    const { states } = this;
    const move = typeof paths === "number" ? paths : forOnePlacing(paths, own, states);
    if (!this.from && own.dealt > 0) {
      const isWhole = typeof paths === "number" || resolvedWeight(paths) === paths.denominator;
      const isCounted = (next: number) => states.at(next).family.position.counted;
      const counts = typeof paths === "number" ? isCounted(paths) : paths.values.some(isCounted);
      const to = typeof move === "number" && !counts ? states.at(move) : undefined;
      this.models[own.family.number] = { state: own, move, isWhole, counts, to };
    }
    return move;
  }
}

import { type Distribution, inLowestTerms, leastCommonMultiple, rescaled } from "./distribution.ts";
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

const NO_PATH: Move = { values: [], weights: [], denominator: 1n };

/** The moves that one thing drawn brings about, each worked out when it is first needed. */
export class Moves {
  /** With no gaps, so that it stays quick to read. */
  readonly byState: (Move | undefined)[] = [];
  /** For each family, the last state that the step was run on. */
  private readonly models = new Map<State["family"], number>();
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

  workOut(state: number): Move {
    const { byState } = this;
    const own = this.states.at(state);
    const model = this.models.get(own.family);
    const move = (model === undefined ? undefined : this.like(model, own)) ?? this.run(state);
    while (byState.length <= state) byState.push(undefined);
    byState[state] = move;
    return move;
  }

  /** The same move from elsewhere in the deck, but for the paths that the deck is now too short for. */
  private like(model: number, own: State): Move | undefined {
    const { states } = this;
    const moreDealt = own.dealt - states.at(model).dealt;
    const morePlain = own.plain - states.at(model).plain;
    const move = this.byState[model] as Move;
    // Further up the deck there may be paths that the model had no room for.
    if (morePlain < 0 || (moreDealt < 0 && typeof move !== "number")) return undefined;
    // Counting cards forgets which jokers were found, and so what each path is worth elsewhere.
    const isCounted = (next: number) => states.at(next).family.position.counted;
    if (morePlain > 0 && (typeof move === "number" ? isCounted(move) : move.values.some(isCounted))) return undefined;
    if (typeof move === "number") return this.shifted(move, moreDealt, morePlain) ?? NO_PATH;
    const like = { values: [] as number[], weights: [] as bigint[], denominator: move.denominator };
    for (let path = 0; path < move.values.length; path++) {
      const next = this.shifted(move.values[path] as number, moreDealt, morePlain);
      if (next === undefined) continue;
      like.values.push(next);
      like.weights.push(move.weights[path] as bigint);
    }
    return like;
  }

  private shifted(state: number, moreDealt: number, morePlain: number): number | undefined {
    const { states, explorer } = this;
    const { family, dealt, plain } = states.at(state);
    explorer.budget.spend(STEP_COST.number);
    if (dealt + moreDealt > explorer.deckSize) {
      explorer.deckRanOut = true;
      return undefined;
    }
    const next = states.member(family, dealt + moreDealt, family.jokers > 0 ? plain + morePlain : 0);
    return states.at(next).placings > 0 ? next : undefined;
  }

  private run(state: number): Move {
    const { explorer, states, step } = this;
    const { family, dealt, placings } = states.at(state);
    const move = { values: [] as number[], weights: [] as bigint[], denominator: 1n };
    let hasLooked = false;
    explorer.eachPath(
      this.from ?? states.positionOf(state),
      () => step(family.value),
      (value, weight, denominator) => {
        explorer.budget.spend(typeof value === "number" ? STEP_COST.number : STEP_COST.other);
        const isAlike = denominator === move.denominator || move.values.length === 0;
        const common = isAlike ? denominator : leastCommonMultiple(move.denominator, denominator);
        if (!isAlike) move.weights = move.weights.map((one) => one * (common / move.denominator));
        const next = states.numberOf(value, explorer.position);
        hasLooked ||= states.at(next).placings !== placings;
        move.values.push(next);
        move.weights.push(isAlike ? weight : weight * (common / denominator));
        move.denominator = common;
      },
    );
    if (!this.from && dealt > 0) this.models.set(family, state);
    if (!hasLooked) return move.values.length === 1 && move.denominator === 1n ? (move.values[0] as number) : move;
    const placingsAfter = (next: number) => states.at(next).placings;
    return inLowestTerms(rescaled(move, () => placings, placingsAfter));
  }
}

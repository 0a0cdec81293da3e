import { type Distribution, leastCommonMultiple, resolvedWeight } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { advanced, type Position } from "./position.ts";
import { Register } from "./register.ts";

const STEP_COST = { number: 600, other: 4000 };

/** Where a step leads from a state, as the numbers of states: to one for certain, or to several if it draws. */
export type Move = number | Distribution<number>;

/** The states of a fold, numbered, so that its rounds add weights in lists and compare nothing. */
export class States extends Register<unknown> {
  /** States that differ only by the number of cards dealt are one family. */
  private readonly families = new Register<unknown>();
  private readonly familyByState: number[] = [];
  /** By family, then by cards dealt. */
  private readonly members: number[][] = [];

  positionOf(state: number): Position {
    return this.positions[state] as Position;
  }

  familyOf(state: number): number {
    const { familyByState } = this;
    for (let next = familyByState.length; next <= state; next++) {
      familyByState.push(this.families.numberOf(this.values[next], advanced(this.positionOf(next), { dealt: 0 })));
    }
    return familyByState[state] as number;
  }

  withDealt(state: number, dealt: number): number {
    const family = this.familyOf(state);
    const members = this.members[family] ?? [];
    this.members[family] = members;
    members[dealt] ??= this.numberOf(this.values[state], advanced(this.positionOf(state), { dealt }));
    return members[dealt];
  }
}

/** The moves that one thing drawn brings about, each worked out when it is first needed. */
export class Moves {
  /** With no gaps, so that it stays quick to read. */
  readonly byState: (Move | undefined)[] = [];
  /** For each family, a state whose move lost no path. */
  private readonly models = new Map<number, number>();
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
    const { states, byState } = this;
    const family = !this.from && states.positionOf(state).dealt > 0 ? states.familyOf(state) : undefined;
    const model = family === undefined ? undefined : this.models.get(family);
    const move = (model === undefined ? undefined : this.like(model, state)) ?? this.run(state);
    if (family !== undefined && model === undefined) {
      if (typeof move === "number" || resolvedWeight(move) === move.denominator) this.models.set(family, state);
    }
    while (byState.length <= state) byState.push(undefined);
    byState[state] = move;
    return move;
  }

  /** Cards that nobody has seen change nothing, unless the deck runs out. */
  private like(model: number, state: number): Move | undefined {
    const { states, explorer } = this;
    const move = this.byState[model] as Move;
    const more = states.positionOf(state).dealt - states.positionOf(model).dealt;
    const values: number[] = [];
    for (const next of typeof move === "number" ? [move] : move.values) {
      const dealt = states.positionOf(next).dealt + more;
      if (dealt > explorer.deckSize) return undefined;
      values.push(states.withDealt(next, dealt));
    }
    explorer.budget.spend(values.length * STEP_COST.number);
    return typeof move === "number" ? values[0] : { values, weights: move.weights, denominator: move.denominator };
  }

  private run(state: number): Move {
    const { explorer, states, step } = this;
    const move = { values: [] as number[], weights: [] as bigint[], denominator: 1n };
    explorer.eachPath(
      this.from ?? states.positionOf(state),
      () => step(states.values[state]),
      (value, weight, denominator) => {
        explorer.budget.spend(typeof value === "number" ? STEP_COST.number : STEP_COST.other);
        const isAlike = denominator === move.denominator || move.values.length === 0;
        const common = isAlike ? denominator : leastCommonMultiple(move.denominator, denominator);
        if (!isAlike) move.weights = move.weights.map((one) => one * (common / move.denominator));
        move.values.push(states.numberOf(value, explorer.position));
        move.weights.push(isAlike ? weight : weight * (common / denominator));
        move.denominator = common;
      },
    );
    return move.values.length === 1 && move.denominator === 1n ? (move.values[0] as number) : move;
  }
}

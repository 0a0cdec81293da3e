import type { Fold } from "../chance.ts";
import { productCost } from "./budget.ts";
import {
  bitLength,
  certain,
  type Distribution,
  leastCommonMultiple,
  mapValues,
  partOf,
  shareOf,
} from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { Arrivals, type Move, States } from "./moves.ts";
import { NEGLIGIBLE } from "./pairs.ts";
import { NOWHERE, type Position, type Reached, START } from "./position.ts";
import { type Draws, Recall } from "./recall.ts";
import { Register } from "./register.ts";
import { Tally } from "./tally.ts";

export type AnyFold = Fold<unknown, unknown, unknown, unknown>;
type Results = Distribution<Reached<unknown>>;

/** Works out folds. Steady ones with the same name share one, and with it every step that it has taken. */
export class Folder {
  private readonly explorer: Explorer;
  private readonly states: States;
  private readonly draws: Recall<unknown>;
  /** What brings a move about: something drawn, or the end after so many rounds. */
  private readonly causes = new Register<unknown>();
  /** By cause, then by state. */
  private moves: Move[][] = [];
  private readonly outsets = new Register<unknown>();
  private readonly results: { readonly reach: number; readonly found: Results }[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
    this.states = new States(explorer);
    this.draws = new Recall(explorer);
  }

  resultsOf(fold: AnyFold): Results {
    const { explorer, results } = this;
    if (!fold.steady) return this.run(fold, explorer.reach());
    const outset = this.outsets.numberOf([fold.start, fold.over], explorer.position);
    const known = results[outset];
    if (known && known.reach >= explorer.reach()) return known.found;
    // What was negligible on an unlikely path may not be on this one, nor on the next.
    const reach = known ? 1 : explorer.reach();
    results[outset] = { reach, found: this.run(fold, reach) };
    return results[outset].found;
  }

  private run(fold: AnyFold, reach: number): Results {
    const { explorer, states } = this;
    const { over, until } = fold;
    const ended = new Tally<number>(explorer.budget);
    let going = certain(states.numberOf(fold.start, explorer.position));
    for (let round = 0; going.values.length > 0; round++) {
      const stops = (state: number) => round === over.length || until?.(states.values[state]) === true;
      if (!fold.steady) this.moves = [];
      if (going.values.some(stops)) {
        const { values, weights, denominator } = this.end(partOf(going, stops), fold, round);
        for (const [place, state] of values.entries()) ended.add(state, START, weights[place] as bigint, denominator);
        going = partOf(going, (state) => !stops(state));
      }
      if (going.values.length > 0) going = this.round(going, fold, round, reach);
    }
    return mapValues(ended.values(), (state) => ({ value: states.values[state], position: this.positionOf(state) }));
  }

  private end(stopped: Distribution<number>, { end }: AnyFold, rounds: number): Distribution<number> {
    if (!end) return stopped;
    const moves = this.movesOn({ rounds }, START);
    const arrivals = new Arrivals(this.explorer);
    stopped.values.forEach((state, place) => {
      moves[state] ??= this.states.move(this.positionOf(state), () => end(this.states.values[state], rounds));
      arrivals.add(moves[state], stopped.weights[place] as bigint);
    });
    return arrivals.result(stopped.denominator);
  }

  private round(going: Distribution<number>, fold: AnyFold, round: number, reach: number): Distribution<number> {
    const { explorer, states } = this;
    const item = fold.over[round];
    const byDraws = this.byDraws(going, fold.steady ? item : round, () => fold.draw(item, round));
    const common = [...byDraws.keys()].reduce((so, { denominator }) => leastCommonMultiple(so, denominator), 1n);
    const [chanceOf, bits] = [shareOf(going.denominator), bitLength(going.denominator)];
    const arrivals = new Arrivals(explorer);

    for (const [draws, places] of byDraws) {
      const scale = common / draws.denominator;
      const chances = explorer.hasTail ? places.map((place) => reach * chanceOf(going.weights[place] as bigint)) : [];
      draws.values.forEach(({ value: drawn, position }, index) => {
        const moves = this.movesOn([drawn], draws.anywhere ? NOWHERE : position);
        const factor = (draws.weights[index] as bigint) * scale;
        const isOne = factor === 1n;
        const least = (explorer.tail * NEGLIGIBLE) / (draws.chances[index] as number);
        const likely = explorer.hasTail ? places.filter((_, at) => !((chances[at] as number) < least)) : places;
        explorer.budget.spend(likely.length * productCost(bits, draws.bits));
        for (let at = 0; at < likely.length; at++) {
          const place = likely[at] as number;
          const state = going.values[place] as number;
          const weight = going.weights[place] as bigint;
          let move = moves[state];
          if (move === undefined) {
            const from = draws.anywhere ? this.positionOf(state) : position;
            move = states.move(from, () => fold.step(states.values[state], drawn, item, round));
            moves[state] = move;
          }
          arrivals.add(move, isOne ? weight : weight * factor);
        }
      });
    }
    return arrivals.result(going.denominator * common);
  }

  /** The places of the states that are going, by the way that the round's draws may fall for them. */
  private byDraws(going: Distribution<number>, key: unknown, draw: () => unknown): Map<Draws<unknown>, number[]> {
    const groups = new Map<Draws<unknown>, number[]>();
    let anywhere: number[] | undefined;
    going.values.forEach((state, place) => {
      const from = this.positionOf(state);
      if (anywhere && !this.explorer.givenLeftAt(from)) {
        anywhere.push(place);
        return;
      }
      const draws = this.draws.draws(key, from, draw);
      const places = groups.get(draws) ?? [];
      groups.set(draws, places);
      places.push(place);
      if (draws.anywhere) anywhere = places;
    });
    return groups;
  }

  private movesOn(cause: unknown, position: Position): Move[] {
    const number = this.causes.numberOf(cause, position);
    this.moves[number] ??= [];
    return this.moves[number];
  }

  private positionOf(state: number): Position {
    return this.states.positions[state] as Position;
  }
}

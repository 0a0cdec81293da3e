import type { Fold, Rounds } from "../chance.ts";
import { Arrivals } from "./arrivals.ts";
import { productCost } from "./budget.ts";
import { canClimb, climb } from "./climb.ts";
import {
  bitLength,
  certain,
  type Distribution,
  leastCommonMultiple,
  mapValues,
  partOf,
  rescaled,
  shareOf,
  shortened,
} from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { Moves } from "./moves.ts";
import { NEGLIGIBLE, regrouped } from "./pairs.ts";
import { NOWHERE, type Position, type Reached, START } from "./position.ts";
import { type Draws, Recall } from "./recall.ts";
import { Register } from "./register.ts";
import { States } from "./states.ts";
import { Tally } from "./tally.ts";

export type AnyFold = Rounds<unknown, unknown, unknown, unknown> & Pick<Fold<unknown, unknown, unknown>, "climbsTo">;
export type Results = Distribution<Reached<unknown>>;

/** Works out folds. Steady ones with the same name share one, and with it every step that it has taken. */
export class Folder {
  private readonly explorer: Explorer;
  private readonly states: States;
  private readonly draws: Recall<unknown>;
  /** What brings a move about: something drawn, or the end after so many rounds. */
  private readonly causes = new Register<unknown>();
  /** By cause, then by state. */
  private moves: Moves[] = [];
  private readonly outsets = new Register<unknown>();
  private readonly results: { readonly reach: number; readonly found: Results }[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
    this.states = new States(explorer);
    this.draws = new Recall(explorer);
  }

  /** From several starts at once. */
  resultsFromAny(starts: Distribution<Reached<unknown>>, fold: AnyFold, reach: number): Results {
    const states = mapValues(starts, ({ value, position }) => this.states.numberOf(value, position));
    return starts.denominator === 1n
      ? this.recalled(states.values[0] as number, fold, reach)
      : this.run(states, fold, reach);
  }

  resultsFrom(start: unknown, fold: AnyFold): Results {
    const { explorer } = this;
    return this.climbed(fold) ?? this.recalled(this.states.numberOf(start, explorer.position), fold, explorer.reach());
  }

  /** Undefined where the rounds must be played one by one. */
  private climbed({ climbsTo: target = 0, over, draw, step, end }: AnyFold): Results | undefined {
    const { explorer } = this;
    if (target <= 0 || over.length === 0 || explorer.givenLeft) return undefined;
    const draws = this.draws.draws(over[0], explorer.position, () => draw(over[0], 0));
    if (!draws.anywhere || explorer.hasTail) return undefined;
    const gains = mapValues(draws, ({ value }) => step(0, value, over[0], 0) as number);
    if (!canClimb(gains, over.length, target)) return undefined;
    const stops = climb(regrouped(gains, Number, explorer), over.length, target, explorer.budget);
    const ended = new Tally<unknown>(explorer.budget);
    for (const { rounds, totals } of stops) {
      const play = () => {
        const total = explorer.branch(() => totals);
        return end ? end(total, rounds) : total;
      };
      explorer.eachPath(explorer.position, play, (result, weight, denominator) =>
        ended.add(result, explorer.position, weight, denominator),
      );
    }
    return ended.result();
  }

  private recalled(start: number, fold: AnyFold, reach: number): Results {
    if (!fold.steady) return this.run(certain(start), fold, reach);
    const outset = this.outsets.numberOf([start, fold.over], START);
    const known = this.results[outset];
    if (known && known.reach >= reach) return known.found;
    // What was negligible on an unlikely path may not be on this one, nor on the next.
    const found = this.run(certain(start), fold, known ? 1 : reach);
    this.results[outset] = { reach: known ? 1 : reach, found };
    return found;
  }

  private run(starts: Distribution<number>, fold: AnyFold, reach: number): Results {
    const { explorer, states } = this;
    const { over, until } = fold;
    const ended = new Tally<number>(explorer.budget);
    // Moves are weighed for one placing of the jokers, and the first start keeps its weight.
    const placings = (state: number) => states.at(state).placings;
    const unit = placings(starts.values[0] as number);
    let going = rescaled(starts, () => unit, placings);
    for (let round = 0; going.values.length > 0; round++) {
      const stops = (state: number) => round === over.length || until?.(states.at(state).family.value) === true;
      if (!fold.steady) this.moves = [];
      if (going.values.some(stops)) {
        const { values, weights, denominator } = this.end(partOf(going, stops), fold, round);
        values.forEach((state, place) => {
          // Once cards are counted none is dealt, so the deck no longer tells results apart.
          const { family } = states.at(state);
          const result = family.position.counted ? states.member(family, 0, 0) : state;
          ended.add(result, START, weights[place] as bigint, denominator);
        });
        going = partOf(going, (state) => !stops(state));
      }
      if (going.values.length > 0) going = this.round(going, fold, round, reach / unit);
    }
    return mapValues(
      rescaled(ended.values(), placings, () => unit),
      (state) => ({
        value: states.at(state).family.value,
        position: states.positionOf(state),
      }),
    );
  }

  private end(stopped: Distribution<number>, { end }: AnyFold, rounds: number): Distribution<number> {
    if (!end) return stopped;
    const moves = this.movesOn({ rounds }, (state) => end(state, rounds));
    const arrivals = new Arrivals(this.explorer, this.states);
    const { values, weights } = stopped;
    arrivals.addAll({ states: values, weights, chances: new Float64Array(values.length) }, 0, 1n, moves);
    return arrivals.result(stopped.denominator);
  }

  private round(going: Distribution<number>, fold: AnyFold, round: number, reach: number): Distribution<number> {
    const { explorer, states } = this;
    const item = fold.over[round];
    const byDraws = this.byDraws(going, fold.steady ? item : round, () => fold.draw(item, round));
    const common = [...byDraws.keys()].reduce((so, { denominator }) => leastCommonMultiple(so, denominator), 1n);
    const [chanceOf, bits] = [shareOf(going.denominator), bitLength(going.denominator)];
    const arrivals = new Arrivals(explorer, states);

    for (const [draws, from] of byDraws) {
      const scale = common / draws.denominator;
      const chances = new Float64Array(from.values.length).fill(Infinity);
      for (let place = 0; explorer.hasTail && place < chances.length; place++) {
        const { placings } = states.at(from.values[place] as number);
        chances[place] = reach * placings * chanceOf(from.weights[place] as bigint);
      }
      const departures = { states: from.values, weights: from.weights, chances };
      draws.values.forEach(({ value: drawn, position }, index) => {
        const least = (explorer.tail * NEGLIGIBLE) / (draws.chances[index] as number);
        const step = (state: unknown) => fold.step(state, drawn, item, round);
        const moves = this.movesOn(
          typeof drawn === "number" ? drawn : [drawn],
          step,
          draws.anywhere ? undefined : position,
        );
        const taken = arrivals.addAll(departures, least, (draws.weights[index] as bigint) * scale, moves);
        explorer.budget.spend(taken * productCost(bits, draws.bits));
      });
    }
    const arrived = arrivals.result(going.denominator * common);
    return explorer.hasTail ? shortened(arrived) : arrived;
  }

  /** The states that are going, by the way that the round's draws may fall for them. */
  private byDraws(going: Distribution<number>, key: unknown, draw: () => unknown) {
    const drawsAt = (state: number) => this.draws.draws(key, this.states.positionOf(state), draw);
    const first = drawsAt(going.values[0] as number);
    const isFree = (state: number) => !this.explorer.givenLeftAt(this.states.positionOf(state));
    if (first.anywhere && (!this.explorer.anyGiven || going.values.every(isFree))) return new Map([[first, going]]);

    const groups = new Map<Draws<unknown>, { values: number[]; weights: bigint[]; denominator: bigint }>();
    going.values.forEach((state, place) => {
      const draws = drawsAt(state);
      const group = groups.get(draws) ?? { values: [], weights: [], denominator: going.denominator };
      groups.set(draws, group);
      group.values.push(state);
      group.weights.push(going.weights[place] as bigint);
    });
    return groups;
  }

  private movesOn(cause: unknown, step: (state: unknown) => unknown, from?: Position): Moves {
    const number = this.causes.numberOf(cause, from ?? NOWHERE);
    this.moves[number] ??= new Moves(this.explorer, this.states, step, from);
    return this.moves[number];
  }
}

import type { Fold } from "../chance.ts";
import { productCost } from "./budget.ts";
import { bitLength, certain, type Distribution, shareOf } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { Position, Reached } from "./position.ts";
import { Tally } from "./tally.ts";

const STEP_COST = { number: 250, other: 3000 };

/** A branch this much less likely than a cut tail is left unresolved too. */
const NEGLIGIBLE = 1e-3;

interface Draws<Drawn> extends Distribution<Reached<Drawn>> {
  readonly chances: readonly number[];
  readonly bits: number;
  /** They took no given face and no card, so they fall the same way wherever the deck stands. */
  readonly anywhere: boolean;
}

/** A round's draws from each position, worked out as seldom as can be. */
function drawsFrom<Drawn>(explorer: Explorer, draw: () => Drawn): (from: Position) => Draws<Drawn> {
  const byPosition = new Map<string, Draws<Drawn>>();
  let anywhere: Draws<Drawn> | undefined;
  const explore = (from: Position): Draws<Drawn> => {
    const draws = explorer.explore(draw, from);
    return {
      ...draws,
      chances: draws.weights.map(shareOf(draws.denominator)),
      bits: bitLength(draws.denominator),
      anywhere: !explorer.givenLeftAt(from) && draws.values.every(({ position }) => position === from),
    };
  };
  return (from) => {
    if (anywhere && !explorer.givenLeftAt(from)) return anywhere;
    const key = JSON.stringify(from);
    const draws = byPosition.get(key) ?? explore(from);
    byPosition.set(key, draws);
    if (draws.anywhere) anywhere = draws;
    return draws;
  };
}

function foldRound<State, Item, Drawn>(
  explorer: Explorer,
  states: Distribution<Reached<State>>,
  { over, draw, step, until }: Fold<State, Item, Drawn>,
  round: number,
): Distribution<Reached<State>> {
  const item = over[round] as Item;
  const drawsAt = drawsFrom(explorer, () => draw(item, round));
  const tally = new Tally<State>(explorer.budget);
  const chanceOf = shareOf(states.denominator);
  const stateBits = bitLength(states.denominator);
  const reach = explorer.reach();
  let unpaid = states.values.filter(({ value }) => !until?.(value)).length;
  // States that have stopped are still carried over to the round's denominator.
  explorer.budget.spend((states.values.length - unpaid) * (STEP_COST.number + 2 * productCost(stateBits, 1)));

  states.values.forEach(({ value: state, position: from }, stateIndex) => {
    const stateWeight = states.weights[stateIndex] as bigint;
    if (until?.(state)) {
      tally.add(state, from, stateWeight, 1n);
      return;
    }
    const draws = drawsAt(from);
    const cost = STEP_COST[typeof state === "number" ? "number" : "other"] + productCost(stateBits, draws.bits);
    // With no tail nothing is left out, so the whole round's cost is known at its first state.
    if (!explorer.hasTail) explorer.budget.spend(unpaid * draws.values.length * cost);
    unpaid = 0;

    const least = explorer.hasTail ? (explorer.tail * NEGLIGIBLE) / (reach * chanceOf(stateWeight)) : 0;
    draws.values.forEach(({ value: drawn, position: afterDraw }, drawIndex) => {
      if ((draws.chances[drawIndex] as number) < least) return;
      if (explorer.hasTail) explorer.budget.spend(cost);
      const weight = stateWeight * (draws.weights[drawIndex] as bigint);
      explorer.eachPath(
        draws.anywhere ? from : afterDraw,
        () => step(state, drawn, item, round),
        (next, stepWeight, stepDenominator) => {
          if (stepDenominator === 1n) return tally.add(next, explorer.position, weight, draws.denominator);
          explorer.budget.spend(cost);
          tally.add(next, explorer.position, weight * stepWeight, draws.denominator * stepDenominator);
        },
      );
    });
  });
  return tally.result(states.denominator);
}

export function foldStates<State, Item, Drawn>(
  explorer: Explorer,
  fold: Fold<State, Item, Drawn>,
): Distribution<Reached<State>> {
  const isGoing = ({ value }: Reached<State>) => !fold.until?.(value);
  let states = certain<Reached<State>>({ value: fold.start, position: explorer.position });
  for (let round = 0; round < fold.over.length && states.values.some(isGoing); round++) {
    states = foldRound(explorer, states, fold, round);
  }
  return states;
}

import type { Fold } from "../chance.ts";
import { productCost } from "./budget.ts";
import { bitLength, certain, type Distribution, shareOf } from "./distribution.ts";
import { type Explorer, type Reached, reachedKey } from "./explorer.ts";
import { Tally } from "./tally.ts";

const STEP_COST = { number: 250, other: 1500 };

/** A branch this much less likely than a cut tail is left unresolved too. */
const NEGLIGIBLE = 1e-3;

const ANYWHERE = "anywhere";

interface Draws<Drawn> extends Distribution<Reached<Drawn>> {
  readonly chances: readonly number[];
  readonly bits: number;
}

function measured<Drawn>(draws: Distribution<Reached<Drawn>>): Draws<Drawn> {
  return { ...draws, chances: draws.weights.map(shareOf(draws.denominator)), bits: bitLength(draws.denominator) };
}

function foldRound<State, Item, Drawn>(
  explorer: Explorer,
  states: Distribution<Reached<State>>,
  { over, draw, step, until }: Fold<State, Item, Drawn>,
  round: number,
): Distribution<Reached<State>> {
  const item = over[round] as Item;
  const drawsByPosition = new Map<string, Draws<Drawn>>();
  const tally = new Tally<Reached<State>>(explorer.budget);
  const chanceOf = shareOf(states.denominator);
  const stateBits = bitLength(states.denominator);
  const reach = explorer.reach();
  const going = states.values.filter(({ value }) => !until?.(value)).length;
  if (going === 0) return states;

  states.values.forEach((reached, stateIndex) => {
    const { value: state, position: from } = reached;
    const stateWeight = states.weights[stateIndex] as bigint;
    if (until?.(state)) {
      tally.add(reachedKey(state, from), reached, stateWeight, 1n);
      return;
    }
    // Once the given faces are used up, dice fall the same way wherever the deck stands.
    const givenUsed = from.diceUsed === explorer.given.dice.length && from.cardsUsed === explorer.given.cards.length;
    const known = drawsByPosition.get(from.key) ?? (givenUsed ? drawsByPosition.get(ANYWHERE) : undefined);
    const draws = known ?? measured(explorer.explore(() => draw(item, round), from));
    const unbound = known
      ? known === drawsByPosition.get(ANYWHERE)
      : givenUsed && draws.values.every(({ position }) => position === from);
    const cost = STEP_COST[typeof state === "number" ? "number" : "other"] + productCost(stateBits, draws.bits);
    // With no tail nothing is left out, so the whole round's cost is known at its first state.
    if (!explorer.hasTail && drawsByPosition.size === 0) explorer.budget.spend(going * draws.values.length * cost);
    drawsByPosition.set(unbound ? ANYWHERE : from.key, draws);

    const least = explorer.hasTail ? (explorer.tail * NEGLIGIBLE) / (reach * chanceOf(stateWeight)) : 0;
    draws.values.forEach(({ value: drawn, position: afterDraw }, drawIndex) => {
      if ((draws.chances[drawIndex] as number) < least) return;
      if (explorer.hasTail) explorer.budget.spend(cost);
      const weight = stateWeight * (draws.weights[drawIndex] as bigint);
      explorer.eachPath(
        unbound ? from : afterDraw,
        () => step(state, drawn, item, round),
        (value, stepWeight, stepDenominator) => {
          const { position } = explorer;
          const [key, next] = [reachedKey(value, position), { value, position }];
          if (stepDenominator === 1n) tally.add(key, next, weight, draws.denominator);
          else tally.add(key, next, weight * stepWeight, draws.denominator * stepDenominator);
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
  let states = certain<Reached<State>>({ value: fold.start, position: explorer.position });
  for (let round = 0; round < fold.over.length; round++) states = foldRound(explorer, states, fold, round);
  return states;
}

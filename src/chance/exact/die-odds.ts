import { within } from "../comparison.ts";
import { acingFaces, chanceToAce, type Die, waysToStand } from "../die.ts";
import { differentFaces } from "../faces.ts";
import { valueCost } from "./budget.ts";
import { sumOfTwo } from "./convolve.ts";
import { bitLength, type Distribution, partOf, weighted } from "./distribution.ts";
import { type Allowance, rising } from "./pairs.ts";

type Odds = Distribution<number>;

/** The face that stands, once any reroll is made. */
function standingFace(die: Die, { budget }: Allowance): Odds {
  budget.spend(die.sides * valueCost(0));
  const entries = differentFaces(die).map((face) => [face, BigInt(waysToStand(die, [face, face]))] as const);
  return weighted(entries, BigInt(waysToStand(die)));
}

/** A first face, to which `rest` is added when it aces. */
function thenAcing(die: Die, first: Odds, rest: Odds, allowance: Allowance): Odds {
  const acing = acingFaces(die);
  const aces = partOf(first, (face) => within(acing, face));
  if (aces.values.length === 0) return first;
  const aced = sumOfTwo(aces, rest, { ...allowance, hasTail: false });
  allowance.budget.spend(aced.values.length * valueCost(bitLength(aced.denominator)) * 0.2);
  const weights = new Map(aced.values.map((value, place) => [value, aced.weights[place] as bigint]));
  first.values.forEach((face, place) => {
    if (within(acing, face)) return;
    weights.set(face, (weights.get(face) ?? 0n) + (first.weights[place] as bigint) * rest.denominator);
  });
  return rising(weighted([...weights], aced.denominator));
}

/** The total of one die, short of `tail` at most. With `bound`, its first face may not be rerolled. */
export function dieOdds(die: Die, tail: number, allowance: Allowance, bound = false): Odds {
  const face = standingFace(die, allowance);
  const first = bound ? standingFace({ ...die, reroll: undefined }, allowance) : face;
  if (!die.aces) return first;
  let total = partOf(face, (value) => !within(acingFaces(die), value));
  for (let cut = chanceToAce(die); cut >= tail; cut *= chanceToAce(die)) total = thenAcing(die, face, total, allowance);
  return bound ? thenAcing(die, first, total, allowance) : total;
}

import type { Opening } from "../chance.ts";
import { certain, type Distribution, resolvedWeight, shareOf } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import type { AnyFold, Folder, Results } from "./fold.ts";
import { type Reached, START } from "./position.ts";
import { Register } from "./register.ts";
import { Tally } from "./tally.ts";

/** The results of a fold after its opening, with what that set aside. Openings that agree on it are played as one. */
export function resultsAfter(
  explorer: Explorer,
  folder: Folder,
  open: () => Opening<unknown, unknown>,
  fold: AnyFold,
): Results {
  const { values, weights, denominator } = explorer.explore(open);
  const asides = new Register<unknown>();
  const groups: { values: Reached<unknown>[]; weights: bigint[] }[] = [];
  values.forEach(({ value: { aside, start }, position }, place) => {
    const group = asides.numberOf(aside, START);
    groups[group] ??= { values: [], weights: [] };
    groups[group].values.push({ value: start, position });
    groups[group].weights.push(weights[place] as bigint);
  });

  const tally = new Tally<unknown>(explorer.budget);
  groups.forEach((group, number) => {
    const starts: Distribution<Reached<unknown>> = { ...group, denominator };
    // A lone start is played as if certain, so that groups with the same one share their results.
    const [lone] = group.values.length === 1 ? group.values : [];
    const [share, whole] = lone ? [resolvedWeight(starts), denominator] : [1n, 1n];
    const found = folder.resultsFromAny(lone ? certain(lone) : starts, fold, explorer.reach() * shareOf(whole)(share));
    found.values.forEach(({ value: result, position }, place) => {
      const weight = share * (found.weights[place] as bigint);
      tally.add({ aside: asides.values[number], result }, position, weight, whole * found.denominator);
    });
  });
  return tally.result();
}

import { type Handful, isOrdinary, type Throw } from "../handful.ts";
import { accumulatorOf, worthIn } from "../reading.ts";
import { sumOfAll, sumOfCopies } from "./convolve.ts";
import { dieOdds } from "./die-odds.ts";
import { certain, type Distribution, mapValues } from "./distribution.ts";
import { keptSum } from "./keep.ts";
import { keptCount } from "./kept-count.ts";
import { type Allowance, everyPair, regrouped } from "./pairs.ts";
import { acingSum, plainSum } from "./sums.ts";

type Odds = Distribution<number>;

/** Methods that go through every number between a die's lowest and highest values are for dice with few gaps. */
const hasFewGaps = ({ values }: Odds) => (values.at(-1) as number) - (values[0] as number) < 8 * values.length + 64;

/** Whether the faces are numbered from 1, and at most the highest of them aces: such sums have closed forms. */
const isClassic = (handful: Handful) => isOrdinary({ ...handful, aces: handful.aces !== true && handful.aces });

/** The sum of dice whose every one counts. */
function sumOfDice(handful: Handful, count: number, tail: number, allowance: Allowance): Odds {
  const { sides, aces } = handful;
  if (isClassic(handful)) {
    return aces ? acingSum(count, sides, tail, allowance.budget) : plainSum(count, sides, allowance.budget);
  }
  const die = regrouped(oneDie(handful, tail / count, allowance), worthIn(handful), allowance);
  const [lowest = 0, highest = 0] = [die.values[0], die.values.at(-1)];
  const isEven = highest - lowest + 1 === die.values.length && die.weights.every((weight) => weight === 1n);
  if (!isEven || die.denominator !== BigInt(die.values.length)) return sumOfCopies(die, count, allowance);
  return mapValues(plainSum(count, die.values.length, allowance.budget), (sum) => sum + count * (lowest - 1));
}

export function oneDie(handful: Handful, tail: number, allowance: Allowance, bound = false): Odds {
  const die = { ...handful, counts: undefined };
  return isClassic(die) ? sumOfDice(die, 1, tail, allowance) : dieOdds(die, tail, allowance, bound);
}

/** Where no closed form applies. */
function dieByDie(dice: readonly Odds[], handful: Handful, allowance: Allowance): Odds {
  const { start, step, end } = accumulatorOf(handful);
  const states = dice.reduce((so, die) => everyPair(so, die, step, allowance), certain(start));
  return regrouped(states, end, allowance);
}

/** The result of a handful that is wholly left to chance. */
export function handfulOdds(handful: Handful, allowance: Allowance): Odds {
  const { count, keep, counts } = handful;
  if (!keep || keep.count === count) return sumOfDice(handful, count, allowance.tail, allowance);
  const die = oneDie(handful, allowance.tail / count, allowance);
  if (counts) return keptCount(die, count, keep, counts, allowance.budget);
  if (!hasFewGaps(die)) return dieByDie(Array(count).fill(die), handful, allowance);
  return keptSum(die, count, keep, handful.aces ? allowance.tail : 0, allowance.budget);
}

/** Each die's total, when some of the faces are known. Dice that stand alike share one distribution. */
export function diceLeft(handful: Handful, { totals, waiting, bound }: Throw, allowance: Allowance): Odds[] {
  const [isWaiting, made] = [new Set(waiting), new Map<string, Odds>()];
  return totals.map((total, die) => {
    const key = `${total} ${isWaiting.has(die)} ${bound?.has(die)}`;
    const rest = () =>
      isWaiting.has(die) ? oneDie(handful, allowance.tail / handful.count, allowance, bound?.has(die)) : certain(0);
    const odds = made.get(key) ?? mapValues(rest(), (value) => total + value);
    made.set(key, odds);
    return odds;
  });
}

/** The result of a handful, some of whose faces are known. */
export function oddsOfRest(handful: Handful, known: Throw, allowance: Allowance): Odds {
  const { count, keep, counts } = handful;
  if (keep && keep.count < count) return dieByDie(diceLeft(handful, known, allowance), handful, allowance);
  if (!counts && !known.bound?.size) {
    const soFar = known.totals.reduce((sum, total) => sum + total);
    return mapValues(sumOfDice(handful, known.waiting.length, allowance.tail, allowance), (rest) => soFar + rest);
  }
  const copies = new Map<Odds, number>();
  for (const die of diceLeft(handful, known, allowance)) copies.set(die, (copies.get(die) ?? 0) + 1);
  const sums = Array.from(copies, ([die, alike]) =>
    sumOfCopies(regrouped(die, worthIn(handful), allowance), alike, allowance),
  );
  return sumOfAll(sums, allowance);
}

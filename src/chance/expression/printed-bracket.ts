import { diceKept } from "../handful.ts";
import type { Scanner } from "./scanner.ts";
import { type Expression, valueWith } from "./tree.ts";

const PRINTED_BRACKET = /(?<= )\( *(\d+) *\)/y;

/** Whether a figure is what tables print in brackets for a roll: half of each die, or the mean rounded down. */
function standsFor(figure: number, expression: Expression): boolean {
  let hasDice = false;
  const withEachDie = (worth: (sides: number) => number) =>
    valueWith(expression, (pool) => {
      hasDice = true;
      return pool.faceValues || pool.reroll || pool.counts ? Number.NaN : diceKept(pool) * worth(pool.sides);
    });
  const [halves, mean] = [withEachDie((sides) => sides / 2), withEachDie((sides) => (sides + 1) / 2)];
  return hasDice && (figure === halves || figure === Math.floor(mean));
}

/** Passes over the "(12)" of "D6 x 4 (12)". Any other bracket is left to be refused, never dropped. */
export function skipPrintedBracket(scanner: Scanner, expression: Expression): void {
  if (scanner.peek() !== "(") return;
  const start = scanner.place;
  const bracket = scanner.match(PRINTED_BRACKET);
  if (bracket && !standsFor(Number(bracket[1]), expression)) scanner.place = start;
}

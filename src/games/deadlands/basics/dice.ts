import { type Expression, field, phrase, type Text } from "../../../engine/index.ts";

export const DIE_TYPES: readonly number[] = [4, 6, 8, 10, 12, 20];

/** A trait or a weapon's damage, such as 2d12+2. */
export interface Dice {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

const LARGEST_BONUS = 1000;

const accepts = phrase(
  "up to {most} dice of one type (d4, d6, d8, d10, d12 or d20), such as 3d8 or 2d12+2",
  "jusqu'à {most} dés d'un même type (d4, d6, d8, d10, d12 ou d20), comme 3d8 ou 2d12+2",
);

function asDice(expression: Expression): Dice | undefined {
  const { first, links } = expression.kind === "chain" ? expression : { first: expression, links: [] };
  if (first.kind !== "dice" || first.aces || first.keep || !DIE_TYPES.includes(first.sides)) return undefined;
  let bonus = 0;
  for (const { operator, operand } of links) {
    if (operand.kind !== "number" || (operator !== "+" && operator !== "-")) return undefined;
    bonus += operator === "+" ? operand.value : -operand.value;
  }
  return Math.abs(bonus) <= LARGEST_BONUS ? { count: first.count, sides: first.sides, bonus } : undefined;
}

export const diceField = (label: Text, most: number) =>
  field.dice(label, {
    example: "3d8",
    accepts: accepts({ most }),
    narrow(expression) {
      const dice = asDice(expression);
      return dice && dice.count >= 1 && dice.count <= most ? dice : undefined;
    },
  });

/** As it is typed. With `aces`, it is an expression for `dice.roll`. */
export const diceText = ({ count, sides, bonus }: Dice, aces = false): string =>
  `${count}d${sides}${aces ? "!" : ""}${bonus > 0 ? "+" : ""}${bonus || ""}`;

import { field, ordinaryDice, phrase, type Text } from "../../../engine/index.ts";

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

export const diceField = (label: Text, most: number) =>
  field.dice(label, {
    example: "3d8",
    accepts: accepts({ most }),
    narrow(expression) {
      const dice = ordinaryDice(expression);
      const fits =
        dice && dice.count <= most && DIE_TYPES.includes(dice.sides) && Math.abs(dice.bonus) <= LARGEST_BONUS;
      return fits ? dice : undefined;
    },
  });

/** As it is typed. With `aces`, it is an expression for `dice.roll`. */
export const diceText = ({ count, sides, bonus }: Dice, aces = false): string =>
  `${count}d${sides}${aces ? "!" : ""}${bonus > 0 ? "+" : ""}${bonus || ""}`;

import { rollsAgain } from "../die.ts";
import { valueOn } from "../faces.ts";
import type { Generator } from "../generator.ts";
import { type Handful, throwHandful } from "../handful.ts";
import { read } from "../reading.ts";
import { poolAndBonus } from "./arithmetic.ts";
import { type Combination, type Expression, resultOf } from "./tree.ts";

type Roller<Result = number> = (generator: Generator) => Result;

function compileHandful(handful: Handful, bonus: number): Roller {
  const { count, sides, faceValues, reroll, aces, keep, counts } = handful;
  if (faceValues || reroll || keep || counts || typeof aces === "object") {
    const again = rollsAgain(handful);
    return (generator) => {
      const facesFor = (left: number) => {
        const faces: number[] = [];
        while (faces.length < left) faces.push(valueOn(handful, generator.die(sides)));
        return faces;
      };
      return read(again ? throwHandful(handful, facesFor).totals : facesFor(count), handful) + bonus;
    };
  }
  // For a sum, it doesn't matter which die a face rolled again belongs to.
  const ace = aces ? sides : 0;
  return (generator) => {
    let total = bonus;
    for (let left = count; left > 0; ) {
      const face = generator.die(sides);
      total += face;
      if (face !== ace) left--;
    }
    return total;
  };
}

/** The fast path for bots: the totals that a `DrawnChance` gives on the same generator, with nothing recorded. */
export function compileExpression(expression: Expression): Roller {
  const simple = poolAndBonus(expression);
  if (simple) return compileHandful(simple.pool, simple.bonus);
  const combination = expression as Combination;
  const { start, links, end } = combination;
  const state = links.reduce<Roller<unknown>>(
    (before, { operator, operand, step }, place) => {
      const value = compileExpression(operand);
      if (place === 0 && operator === "+" && start === 0) return value;
      return (generator) => step(before(generator), value(generator));
    },
    () => start,
  );
  return end ? (generator) => resultOf(combination, state(generator)) : (state as Roller);
}

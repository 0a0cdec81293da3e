import type { Wording } from "../../text/phrase.ts";
import type { Chance } from "../chance.ts";
import type { Fallen } from "../handful.ts";
import { read } from "../reading.ts";
import { explainReading } from "./marks.ts";
import { BINDING, type Expression, isPool, type Pool, resultOf, write } from "./tree.ts";

interface Working {
  readonly total: number;
  /** The expression in its tidy form, without its comment. */
  readonly tidy: string;
  /** What was dropped, rerolled, counted and rounded, in the order that it was done. */
  readonly details: readonly Wording[];
  /** The expression, with each pool's result in its place. */
  readonly figures: string;
}

export function rollWithWorking(chance: Chance, whole: Expression): Working {
  const fallen = new Map<Pool, Fallen>();
  const total = chance.conclude(whole, (pool, how) => fallen.set(pool, how));
  const details: Wording[] = [];
  const results = new Map<Pool, number>();

  function explainPool(pool: Pool): number {
    const { totals, shown } = fallen.get(pool) as Fallen;
    const hasAced = shown.some((faces) => faces.length > 1);
    if (pool.keep || pool.counts || pool.reroll || typeof pool.aces === "object" || hasAced)
      details.push(explainReading(write(pool).text, pool, totals, shown));
    const result = read(totals, pool);
    results.set(pool, result);
    return result;
  }

  function explain(expression: Expression): number {
    if (isPool(expression)) return explainPool(expression);
    let state = expression.start;
    const values = expression.links.map(({ operand, step }) => {
      const value = explain(operand);
      state = step(state, value);
      return value;
    });
    details.push(...(expression.explain?.(values) ?? []));
    return resultOf(expression, state);
  }

  explain(whole);
  const { text } = write(whole, (pool) => {
    const result = results.get(pool) as number;
    return { text: String(result), binding: result < 0 ? BINDING.sum : BINDING.whole };
  });
  return { total, tidy: write(whole).text, details, figures: isPool(whole) ? String(total) : text };
}

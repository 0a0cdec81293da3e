import { atLeast, chanceOfSome, type FieldOdds, type Scalar } from "../../engine/odds-report.ts";

/** One value, or a run of neighbouring numbers. */
export interface ChartRow {
  readonly from: Scalar;
  readonly to: Scalar;
  readonly p: number;
  /** The chance of `from` or more. */
  readonly atLeast: number;
  /** It gathers all the rare values at one end. */
  readonly tail?: "low" | "high";
}

const MOST_ROWS = 36;
const RARE = 0.0005;

function merged(rows: readonly ChartRow[], tail?: ChartRow["tail"]): ChartRow[] {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last || first === last) return [...rows];
  return [{ ...first, to: last.to, p: rows.reduce((total, { p }) => total + p, 0), ...(tail && { tail }) }];
}

function grouped(rows: readonly ChartRow[]): ChartRow[] {
  const whole = rows[0]?.atLeast ?? 1;
  const start = rows.findIndex(({ atLeast, p }) => whole - atLeast + p > RARE * whole);
  const end = rows.findLastIndex(({ atLeast }) => atLeast > RARE * whole) + 1;
  const size = Math.ceil((end - start) / (MOST_ROWS - 2));
  const middle: ChartRow[] = [];
  for (let at = start; at < end; at += size) middle.push(...merged(rows.slice(at, Math.min(at + size, end))));
  return [...merged(rows.slice(0, start), "low"), ...middle, ...merged(rows.slice(end), "high")];
}

/** A row for each value, or as few as fit a screen when there are many numbers. */
export function chartRows(odds: FieldOdds): ChartRow[] {
  const chances = atLeast(odds);
  const rows = odds.values.map(({ value, p }, index) => ({
    from: value,
    to: value,
    p: chanceOfSome(odds, 1, p),
    atLeast: chances[index] ?? 0,
  }));
  const numbers = rows.filter(({ from }) => typeof from === "number");
  if (numbers.length <= MOST_ROWS) return rows;
  // "No damage" is a question of its own, and would be lost in a group.
  const apart = rows.filter(({ from }, index) => from === null || (from === 0 && rows[index] === numbers[0]));
  return [...apart, ...grouped(rows.slice(apart.length))];
}

import { atMost } from "./arithmetic.ts";

/** A row of a printed table, which holds what is above the row before it, up to and including `upTo`. */
export interface Band {
  readonly upTo: number;
}

/** Rows state only their upper limit, so there can be no gap; this checks that none overlaps another. */
export function bands<const Row extends Band>(rows: readonly Row[]): readonly Row[] {
  if (rows.some((row, index) => row.upTo <= (rows[index - 1]?.upTo ?? -Infinity))) {
    throw new Error(`Bands must rise: ${rows.map(({ upTo }) => upTo)}`);
  }
  return rows;
}

export function bandOf<Row extends Band>(rows: readonly Row[], value: number): Row {
  const row = rows.find(({ upTo }) => atMost(value, upTo));
  if (!row) throw new Error(`No band holds ${value}`);
  return row;
}

/** The faces of a die that a row stands for, such as "2–5". */
export function facesOf<Row extends Band>(rows: readonly Row[], row: Row, lowest = 1): string {
  const from = (rows[rows.indexOf(row) - 1]?.upTo ?? lowest - 1) + 1;
  return from === row.upTo ? String(from) : `${from}–${row.upTo}`;
}

import { STEP_SIZE, type SuitGroups } from "./suit-groups.ts";

/** A row of ways for each group of suits and each holding: the part of its `Ways`, from `lowest` on, that may not be 0. */
export class WaysTable {
  readonly holdings: number;
  readonly lowest: Int32Array;
  readonly length: Int32Array;
  private readonly start: Int32Array;
  ways: Float64Array = Float64Array.of(1);
  /** Each row that isn't empty, as three numbers: its holding, and where its ways start and end. */
  private readonly rows: Int32Array;
  /** Where each group's are in `rows`. */
  private readonly firstRow: Int32Array;

  constructor(groups: number, holdings: number) {
    this.holdings = holdings;
    this.lowest = new Int32Array(groups);
    this.length = new Int32Array(groups).fill(1);
    this.start = new Int32Array(groups);
    this.rows = new Int32Array(3 * groups * holdings);
    this.firstRow = new Int32Array(groups + 1);
  }

  /** Finds the room that each group needs after the last steps, and gives its total. */
  layOut(before: WaysTable, { steps, stepsEnd }: SuitGroups, stride: number): number {
    const { lowest, length, start } = this;
    lowest.fill(1 << 20);
    for (let at = 0; at < stepsEnd; at += STEP_SIZE) {
      const from = steps[at] as number;
      const to = steps[at + 1] as number;
      const low = (before.lowest[from] as number) + (steps[at + 2] as number) * stride + (steps[at + 3] as number);
      lowest[to] = Math.min(lowest[to] as number, low);
      length[to] = Math.max(length[to] as number, low + (before.length[from] as number));
    }
    let size = 0;
    for (let group = 0; group < lowest.length; group++) {
      length[group] = (length[group] as number) - (lowest[group] as number);
      start[group] = size;
      size += (length[group] as number) * this.holdings;
    }
    return size;
  }

  /** Adds what all the last steps bring from `before`. `leads` says which holding each leads to. */
  fill(before: WaysTable, { steps, stepsEnd }: SuitGroups, leads: Int32Array, stride: number): void {
    for (let group = 0; group < before.lowest.length; group++) before.findRows(group);
    for (let at = 0; at < stepsEnd; at += STEP_SIZE) this.take(before, steps, at, leads, stride);
  }

  /** Most holdings can't go with a given group, or only with a few numbers of cards. Groups are taken in order. */
  private findRows(group: number): void {
    const { ways, rows } = this;
    const length = this.length[group] as number;
    let row = this.firstRow[group] as number;
    for (let holding = 0; holding < this.holdings; holding++) {
      const origin = (this.start[group] as number) + holding * length;
      let first = 0;
      let end = length;
      while (first < end && ways[origin + first] === 0) first++;
      while (first < end && ways[origin + end - 1] === 0) end--;
      if (first === end) continue;
      rows[row++] = holding;
      rows[row++] = first;
      rows[row++] = end;
    }
    this.firstRow[group + 1] = row;
  }

  private take(before: WaysTable, steps: Int32Array, at: number, leads: Int32Array, stride: number): void {
    const { rows, ways: sources } = before;
    const { ways } = this;
    const from = steps[at] as number;
    const to = steps[at + 1] as number;
    const copies = steps[at + 2] as number;
    const times = steps[at + 4] as number;
    const lowest = (before.lowest[from] as number) + copies * stride + (steps[at + 3] as number);
    const origin = (this.start[to] as number) + lowest - (this.lowest[to] as number);
    for (let row = before.firstRow[from] as number; row < (before.firstRow[from + 1] as number); row += 3) {
      const holding = rows[row] as number;
      const next = leads[copies * before.holdings + holding] as number;
      if (next < 0) continue;
      const source = (before.start[from] as number) + holding * (before.length[from] as number);
      const target = origin + next * (this.length[to] as number);
      for (let place = rows[row + 1] as number, end = rows[row + 2] as number; place < end; place++) {
        (ways[target + place] as number) += times * (sources[source + place] as number);
      }
    }
  }
}

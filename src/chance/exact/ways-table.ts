import { STEP_SIZE, type SuitGroups } from "./suit-groups.ts";

/** A row of ways for each group of suits and each holding: the part of its `Ways`, from `lowest` on, that may not be 0. */
export class WaysTable {
  readonly holdings: number;
  readonly lowest: Int32Array;
  readonly length: Int32Array;
  private readonly start: Int32Array;
  ways: Float64Array = Float64Array.of(1);
  /** Each row of one group that isn't empty, as three numbers: its holding, and where its ways start and end. */
  private readonly rows: Int32Array;

  constructor(groups: number, holdings: number) {
    this.holdings = holdings;
    this.lowest = new Int32Array(groups);
    this.length = new Int32Array(groups).fill(1);
    this.start = new Int32Array(groups);
    this.rows = new Int32Array(3 * holdings);
  }

  /** Finds the room that each group needs after the last steps, and gives its total. */
  layOut(before: WaysTable, groups: SuitGroups): number {
    const { lowest, length, start } = this;
    lowest.fill(1 << 20);
    for (let from = 0; from < before.lowest.length; from++) this.widen(before, from, groups);
    let size = 0;
    for (let group = 0; group < lowest.length; group++) {
      length[group] = (length[group] as number) - (lowest[group] as number);
      start[group] = size;
      size += (length[group] as number) * this.holdings;
    }
    return size;
  }

  /** Adds what all the last steps bring from `before`. `leads` says which holding each leads to. */
  fill(before: WaysTable, groups: SuitGroups, leads: Int32Array): void {
    for (let from = 0; from < before.lowest.length; from++) this.take(before, from, groups, leads);
  }

  private widen(before: WaysTable, from: number, { steps, firstStep }: SuitGroups): void {
    const { lowest, length: ends } = this;
    const first = before.lowest[from] as number;
    const end = first + (before.length[from] as number);
    for (let at = firstStep[from] as number, last = firstStep[from + 1] as number; at < last; at += STEP_SIZE) {
      const to = steps[at] as number;
      const shift = steps[at + 1] as number;
      if (first + shift < (lowest[to] as number)) lowest[to] = first + shift;
      if (end + shift > (ends[to] as number)) ends[to] = end + shift;
    }
  }

  /** Most holdings can't go with a given group, or only with a few numbers of cards. It gives where `rows` ends. */
  private findRows(group: number): number {
    const { ways, rows, holdings } = this;
    const length = this.length[group] as number;
    let row = 0;
    for (let holding = 0, origin = this.start[group] as number; holding < holdings; holding++, origin += length) {
      let first = origin;
      let end = origin + length;
      while (first < end && ways[first] === 0) first++;
      if (first === end) continue;
      while (ways[end - 1] === 0) end--;
      rows[row++] = holding;
      rows[row++] = first;
      rows[row++] = end;
    }
    return row;
  }

  private take(before: WaysTable, from: number, { steps, firstStep }: SuitGroups, leads: Int32Array): void {
    const { rows, ways: sources, holdings } = before;
    const { ways, start, lowest, length } = this;
    const rowsEnd = before.findRows(from);
    const zero = (before.start[from] as number) - (before.lowest[from] as number);
    const sourceLength = before.length[from] as number;
    for (let at = firstStep[from] as number, last = firstStep[from + 1] as number; at < last; at += STEP_SIZE) {
      const to = steps[at] as number;
      const offset = (start[to] as number) - (lowest[to] as number) + (steps[at + 1] as number) - zero;
      const targetLength = length[to] as number;
      const firstLead = (steps[at + 2] as number) * holdings;
      const times = steps[at + 3] as number;
      for (let row = 0; row < rowsEnd; row += 3) {
        const holding = rows[row] as number;
        const next = leads[firstLead + holding] as number;
        if (next < 0) continue;
        const distance = offset + next * targetLength - holding * sourceLength;
        for (let place = rows[row + 1] as number, end = rows[row + 2] as number; place < end; place++) {
          (ways[place + distance] as number) += times * (sources[place] as number);
        }
      }
    }
  }
}

import { type Line, withoutRepeats } from "./lines.ts";
import { gapBetween, type Point } from "./segments.ts";
import { GRAZE } from "./sweep.ts";

const STILL: Point = { x: 0, y: 0 };

/** Two that already overlap come closer only by more than this. */
const NOISE = 1e-4;

/** Going along a line at an even rate, which may change. Time is counted in rounds, and ends at 1. */
export class Journey {
  readonly points: Line;
  readonly length: number;
  /** How far along the line each point is. */
  readonly #marks: readonly number[];
  readonly #ways: readonly Point[];
  #since: number;
  #done = 0;
  #rate: number;

  /** It stands on the first point until `start`, then covers `rate` metres a round. */
  constructor(line: Line, start = 1, rate = 0) {
    this.points = withoutRepeats(line);
    let length = 0;
    this.#marks = this.points.map((point, rank) => (length += gapBetween(this.points[rank - 1] ?? point, point)));
    this.#ways = this.points.map((from, rank) => wayTo(from, this.points[rank + 1]));
    this.length = length;
    this.#since = start;
    this.#rate = length > 0 ? rate : 0;
  }

  rateAt(time: number): number {
    return time < this.#since ? 0 : this.#rate;
  }

  isStillToStart(time: number): boolean {
    return this.#rate > 0 && time < this.#since;
  }

  metresAt(time: number): number {
    return Math.min(this.length, this.#done + this.#rate * Math.max(0, time - this.#since));
  }

  /** Infinite if it has stopped. */
  timeAt(metres: number): number {
    return this.#rate > 0 ? this.#since + (metres - this.#done) / this.#rate : Infinity;
  }

  changeRate(time: number, rate: number): void {
    this.#done = this.metresAt(time);
    this.#since = Math.max(time, this.#since);
    this.#rate = rate;
  }

  placeAt(metres: number): Point {
    const rank = this.#rankAt(metres);
    const from = this.points[rank] as Point;
    const way = this.#ways[rank] as Point;
    const past = metres - (this.#marks[rank] as number);
    return { x: from.x + way.x * past, y: from.y + way.y * past };
  }

  /** Of length 1, or 0 for a line that is a single point. */
  directionAt(metres: number): Point {
    return this.#ways[this.#rankAt(metres)] as Point;
  }

  lineTo(metres: number): Point[] {
    return [...this.points.slice(0, this.#rankAt(metres) + 1), this.placeAt(metres)];
  }

  /** When, from `now`, the two first come within `reach`. Brushing past doesn't count, nor drawing apart. */
  firstTouch(other: Journey, reach: number, now: number): number | undefined {
    if (this.#rate === 0 && other.#rate === 0) return undefined;
    const gapAt = (time: number): Point => {
      const here = this.placeAt(this.metresAt(time));
      const there = other.placeAt(other.metresAt(time));
      return { x: there.x - here.x, y: there.y - here.y };
    };
    let gap = gapAt(now);
    const least = Math.min(reach - GRAZE, gapBetween(STILL, gap) - NOISE);
    for (let from = now; from < 1; ) {
      // Neither can close a wide gap at once, so the corners that come sooner are passed over.
      const safe = from + (gapBetween(STILL, gap) - reach) / (this.#rate + other.#rate);
      if (safe >= 1) return undefined;
      const turn = Math.min(this.#turnAfter(from), other.#turnAfter(from));
      const to = Math.max(safe, turn);
      const next = gapAt(to);
      const share = safe < turn ? shareToTouch(gap, next, reach, least) : undefined;
      if (share !== undefined) return from + (to - from) * share;
      from = to;
      gap = next;
    }
    return undefined;
  }

  /** The next time at which it starts, turns or ends. */
  #turnAfter(time: number): number {
    if (this.#rate === 0) return 1;
    if (time < this.#since) return Math.min(this.#since, 1);
    for (let rank = this.#rankAt(this.metresAt(time)) + 1; rank < this.#marks.length; rank++) {
      const turn = this.timeAt(this.#marks[rank] as number);
      if (turn > time) return Math.min(turn, 1);
    }
    return 1;
  }

  #rankAt(metres: number): number {
    let low = 0;
    let high = this.points.length - 2;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#marks[middle] as number) <= metres) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function wayTo(from: Point, to: Point | undefined): Point {
  if (!to) return STILL;
  const length = gapBetween(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** While a gap changes evenly from one value to another: when it is down to `reach`, if it gets below `least`. */
function shareToTouch(from: Point, to: Point, reach: number, least: number): number | undefined {
  const east = to.x - from.x;
  const north = to.y - from.y;
  const closing = -(from.x * east + from.y * north);
  const drift = east * east + north * north;
  if (closing <= 0) return undefined;
  const nearest = Math.min(1, closing / drift);
  if (Math.sqrt((from.x + east * nearest) ** 2 + (from.y + north * nearest) ** 2) >= least) return undefined;
  const discriminant = closing ** 2 - drift * (from.x ** 2 + from.y ** 2 - reach ** 2);
  return Math.max(0, (closing - Math.sqrt(Math.max(discriminant, 0))) / drift);
}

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
  #since: number;
  #done = 0;
  #rate: number;

  /** It stands on the first point until `start`, then covers `rate` metres a round. */
  constructor(line: Line, start = 1, rate = 0) {
    this.points = withoutRepeats(line);
    let length = 0;
    this.#marks = this.points.map((point, rank) => (length += gapBetween(this.points[rank - 1] ?? point, point)));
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
    const [from, way, past] = [this.points[rank] as Point, this.#way(rank), metres - (this.#marks[rank] as number)];
    return { x: from.x + way.x * past, y: from.y + way.y * past };
  }

  /** Of length 1, or 0 for a line that is a single point. */
  directionAt(metres: number): Point {
    return this.#way(this.#rankAt(metres));
  }

  lineTo(metres: number): Point[] {
    return [...this.points.slice(0, this.#rankAt(metres) + 1), this.placeAt(metres)];
  }

  /** When, from `now`, the two first come within `reach`. Brushing past doesn't count, nor drawing apart. */
  firstTouch(other: Journey, reach: number, now: number): number | undefined {
    if (this.#rate === 0 && other.#rate === 0) return undefined;
    const gapAt = (time: number): Point => {
      const [here, there] = [this.placeAt(this.metresAt(time)), other.placeAt(other.metresAt(time))];
      return { x: there.x - here.x, y: there.y - here.y };
    };
    let [from, gap] = [now, gapAt(now)];
    const least = Math.min(reach - GRAZE, gapBetween(STILL, gap) - NOISE);
    for (const to of [...this.#turnsAfter(now), ...other.#turnsAfter(now), 1].sort((a, b) => a - b)) {
      const next = gapAt(to);
      const share = shareToTouch(gap, next, reach, least);
      if (share !== undefined) return from + (to - from) * share;
      [from, gap] = [to, next];
    }
    return undefined;
  }

  /** The times at which it starts, turns or ends. */
  #turnsAfter(now: number): number[] {
    if (this.#rate === 0) return [];
    const times = this.#marks.map((metres) => (metres > this.#done ? this.timeAt(metres) : this.#since));
    return times.filter((time) => time > now && time < 1);
  }

  #rankAt(metres: number): number {
    let [low, high] = [0, Math.max(0, this.points.length - 2)];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#marks[middle] as number) <= metres) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #way(rank: number): Point {
    const [from, to] = [this.points[rank] as Point, this.points[rank + 1]];
    if (!to) return STILL;
    const length = gapBetween(from, to);
    return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  }
}

/** While a gap changes evenly from one value to another: when it is down to `reach`, if it gets below `least`. */
function shareToTouch(from: Point, to: Point, reach: number, least: number): number | undefined {
  const [east, north] = [to.x - from.x, to.y - from.y];
  const [closing, drift] = [-(from.x * east + from.y * north), east * east + north * north];
  if (closing <= 0) return undefined;
  const nearest = Math.min(1, closing / drift);
  if (Math.hypot(from.x + east * nearest, from.y + north * nearest) >= least) return undefined;
  const discriminant = closing ** 2 - drift * (from.x ** 2 + from.y ** 2 - reach ** 2);
  return Math.max(0, (closing - Math.sqrt(Math.max(discriminant, 0))) / drift);
}

import { type Line, nearestPiece, piecesIn } from "./lines.ts";
import { gapBetween, type Point, partOf, type Segment, seenFrom, spanOf } from "./segments.ts";

/** A place beside a line: how far along it from its start, and how far to its right. */
export interface Station {
  readonly along: number;
  readonly offset: number;
}

export interface Leg extends Segment {
  /** Where it starts along the line. */
  readonly along: number;
  readonly length: number;
  readonly heading: number;
  /** Clockwise, from the leg before it. */
  readonly turn: number;
}

const DEGREES = 180 / Math.PI;

/** At a hairpin drawn as one corner, parallels would meet far away. They are cut short as at 120°. */
const LONGEST_MITRE = 2;

const LEAD = { metres: 5, turn: 10 };

const turnBetween = (from: number, to: number) => ((to - from + 540) % 360) - 180;

/** From a leg's start to where the parallels a metre to the right meet. */
function mitreOf({ heading, turn }: Pick<Leg, "heading" | "turn">): Point {
  const [across, length] = [(heading - turn / 2) / DEGREES, Math.min(1 / Math.cos(turn / 2 / DEGREES), LONGEST_MITRE)];
  return { x: Math.cos(across) * length, y: -Math.sin(across) * length };
}

export function legsOf(line: Line): Leg[] {
  const legs: Leg[] = [];
  for (const piece of piecesIn(line)) {
    const [{ from, to }, last] = [piece, legs.at(-1)];
    const heading = (Math.atan2(to.x - from.x, to.y - from.y) * DEGREES + 360) % 360;
    const [along, turn] = last ? [last.along + last.length, turnBetween(last.heading, heading)] : [0, 0];
    legs.push({ from, to, along, length: spanOf(piece), heading, turn });
  }
  return legs;
}

/** Cuts the ends off a straight between curves, so that in its middle `along` is in step on every parallel. */
function withLeads(leg: Leg, rank: number, legs: readonly Leg[]): Leg[] {
  const isCurved = (turn = 0) => turn !== 0 && Math.abs(turn) <= LEAD.turn && leg.length > 3 * LEAD.metres;
  const cuts = [
    0,
    ...(isCurved(leg.turn) ? [LEAD.metres] : []),
    ...(isCurved(legs[rank + 1]?.turn) ? [leg.length - LEAD.metres] : []),
  ];
  return cuts.map((start, index) => {
    const end = cuts[index + 1] ?? leg.length;
    return {
      ...leg,
      ...partOf(leg, [start, end]),
      along: leg.along + start,
      length: end - start,
      turn: index === 0 ? leg.turn : 0,
    };
  });
}

/** A line that is travelled, such as a road's middle, with its parallels. Past its ends it runs straight on. */
export class Course {
  readonly legs: readonly Leg[];
  readonly length: number;
  readonly #mitres: readonly Point[];

  /** The line needs two different points. */
  constructor(line: Line) {
    const legs = legsOf(line).flatMap(withLeads);
    const last = legs.at(-1) as Leg;
    this.legs = legs;
    this.length = last.along + last.length;
    this.#mitres = [...legs, { ...last, turn: 0 }].map(mitreOf);
  }

  headingAt(along: number): number {
    return this.#leg(this.#rankAt(along)).heading;
  }

  placeAt({ along, offset }: Station): Point {
    const rank = this.#rankAt(along);
    const [leg, { from, to }] = [this.#leg(rank), this.#parallel(rank, offset)];
    const share = (along - leg.along) / leg.length;
    const within = Math.min(Math.max(share, 0), 1);
    const straightOn = (axis: "x" | "y") => (leg.to[axis] - leg.from[axis]) * (share - within);
    return {
      x: from.x + (to.x - from.x) * within + straightOn("x"),
      y: from.y + (to.y - from.y) * within + straightOn("y"),
    };
  }

  /** The inverse of `placeAt`, on the nearest part of the line. */
  stationOf(point: Point): Station {
    const nearest = this.legs.indexOf(nearestPiece(this.legs, point) as Leg);
    const stations = [nearest, nearest - 1, nearest + 1].flatMap((rank) => {
      const leg = this.legs[rank];
      if (!leg) return [];
      const { ahead, left } = seenFrom(leg, point);
      const parallel = this.#parallel(rank, -left);
      const [start, end] = [seenFrom(leg, parallel.from).ahead, seenFrom(leg, parallel.to).ahead];
      const isPastAnEnd = (rank === 0 && ahead < 0) || (rank === this.legs.length - 1 && ahead > end);
      const share = Math.min(Math.max((ahead - start) / (end - start || 1), 0), 1);
      const metres = isPastAnEnd ? (ahead < 0 ? ahead : leg.length + ahead - end) : share * leg.length;
      return { along: leg.along + metres, offset: -left + 0 };
    });
    const error = (station: Station) => gapBetween(this.placeAt(station), point);
    return stations.reduce((best, other) => (error(other) < error(best) - 1e-6 ? other : best));
  }

  /** The places where a parallel changes direction between two figures of `along`, with both ends, in that order. */
  stationsBetween(offset: number, from: number, to: number): Station[] {
    const [low, high] = [Math.min(from, to), Math.max(from, to)];
    const corners = this.legs
      .slice(this.#rankAt(low) + 1, this.#rankAt(high) + 1)
      .flatMap(({ along }) => (along < high ? along : []));
    return [from, ...(from < to ? corners : corners.reverse()), to].map((along) => ({ along, offset }));
  }

  /** A parallel, or a part of one. */
  lineAt(offset: number, from = 0, to = this.length): Point[] {
    return this.stationsBetween(offset, from, to).map((station) => this.placeAt(station));
  }

  /** Where `metres` on a parallel lead, backwards if negative. The outside of a bend is longer than its `along`. */
  alongAfter({ along, offset }: Station, metres: number): number {
    const way = Math.sign(metres);
    let [here, left] = [along, Math.abs(metres)];
    for (let rank = this.#rankAt(along); left > 0 && this.legs[rank]; rank += way) {
      const leg = this.#leg(rank);
      const [near, far] = way > 0 ? [leg.along, leg.along + leg.length] : [leg.along + leg.length, leg.along];
      const lead = Math.min(Math.max((near - here) * way, 0), left);
      [here, left] = [here + way * lead, left - lead];
      const stretch = spanOf(this.#parallel(rank, offset)) / leg.length;
      const room = Math.max((far - here) * way, 0);
      if (left <= room * stretch) return left > 0 ? here + (way * left) / stretch : here;
      [here, left] = [here + way * room, left - room * stretch];
    }
    return here + way * left;
  }

  #leg(rank: number): Leg {
    return this.legs[rank] as Leg;
  }

  #rankAt(along: number): number {
    let [low, high] = [0, this.legs.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#leg(middle).along <= along) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  #parallel(rank: number, offset: number): Segment {
    const shifted = ({ x, y }: Point, mitre: Point) => ({ x: x + mitre.x * offset, y: y + mitre.y * offset });
    const { from, to } = this.#leg(rank);
    return { from: shifted(from, this.#mitres[rank] as Point), to: shifted(to, this.#mitres[rank + 1] as Point) };
  }
}

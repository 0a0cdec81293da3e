import Flatbush from "flatbush";
import { gapTo, type Point, pointAlong, type Segment, spanOf, TOUCH, touchOn } from "./segments.ts";

/** One passage through walls. At a joint, or where walls overlap, it has several pieces. */
export interface Crossing<S> {
  readonly at: Point;
  readonly pieces: readonly S[];
}

export function boxOf(points: readonly Point[], room: number): [number, number, number, number] {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    west = Math.min(west, x);
    south = Math.min(south, y);
    east = Math.max(east, x);
    north = Math.max(north, y);
  }
  return [west - room, south - room, east + room, north + room];
}

/** Segments, indexed by place. */
export class Plan<S extends Segment> {
  readonly pieces: readonly S[];
  readonly #index: Flatbush | undefined;
  /** One shot asks for its line several times: to be checked, filled in and told. */
  #traced: { readonly key: string; readonly crossings: readonly Crossing<S>[] } | undefined;

  constructor(pieces: readonly S[]) {
    this.pieces = pieces;
    if (pieces.length === 0) return;
    this.#index = new Flatbush(pieces.length);
    for (const { from, to } of pieces) this.#index.add(...boxOf([from, to], 0));
    this.#index.finish();
  }

  /** In their order, those that may come within `room` of the box round these points. */
  around(points: readonly Point[], room = TOUCH): S[] {
    const found: S[] = [];
    for (const place of new Uint32Array(this.#index?.search(...boxOf(points, room)) ?? []).sort())
      found.push(this.pieces[place] as S);
    return found;
  }

  within(centre: Point, radius: number): S[] {
    return this.around([centre], radius + TOUCH).filter((piece) => gapTo(piece, centre) <= radius + TOUCH);
  }

  /**
   * What a straight line passes through, in order. Whatever it touches without a break is one crossing, so the answer
   * is the same either way round. What only touches one of its ends is not between them.
   */
  crossings(from: Point, to: Point): readonly Crossing<S>[] {
    const key = `${from.x} ${from.y} ${to.x} ${to.y}`;
    if (this.#traced?.key !== key) this.#traced = { key, crossings: this.#trace({ from, to }) };
    return this.#traced.crossings;
  }

  #trace(line: Segment): Crossing<S>[] {
    const touches = [...this.#touches(line)];
    const crossings: { at: Point; pieces: S[] }[] = [];
    let reached = -Infinity;
    for (const { piece, start, end } of touches.sort((first, second) => first.start - second.start)) {
      if (start > reached + 2 * TOUCH) crossings.push({ at: pointAlong(line, start), pieces: [] });
      crossings.at(-1)?.pieces.push(piece);
      reached = Math.max(reached, end);
    }
    return crossings;
  }

  /** Whether there is no crossing. It stops at the first. */
  isClear(from: Point, to: Point): boolean {
    return this.#touches({ from, to }).next().done === true;
  }

  /** A long line is searched stretch by stretch, since its own box may hold the whole plan. */
  *#touches(line: Segment): Generator<{ piece: S; start: number; end: number }> {
    const [length, tried] = [spanOf(line), new Set<number>()];
    const stretches = Math.ceil(Math.sqrt(this.pieces.length) / 2);
    for (let rank = 0; rank < stretches; rank++) {
      const ends = [rank, rank + 1].map((count) => pointAlong(line, (length * count) / stretches));
      for (const place of this.#index?.search(...boxOf(ends, 2 * TOUCH)) ?? []) {
        const piece = this.pieces[place] as S;
        const span = tried.has(place) ? undefined : touchOn(line, piece);
        tried.add(place);
        if (span && span[1] > TOUCH && span[0] < length - TOUCH) yield { piece, start: span[0], end: span[1] };
      }
    }
  }
}

import { hashOf, mix, sameData } from "./plain-data.ts";
import { hashOfPosition, type Position, START, samePosition } from "./position.ts";

/** Numbers values from 0, each with its position. Equal plain data at the same position has the same number. */
export class Register<T> {
  readonly values: T[] = [];
  readonly positions: Position[] = [];
  /** For the commonest, a lone figure or word with no card drawn, which are their own key. */
  private readonly byValue = new Map<T, number>();
  /** For the others. Different values with one hash take the next that is free. */
  private readonly byHash = new Map<number, number>();

  numberOf(value: T, position: Position): number {
    if (position === START && typeof value !== "object") {
      return this.byValue.get(value) ?? this.enter(this.byValue, value, value, position);
    }
    for (let hash = mix(mix(hashOf(value), hashOfPosition(position)), 0) >> 2; ; hash++) {
      const known = this.byHash.get(hash);
      if (known === undefined) return this.enter(this.byHash, hash, value, position);
      if (sameData(this.values[known], value) && samePosition(this.positions[known] as Position, position))
        return known;
    }
  }

  private enter<Key>(index: Map<Key, number>, key: Key, value: T, position: Position): number {
    index.set(key, this.values.length);
    this.positions.push(position);
    return this.values.push(value) - 1;
  }
}

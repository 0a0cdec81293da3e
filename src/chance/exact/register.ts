import { type Position, START } from "./position.ts";

/** Numbers values from 0, each with its position. Equal JSON data at the same position has the same number. */
export class Register<T> {
  readonly values: T[] = [];
  readonly positions: Position[] = [];
  /** For the commonest, a lone figure or word with no card drawn, which are their own key. */
  private readonly byValue = new Map<T, number>();
  private readonly byText = new Map<string, number>();

  numberOf(value: T, position: Position): number {
    if (position === START && typeof value !== "object") {
      return this.byValue.get(value) ?? this.enter(this.byValue, value, value, position);
    }
    const key = JSON.stringify(position === START ? [value] : [value, position]);
    return this.byText.get(key) ?? this.enter(this.byText, key, value, position);
  }

  private enter<Key>(index: Map<Key, number>, key: Key, value: T, position: Position): number {
    index.set(key, this.values.length);
    this.positions.push(position);
    return this.values.push(value) - 1;
  }
}

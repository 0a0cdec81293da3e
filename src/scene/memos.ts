class Borrowed {
  constructor(owner: object) {
    // biome-ignore lint/correctness/noConstructorReturn: a subclass then puts its private field on `owner`
    return owner;
  }
}

/**
 * Gives a function that works a value out once for each owner, and keeps it in a private field of that owner, where no
 * copy, comparison or JSON finds it. A WeakMap would hold it until a full collection, and each action makes many.
 */
export function attached<Owner extends object, Value>(): (owner: Owner, make: () => Value) => Value {
  const ofFrozen = new WeakMap<Owner, Value>();
  return class Slot extends Borrowed {
    readonly #value: Value;

    constructor(owner: Owner, value: Value) {
      super(owner);
      this.#value = value;
    }

    static of(owner: Owner, make: () => Value): Value {
      if (#value in owner) return (owner as Slot).#value;
      if (Object.isExtensible(owner)) return new Slot(owner, make()).#value;
      const value = ofFrozen.get(owner) ?? make();
      ofFrozen.set(owner, value);
      return value;
    }
  }.of;
}

/** The map's value for a key, made and kept if it has none. */
export function keptIn<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = make();
  map.set(key, value);
  return value;
}

export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

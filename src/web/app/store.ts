import { useSyncExternalStore } from "react";

/** A value shared by the whole app. */
export class Store<Value> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  readonly get = (): Value => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  set(value: Value): void {
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }
}

export const useStore = <Value>(store: Pick<Store<Value>, "get" | "subscribe">): Value =>
  useSyncExternalStore(store.subscribe, store.get);

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Kept in the browser and in step between tabs. `revive` makes a sound value of whatever is found there. */
export class SavedStore<Value> extends Store<Value> {
  /** False when the browser refused the last value. */
  isSaved = true;
  readonly #key: string;

  constructor(name: string, revive: (found: unknown) => Value) {
    const key = `fracas.${name}`;
    super(revive(load(key)));
    this.#key = key;
    addEventListener("storage", (event) => event.key === key && super.set(revive(load(key))));
  }

  override set(value: Value): void {
    super.set(value);
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
      this.isSaved = true;
    } catch {
      // Storage is full or refused: the value still holds until the page is closed.
      this.isSaved = false;
    }
  }
}

import { Store, useStore } from "./store.ts";

export interface Route {
  /** `#/rule/dice.roll` is `["rule", "dice.roll"]`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** The same, but a `+` stays one, where a query reads it as a space. */
  readonly literalQuery: URLSearchParams;
  /** Counts navigations, so that a page can start afresh even at the same address. */
  readonly visit: number;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function currentRoute(visit: number): Route {
  const [path = "", ...rest] = location.hash.slice(1).split("?");
  const query = rest.join("?");
  return {
    path: path.split("/").filter(Boolean).map(decoded),
    query: new URLSearchParams(query),
    literalQuery: new URLSearchParams(query.replaceAll("+", "%2B")),
    visit,
  };
}

const route = new Store(currentRoute(0));
const arrive = () => route.set(currentRoute(route.get().visit + 1));
addEventListener("popstate", arrive);

export const useRoute = (): Route => useStore(route);

/** A plain `<a href="#/…">` needs none of this. `state` is found in `history.state`, also after a reload. */
export function navigate(href: string, state: unknown = null): void {
  history.pushState(state, "", href);
  arrive();
}

/** Keeps the address true to what a page shows, without starting the page again. */
export const replaceAddress = (href: string): void => history.replaceState(history.state, "", href);

export function hrefTo(path: readonly string[], query: Iterable<readonly [string, string]> = []): string {
  const pairs = Array.from(query, ([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`);
  return `#/${path.map(encodeURIComponent).join("/")}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

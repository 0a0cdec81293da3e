import { useReducer } from "react";
import { Store, useStore } from "./store.ts";
import { currentVisit } from "./visits.ts";

export interface Route {
  /** `#/rule/dice.roll` is `["rule", "dice.roll"]`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** The same, but a `+` stays one, where a query reads it as a space. */
  readonly literalQuery: URLSearchParams;
  /** Counts navigations, so that a page can start afresh even at the same address. */
  readonly visit: number;
  /** Where the page was scrolled to, if the user is coming back to it. */
  readonly scroll: number | undefined;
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
    scroll: currentVisit().scroll,
  };
}

const route = new Store(currentRoute(0));

// While a dialog is open, the page stands twice in the browser's history, so that Back has somewhere to go. The spare
// entry is left in place when the dialog closes, since going back to drop it would race with whatever comes next.
const placeNow = (): { visit: unknown; isSpare: boolean } => ({
  visit: history.state?.visit,
  isSpare: history.state?.isSpare === true,
});
let place = placeNow();
const closers: (() => void)[] = [];

function arrive(): void {
  route.set(currentRoute(route.get().visit + 1));
  place = placeNow();
}

/** Back calls this in place of leaving the page, the latest first. Gives the way to stop. */
export function catchBack(close: () => void): () => void {
  if (!placeNow().isSpare) history.pushState({ ...history.state, isSpare: true }, "");
  place = placeNow();
  closers.push(close);
  return () => void closers.splice(closers.indexOf(close), 1);
}

addEventListener("popstate", () => {
  const [from, close] = [place, closers.at(-1)];
  place = placeNow();
  if (place.visit !== from.visit || place.isSpare === from.isSpare) return arrive();
  if (place.isSpare) return;
  if (!close) return history.back();
  history.forward();
  close();
});
addEventListener("scroll", () => {
  currentVisit().scroll = scrollY;
});

export const useRoute = (): Route => useStore(route);

/** A plain `<a href="#/…">` needs none of this. `state` is found in `history.state`, also after a reload. */
export function navigate(href: string, state: unknown = null): void {
  history.pushState(state, "", href);
  arrive();
}

/** Keeps the address true to what a page shows, without starting the page again. */
export const replaceAddress = (href: string): void => history.replaceState(history.state, "", href);

/** A text, such as a search, that is there again when the user comes back to this page. */
export function useVisitState(name: string): [string, (text: string) => void] {
  const [, redraw] = useReducer((count) => count + 1, 0);
  useRoute();
  const visit = currentVisit();
  const set = (text: string) => {
    visit.values = { ...visit.values, [name]: text };
    redraw();
  };
  return [String(visit.values?.[name] ?? ""), set];
}

export function hrefTo(path: readonly string[], query: Iterable<readonly [string, string]> = []): string {
  const pairs = Array.from(query, ([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`);
  return `#/${path.map(encodeURIComponent).join("/")}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

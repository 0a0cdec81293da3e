import { isRecord } from "../../engine/fields/read-fields.ts";

/** What the user left on one page of the browser's history, for Back, Forward and a reload. */
interface Visit {
  scroll?: number;
  values?: Record<string, unknown>;
}

const KEY = "fracas.visits";
const MOST_KEPT = 50;

function load(): [string, Visit][] {
  try {
    const found: unknown = JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
    return Object.entries(isRecord(found) ? found : {}).filter((pair): pair is [string, Visit] => isRecord(pair[1]));
  } catch {
    return [];
  }
}

// Not in `history.state` itself, which browsers let a page write only so many times a second.
const visits = new Map(load());

addEventListener("pagehide", () => {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries([...visits].slice(-MOST_KEPT))));
  } catch {
    // Storage is full or refused: a reload then starts at the top of the page.
  }
});

export function currentVisit(): Visit {
  if (!history.state?.visit) history.replaceState({ ...history.state, visit: `v${Math.random()}` }, "");
  const visit = visits.get(history.state.visit) ?? {};
  visits.set(history.state.visit, visit);
  return visit;
}

const GESTURES = ["wheel", "pointerdown", "keydown"];

/** Holds the scroll while the page loads and takes its shape, until the user takes over. Gives the way to stop. */
export function holdScroll(top: number): () => void {
  const observer = new ResizeObserver(() => scrollTo(0, top));
  const stop = () => {
    observer.disconnect();
    for (const gesture of GESTURES) removeEventListener(gesture, stop, true);
  };
  for (const gesture of GESTURES) addEventListener(gesture, stop, true);
  observer.observe(document.body);
  return stop;
}

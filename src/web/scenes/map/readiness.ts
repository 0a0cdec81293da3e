import type { Turn } from "../../../scenes.ts";

/** It acts now, has yet to act with its whole side, or has nothing left to do. */
export type Readiness = "acting" | "ready" | "spent";

interface Member {
  readonly name: string;
  readonly within: string | undefined;
  readonly hue: number | undefined;
}

function readinessOf(turns: readonly Turn[], bySides: boolean): Readiness | undefined {
  if (turns.some(({ state }) => state === "now")) return "acting";
  if (turns.some(({ state }) => state !== "acted")) return bySides ? "ready" : undefined;
  // Where whole sides act, only what can't act is missing from the order.
  return turns.length > 0 || bySides ? "spent" : undefined;
}

/** A token stands for those aboard too. Nothing stands out in a phase that has no turns. */
export function withReadiness<F extends Member>(figures: readonly F[], order: readonly Turn[]): readonly F[] {
  if (order.every(({ state }) => state === "waiting")) return figures;
  const carriers = new Map(figures.map(({ name, within = name }) => [name, within]));
  const turns = new Map<string | undefined, Turn[]>();
  for (const turn of order) turns.set(carriers.get(turn.name), [...(turns.get(carriers.get(turn.name)) ?? []), turn]);
  const bySides = order.some(({ side }) => side !== undefined);
  return figures.map((figure) =>
    figure.hue === undefined ? figure : { ...figure, readiness: readinessOf(turns.get(figure.name) ?? [], bySides) },
  );
}

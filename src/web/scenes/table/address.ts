import { hrefTo } from "../../app/router.ts";

export const SCENES = hrefTo(["scenes"]);
export const playersHref = (id: string): string => hrefTo(["scenes", id, "players"]);

const PANELS = ["play", "log", "workshop", "setup"] as const;
export type Panel = (typeof PANELS)[number];

/** Where the game master is in a scene. The address holds it, so that a reload comes back to it. */
export interface Focus {
  readonly panel: Panel;
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
}

export const focusOf = (query: URLSearchParams): Focus => ({
  panel: PANELS.find((panel) => panel === query.get("panel")) ?? "play",
  actor: query.get("actor") ?? undefined,
  target: query.get("target") ?? undefined,
});

export function sceneHref(id: string, { panel, actor, target }: Focus = { panel: "play" }): string {
  const query = Object.entries({ panel: panel === "play" ? undefined : panel, actor, target });
  return hrefTo(
    ["scenes", id],
    query.filter((pair): pair is [string, string] => pair[1] !== undefined),
  );
}

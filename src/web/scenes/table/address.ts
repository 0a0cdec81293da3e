import { FARTHEST, type Point } from "../../../engine/geometry.ts";
import { hrefTo } from "../../app/router.ts";

export const SCENES = hrefTo(["scenes"]);
export const playersHref = (id: string): string => hrefTo(["scenes", id, "players"]);

/** A campaign of this browser by its id, or any by its seat. */
type Campaign = string | { readonly path: readonly string[] };

export const pathOf = (campaign: Campaign) => (typeof campaign === "string" ? ["scenes", campaign] : campaign.path);

/** A scene's recap, or the page of one of its characters. */
export const handoutHref = (campaign: Campaign, scene: number, name?: string): string =>
  hrefTo(
    [...pathOf(campaign), "handout"],
    [["scene", String(scene)], ...(name === undefined ? [] : [["of", name] as const])],
  );

const PANELS = ["play", "map", "log", "workshop", "setup"] as const;
export type Panel = (typeof PANELS)[number];

/** Where the game master is in a scene. The address holds it, so that a reload comes back to it. */
export interface Focus {
  /** The id of a scene of the campaign, when it is not simply the current one. */
  readonly scene?: number | undefined;
  readonly panel: Panel;
  readonly actor?: string | undefined;
  readonly target?: string | undefined;
  /** In place of an actor, while several are being selected. A reload forgets them. */
  readonly group?: readonly string[] | undefined;
  /** Where the wall that is picked was tapped or, with no wall, the ground that the actor throws at. */
  readonly spot?: Point | undefined;
}

function spotIn(text: string | null): Point | undefined {
  const [x = NaN, y = NaN] = text?.split(",").map(Number) ?? [];
  return Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST ? { x, y } : undefined;
}

export const focusOf = (query: URLSearchParams): Focus => ({
  scene: Number(query.get("scene")) || undefined,
  panel: PANELS.find((panel) => panel === query.get("panel")) ?? "play",
  actor: query.get("actor") ?? undefined,
  target: query.get("target") ?? undefined,
  spot: spotIn(query.get("at")),
});

export function sceneHref(
  campaign: Campaign,
  { scene, panel, actor, target, spot }: Focus = { panel: "play" },
): string {
  const query = Object.entries({
    scene: scene?.toString(),
    panel: panel === "play" ? undefined : panel,
    actor,
    target,
    at: spot && `${spot.x},${spot.y}`,
  });
  return hrefTo(
    pathOf(campaign),
    query.filter((pair): pair is [string, string] => pair[1] !== undefined),
  );
}

import { useMemo, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { type MasterView, type Viewer, viewWalls, type WallView } from "../../../scenes.ts";
import type { Tool } from "./tools.ts";

/** What a tool has been given so far: a first point or, for the ruler, both. */
export interface Begun {
  readonly from: Point;
  readonly to?: Point;
  /** The point ends a piece that has just been drawn. */
  readonly goesOn?: boolean;
}

/** How the game master is working on the map itself. None of it is in the log. */
export interface Plan {
  readonly tool: Tool;
  readonly begun: Begun | undefined;
  /** A first point has been tapped and nothing has come of it yet, so it is what there is to undo. */
  readonly hasLonePoint: boolean;
  readonly chosen: readonly WallView[];
  /** Through whose eyes the map is seen. */
  readonly eyes: Viewer | undefined;
  /** Counts the times that the map has been asked to show everything. */
  readonly framings: number;
  take(tool: Tool): void;
  begin(begun: Begun | undefined): void;
  choose(ids: readonly number[]): void;
  lookThrough(eyes: Viewer | undefined): void;
  frame(): void;
}

export function usePlan({ scene, entryCount }: MasterView, isOpen: boolean): Plan {
  const [tool, setTool] = useState<Tool>(scene.kit.wallKind ? "choose" : "ruler");
  const [begun, begin] = useState<Begun>();
  const [ids, choose] = useState<readonly number[]>([]);
  const [eyes, lookThrough] = useState<Viewer>();
  const [framings, setFramings] = useState(0);
  const walls = viewWalls(scene);
  const chosen = useMemo(() => {
    const wanted = new Set(ids);
    return walls.filter(({ id }) => wanted.has(id));
  }, [walls, ids]);

  // A line doesn't go on from a corner that has been undone, or after a turn at something else.
  const [counted, setCounted] = useState(entryCount);
  if (counted !== entryCount) setCounted(entryCount);
  if (begun && (entryCount < counted || !isOpen)) begin(undefined);

  function take(next: Tool): void {
    setTool(next);
    begin(undefined);
    choose([]);
    if (next === "road") frame();
  }
  const frame = () => setFramings((count) => count + 1);
  const hasLonePoint = begun !== undefined && !begun.to && !begun.goesOn;
  return { tool, begun, hasLonePoint, chosen, eyes, framings, take, begin, choose, lookThrough, frame };
}

import { LONGEST_NAME } from "../../engine/play/kind.ts";
import { type RoadSheet, road } from "../../engine/play/road-sheets.ts";
import { roadwayOf } from "../../engine/play/roadway.ts";
import { toMillimetre } from "../../ground/segments.ts";
import type { OpenSheet } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";
import { OFF_ROAD, takesLanes } from "./seating.ts";

// A road's barriers are walls of the scene like any other, so every rule that knows walls knows them.

const SIDES = [
  { edge: "right", sign: 1, suffix: " rail 1" },
  { edge: "left", sign: -1, suffix: " rail 2" },
] as const;

function keepBarriers(draft: Draft, sheet: RoadSheet): void {
  const [kind, roadway] = [draft.kit.wallKind, roadwayOf(sheet)];
  if (!kind) return;
  const standing: OpenSheet[] = draft.naming(sheet, kind, "barrierOf");
  for (const { edge, sign, suffix } of SIDES) {
    const barrier = standing.find((one) => one.edge === edge);
    if (roadway && (sheet.barriers === edge || sheet.barriers === "both")) {
      const shape = { points: roadway.course.lineAt(sign * roadway.reach).map(toMillimetre), hidden: sheet.hidden };
      const name = sheet.name.slice(0, LONGEST_NAME - suffix.length) + suffix;
      if (barrier) draft.set(barrier, shape);
      else draft.add(kind, name, { ...kind.wall.presets?.wall, ...shape, barrierOf: sheet.name, edge });
    } else if (barrier) draft.remove(barrier);
  }
}

/** After a sheet is added or written on: if it is a road, its barriers and all that is on it follow. */
export function followRoad(draft: Draft, { kind, name }: OpenSheet): void {
  const sheet = kind === road.id ? draft.find(road, name) : undefined;
  if (!sheet) return;
  keepBarriers(draft, sheet);
  const length = roadwayOf(sheet)?.length;
  for (const one of draft.citing(sheet))
    if (takesLanes(draft, one.kind) && one.road === name)
      draft.set(one, length === undefined || Number(one.along) > length ? OFF_ROAD : { road: name });
}

/** Before a sheet is removed: a road takes its barriers and hazards with it, and a barrier leaves its side open. */
export function clearRoad(draft: Draft, sheet: OpenSheet): void {
  if (sheet.kind === road.id) {
    const parts = draft.citing(sheet).filter((one) => one.barrierOf === sheet.name || !takesLanes(draft, one.kind));
    for (const { id } of parts) draft.remove(draft.named(id));
  }
  const lined = draft.find(road, sheet.barrierOf as string | undefined);
  if (!lined || (lined.barriers !== "both" && lined.barriers !== sheet.edge)) return;
  draft.set(sheet, { barrierOf: undefined });
  const other = SIDES.find(({ edge }) => edge !== sheet.edge)?.edge;
  draft.set(lined, { barriers: lined.barriers === "both" ? other : undefined });
}

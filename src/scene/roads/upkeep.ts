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

const SHAPE = ["points", "lanes", "laneWidth"] as const;

const barrierName = (name: string, suffix: string) => name.slice(0, LONGEST_NAME - suffix.length) + suffix;

/** There are several once the game master has cut a gap in it. */
const barriersOf = (draft: Draft, sheet: RoadSheet, edge: unknown): OpenSheet[] =>
  draft.citing(sheet).filter((one) => one.barrierOf === sheet.name && one.edge === edge);

/** They are drawn afresh only when the road changes shape, so the gaps cut in them last until then. */
function keepBarriers(draft: Draft, sheet: RoadSheet, isReshaped: boolean): void {
  const [kind, roadway] = [draft.kit.wallKind, roadwayOf(sheet)];
  for (const { edge, sign, suffix } of SIDES) {
    const [first, ...others] = barriersOf(draft, sheet, edge);
    if (!kind || !roadway || (sheet.barriers !== edge && sheet.barriers !== "both")) {
      for (const one of first ? [first, ...others] : []) draft.remove(one);
    } else if (!first || isReshaped) {
      const points = roadway.course.lineAt(sign * roadway.reach).map(toMillimetre);
      const fields = { ...kind.wall.presets?.wall, points, hidden: sheet.hidden, barrierOf: sheet.name, edge };
      if (first) draft.set(first, { points });
      else draft.add(kind, barrierName(sheet.name, suffix), fields);
      for (const other of others) draft.remove(other);
    }
  }
}

/** After a sheet is added, or written on: if it is a road, its barriers and all that is on it follow. */
export function followRoad(draft: Draft, { kind, name }: OpenSheet, before: OpenSheet | undefined): void {
  const sheet = kind === road.id ? draft.find(road, name) : undefined;
  if (!sheet) return;
  const isReshaped = before !== undefined && SHAPE.some((field) => sheet[field] !== before[field]);
  keepBarriers(draft, sheet, isReshaped);
  const length = roadwayOf(sheet)?.length ?? -1;
  for (const one of draft.citing(sheet)) {
    if (one.barrierOf === name && before && sheet.hidden !== before.hidden) draft.set(one, { hidden: sheet.hidden });
    if (one.road === name && !before) draft.set(one, { road: name });
    if (one.road !== name || !isReshaped) continue;
    const lane = one.lane === undefined ? undefined : Math.min(Number(one.lane), sheet.lanes);
    draft.set(one, takesLanes(draft, one.kind) && Number(one.along) > length ? OFF_ROAD : { lane });
  }
}

/** Before a sheet is removed: a road takes its barriers and hazards with it, and a barrier leaves its side open. */
export function clearRoad(draft: Draft, sheet: OpenSheet): void {
  if (sheet.kind === road.id) {
    draft.set(sheet, { barriers: undefined });
    for (const one of draft.citing(sheet)) if (!takesLanes(draft, one.kind)) draft.remove(one);
  }
  const lined = draft.find(road, sheet.barrierOf as string | undefined);
  if (!lined || (lined.barriers !== "both" && lined.barriers !== sheet.edge)) return;
  if (barriersOf(draft, lined, sheet.edge).length > 1) return;
  draft.set(sheet, { barrierOf: undefined });
  const other = SIDES.find(({ edge }) => edge !== sheet.edge)?.edge;
  draft.set(lined, { barriers: lined.barriers === "both" ? other : undefined });
}

/** The new names of the barriers that are named after a road, where those are free. */
export const barrierRenames = (draft: Draft, { name }: OpenSheet, to: string) =>
  SIDES.map(({ suffix }) => [barrierName(name, suffix), barrierName(to, suffix)] as const).filter(
    ([old, wanted]) => draft.lookUp(old)?.barrierOf === to && !draft.lookUp(wanted),
  );

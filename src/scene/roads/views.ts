import { hazard, type Surface } from "../../engine/play/road-sheets.ts";
import { roadwaysIn } from "../../engine/play/roadway.ts";
import type { Line } from "../../ground/lines.ts";
import type { Reader } from "../reader.ts";

/** A road, as anyone's map draws it. Its barriers are among the walls. */
export interface KnownRoad {
  readonly name: string;
  readonly points: Line;
  readonly lanes: number;
  readonly oncomingLanes: number;
  readonly laneWidth: number;
  readonly surface?: Surface | undefined;
  readonly hidden: boolean;
  readonly hazards: readonly {
    readonly along: number;
    readonly length: number;
    readonly lane?: number | undefined;
    readonly surface: Surface;
  }[];
}

export const roadsOf = (stage: Reader): KnownRoad[] =>
  roadwaysIn(stage).map(({ sheet }) => {
    const { name, points = [], lanes, oncomingLanes, laneWidth, surface, hidden } = sheet;
    const hazards = stage
      .naming(sheet, hazard, "road")
      .map(({ along = 0, length, lane, surface }) => ({ along, length, lane, surface }));
    return { name, points, lanes, oncomingLanes, laneWidth, surface, hidden, hazards };
  });

import "./roads.css";
import "./chase.css";
import { type CSSProperties, memo } from "react";
import { Course } from "../../../ground/course.ts";
import type { KnownRoad } from "../../../scenes.ts";
import { pathOf } from "../map/terrain.tsx";

const wide = (metres: number) => ({ "--wide": `${metres}px` }) as CSSProperties;

function Road({ road: { points, lanes, oncomingLanes, laneWidth, surface, hazards, hidden } }: { road: KnownRoad }) {
  const [course, width] = [new Course(points), lanes * laneWidth];
  /** So many lanes from the right-hand edge. */
  const lineAt = (count: number, from?: number, to?: number) => course.lineAt(width / 2 - count * laneWidth, from, to);
  const borders = Array.from({ length: lanes - 1 }, (_, index) => index + 1);
  const isMiddle = (count: number) => count === lanes - oncomingLanes;
  return (
    <g className={hidden ? "road concealed" : "road"} style={wide(width)}>
      <path className="edges" d={pathOf([points])} />
      <path className="paving" data-surface={surface} d={pathOf([points])} />
      {hazards.map(({ along, length, lane, surface }, index) => (
        <path
          key={index}
          className="paving"
          data-surface={surface}
          style={wide(lane ? laneWidth : width)}
          d={pathOf([lineAt(lane ? lane - 0.5 : lanes / 2, along, Math.min(along + length, course.length))])}
        />
      ))}
      <path
        className="markings"
        d={pathOf(borders.filter((count) => !isMiddle(count)).map((count) => lineAt(count)))}
      />
      <path className="middle" d={pathOf(borders.filter(isMiddle).map((count) => lineAt(count)))} />
    </g>
  );
}

/** In metres, under the walls. */
export const RoadLines = memo(function RoadLines({ roads }: { roads: readonly KnownRoad[] }) {
  return roads.map((road) => <Road key={road.name} road={road} />);
});

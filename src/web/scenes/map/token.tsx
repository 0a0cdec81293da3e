import { memo } from "react";
import type { Look } from "../../../engine/play/kind.ts";
import { Glyph, paint } from "./glyph.tsx";
import { shortened } from "./layout.ts";

const FINGER = 20;
const BAR = 26;

/** Plain values only, so that dragging one token redraws no other. */
interface Props {
  name: string;
  token: Look;
  badge: string | undefined;
  hue: number | undefined;
  portrait: string | undefined;
  x: number;
  y: number;
  radius: number;
  heading: number;
  labelX: number | undefined;
  labelY: number | undefined;
  health: number | undefined;
  /** Out of the fight, or with some lesser condition. */
  alert: "down" | "condition" | undefined;
  /** Class names: its part, its readiness, and whether it is hidden or in the way. */
  states: string;
  /** Given on a map that can be played. */
  description?: string | undefined;
  isPicked?: boolean | undefined;
  isTabStop?: boolean | undefined;
}

export const TokenShape = memo(function TokenShape(props: Props) {
  const { name, token, hue, x, y, radius, heading, labelX, labelY, health, description } = props;
  const control = description && {
    role: "button",
    "aria-label": description,
    "aria-pressed": props.isPicked,
    tabIndex: props.isTabStop ? 0 : -1,
  };
  return (
    <g
      className={`token ${props.states}`}
      data-name={name}
      transform={`translate(${x} ${y})`}
      style={paint(hue)}
      {...control}
    >
      <circle className="halo" r={Math.max(FINGER, radius + 5)} />
      <circle className="readiness" r={radius + 3} />
      <Glyph token={token} portrait={props.portrait} heading={heading} radius={radius} />
      {health !== undefined && health < 1 && (
        <g className="token-health" transform={`translate(${-BAR / 2} ${radius + 1})`}>
          <rect width={BAR} height={5} rx={2.5} />
          <rect width={BAR * health} height={5} rx={2.5} className={health <= 1 / 3 ? "low" : undefined} />
        </g>
      )}
      {props.badge && (
        <g className="token-badge" transform={`translate(${-radius * 0.9} ${-radius * 0.9})`}>
          <circle r={6.5} />
          <text>{props.badge}</text>
        </g>
      )}
      {props.alert && (
        <g
          className={props.alert === "down" ? "token-alert down" : "token-alert"}
          transform={`translate(${radius * 0.9} ${-radius * 0.9})`}
        >
          <circle r={6.5} />
          <path d={props.alert === "down" ? "M-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8" : "M0-3.2V.4M0 3.1v.1"} />
        </g>
      )}
      <text className={labelX === undefined ? "crowded" : undefined} x={labelX} y={labelY ?? radius + 14}>
        {shortened(name)}
      </text>
    </g>
  );
});

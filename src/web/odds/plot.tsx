import { type ScaleLinear, scaleLinear } from "d3-scale";
import type { PointerEvent, ReactNode } from "react";
import { formatLevel, formatNumber } from "../../text/format.ts";
import { useLang } from "../app/language.ts";
import { useWidth } from "../ui/use-width.ts";

const HEIGHT = 190;
const MARGIN = { top: 10, right: 12, bottom: 24 };
const LABEL = { gap: 6, character: 7 };
const TICK_SPACING = 56;

export interface Scales {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;
}

interface Props {
  label: string;
  domain: readonly [number, number];
  /** The highest chance drawn. */
  top: number;
  wholeTicks: boolean;
  /** The user points at this place on the horizontal axis. */
  onPoint: (place: number) => void;
  children: (scales: Scales) => ReactNode;
}

/** The frame of a chart of chances against a number. */
export function Plot({ label, domain, top, wholeTicks, onPoint, children }: Props) {
  const lang = useLang();
  const [frame, width] = useWidth();
  const y = scaleLinear([0, Math.min(top, 1) || 1], [HEIGHT - MARGIN.bottom, MARGIN.top]).nice(4);
  const levels = y.ticks(4).map((chance) => ({ chance, text: formatLevel(chance, lang) }));
  const left = LABEL.gap + LABEL.character * Math.max("100 %".length, ...levels.map(({ text }) => text.length));
  const x = scaleLinear(domain, [left, Math.max(width - MARGIN.right, left)]);
  const ticks = x.ticks(width / TICK_SPACING - 1).filter((tick) => !wholeTicks || Number.isInteger(tick));
  const point = ({ buttons, clientX, currentTarget }: PointerEvent) =>
    buttons > 0 && onPoint(x.invert(clientX - currentTarget.getBoundingClientRect().left));
  return (
    <div ref={frame}>
      <svg
        className="plot"
        width="100%"
        height={HEIGHT}
        role="img"
        aria-label={label}
        onPointerDown={point}
        onPointerMove={point}
      >
        {levels.map(({ chance, text }) => (
          <g key={chance} transform={`translate(0 ${y(chance)})`}>
            <line x1={left} x2="100%" />
            <text x={left - LABEL.gap} dy="0.32em" textAnchor="end">
              {text}
            </text>
          </g>
        ))}
        {ticks.map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 6} textAnchor="middle">
            {formatNumber(tick, lang)}
          </text>
        ))}
        {width > 0 && children({ x, y })}
      </svg>
    </div>
  );
}

export const nearestTo = <T,>(place: number, items: readonly T[], placeOf: (item: T) => number): T | undefined =>
  items.toSorted((first, second) => Math.abs(placeOf(first) - place) - Math.abs(placeOf(second) - place))[0];

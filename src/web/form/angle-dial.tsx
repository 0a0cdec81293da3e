import type { KeyboardEvent, PointerEvent } from "react";
import { useSay } from "../app/language.ts";

const SNAP = 5;
const RADIUS = 40;
const TICKS = Array.from({ length: 24 }, (_, index) => index * 15);
const KEY_STEPS: Record<string, number> = {
  ArrowRight: SNAP,
  ArrowUp: SNAP,
  ArrowLeft: -SNAP,
  ArrowDown: -SNAP,
  PageUp: 45,
  PageDown: -45,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

function pointAt(degrees: number): string {
  const radians = (degrees * Math.PI) / 180;
  return `${RADIUS * Math.sin(radians)} ${-RADIUS * Math.cos(radians)}`;
}

function sector(from: number, to: number): string {
  const end = Math.min(to, from + 359.9);
  return `M0 0L${pointAt(from)}A${RADIUS} ${RADIUS} 0 ${end - from > 180 ? 1 : 0} 1 ${pointAt(end)}z`;
}

interface Props {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (degrees: number) => void;
}

/** 0° is straight ahead, and angles run clockwise. */
export function AngleDial({ label, min, max, value, onChange }: Props) {
  const say = useSay();
  const clamp = (degrees: number) => Math.min(max, Math.max(min, degrees));

  const aim = ({ currentTarget, clientX, clientY }: PointerEvent<HTMLElement>) => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const bearing = (Math.atan2(clientX - left - width / 2, top + height / 2 - clientY) * 180) / Math.PI;
    const snapped = Math.round(bearing / SNAP) * SNAP + 0;
    const miss = (degrees: number) => Math.abs(clamp(degrees) - degrees);
    onChange(clamp(miss(snapped + 360) < miss(snapped) ? snapped + 360 : snapped));
  };

  const nudge = (event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    onChange(clamp(value + step));
  };

  return (
    <div
      className="dial"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={`${say(value)}°`}
      onKeyDown={nudge}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        aim(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && aim(event)}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle className="face" r={RADIUS} />
        <path className="range" d={sector(min, max)} />
        <path className="swept" d={sector(Math.min(0, value), Math.max(0, value))} />
        {TICKS.map((degrees) => (
          <path key={degrees} className="tick" d={`M0-40v${degrees % 45 ? 3 : 7}`} transform={`rotate(${degrees})`} />
        ))}
        <g className="needle" transform={`rotate(${value})`}>
          <path d="M0 0v-40" />
          <circle cy={-RADIUS} r={6.5} />
          <circle r={2.5} />
        </g>
      </svg>
    </div>
  );
}

import { line } from "d3-shape";
import { useState } from "react";
import { formatChance } from "../../text/format.ts";
import { useLang } from "../app/language.ts";
import { nearestTo, Plot } from "./plot.tsx";

export interface SweepPoint {
  readonly value: unknown;
  readonly label: string;
  /** Undefined until counted, and where the rule refuses. */
  readonly chance: number | undefined;
}

const placeOf = ({ value }: SweepPoint) => Number(value);

interface Props {
  label: string;
  points: readonly SweepPoint[];
  /** The input's present value, which is marked until the user points elsewhere. */
  present: number;
}

export function SweepChart({ label, points, present }: Props) {
  const lang = useLang();
  const [pointing, setPointing] = useState<{ place: number; present: number }>();
  const pointed = pointing?.present === present ? pointing.place : undefined;
  const known = points.filter(({ chance }) => chance !== undefined);
  const marked = nearestTo(pointed ?? present, known, placeOf);
  const places = points.map(placeOf);
  return (
    <div>
      <Plot
        label={label}
        domain={[Math.min(...places), Math.max(...places)]}
        top={1}
        wholeTicks={places.every(Number.isInteger)}
        onPoint={(place) => setPointing({ place, present })}
      >
        {({ x, y }) => {
          const curve = line<SweepPoint>(
            (point) => x(placeOf(point)),
            ({ chance = 0 }) => y(chance),
          ).defined(({ chance }) => chance !== undefined);
          return (
            <>
              <path className="curve" d={curve(points) ?? ""} />
              {known.map((point) => (
                <circle
                  key={placeOf(point)}
                  className="reached"
                  cx={x(placeOf(point))}
                  cy={y(point.chance ?? 0)}
                  r={point === marked ? 6 : 2.5}
                />
              ))}
            </>
          );
        }}
      </Plot>
      <p className="sweep-reading">
        {marked?.label} {marked?.chance !== undefined && <b>→ {formatChance(marked.chance, lang)}</b>}
      </p>
    </div>
  );
}

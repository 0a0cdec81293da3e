import { useState } from "react";
import { atLeast, type FieldOdds } from "../../engine/odds-report.ts";
import type { OutcomeField } from "../../engine/outcome.ts";
import { t } from "../../text/language.ts";
import { useLang, useSay } from "../app/language.ts";
import { Radios } from "../ui/controls.tsx";
import { nearestTo, Plot, type Scales } from "./plot.tsx";
import { questionText } from "./question.ts";

export const MEASURES = { exactly: t("Exactly", "Exactement"), atLeast: t("At least", "Au moins") };
const words = { show: t("Chart", "Graphique"), threshold: t("Threshold", "Seuil") };

/** Tails fainter than this are left to the table, or the chart would be nearly all tail. */
const FAINTEST_TAIL = 0.0005;
const WIDEST_BAR = 56;

interface Bar {
  readonly value: number;
  readonly exactly: number;
  readonly atLeast: number;
}

function barsOf(odds: FieldOdds): Bar[] {
  const tails = atLeast(odds);
  return odds.values
    .flatMap(({ value, p }, index) =>
      typeof value === "number" ? [{ value, exactly: p, atLeast: tails[index] ?? 0 }] : [],
    )
    .filter(
      (bar, _, [first]) =>
        bar.atLeast >= FAINTEST_TAIL * (first?.atLeast ?? 0) && bar.atLeast - bar.exactly <= 1 - FAINTEST_TAIL,
    );
}

const smallestGap = (bars: readonly Bar[]): number =>
  bars
    .slice(1)
    .reduce((gap, { value }, index) => Math.min(gap, value - (bars[index]?.value ?? 0)), Number.POSITIVE_INFINITY);

interface Props {
  field: OutcomeField;
  odds: FieldOdds;
  asked: number;
  onAsk: (value: number) => void;
}

export function NumberChart({ field, odds, asked, onAsk }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const [measure, setMeasure] = useState<keyof typeof MEASURES>("exactly");
  const bars = barsOf(odds);
  const [low, high] = [bars[0]?.value ?? 0, bars.at(-1)?.value ?? 0];
  const gap = bars.length > 1 ? smallestGap(bars) : 1;
  const ask = (bar: Bar | undefined) => bar && onAsk(bar.value);
  const reached = bars.findIndex(({ value }) => value >= asked);

  // One path for all the bars of a colour: there may be thousands.
  const pathOf = ({ x, y }: Scales, some: readonly Bar[]) => {
    const width = Math.min(WIDEST_BAR, Math.max(1.5, 0.82 * (x(gap) - x(0))));
    return some.map((bar) => `M${x(bar.value) - width / 2} ${y(0)}V${y(bar[measure])}h${width}V${y(0)}z`).join("");
  };

  return (
    <div className="stack">
      <Plot
        label={`${say(field.label)}, ${say(MEASURES[measure])}`}
        domain={[low - gap * 0.6, high + gap * 0.6]}
        top={bars.reduce((top, bar) => Math.max(top, bar[measure]), 0)}
        wholeTicks={bars.every(({ value }) => Number.isInteger(value))}
        onPoint={(place) => ask(nearestTo(place, bars, ({ value }) => value))}
      >
        {(scales) => (
          <>
            <path
              className="short"
              d={pathOf(
                scales,
                bars.filter(({ value }) => value < asked),
              )}
            />
            <path
              className="reached"
              d={pathOf(
                scales,
                bars.filter(({ value }) => value >= asked),
              )}
            />
          </>
        )}
      </Plot>
      <div className="chart-controls">
        <input
          type="range"
          aria-label={say(words.threshold)}
          aria-valuetext={questionText(field, asked, lang)}
          max={bars.length - 1}
          value={reached < 0 ? bars.length - 1 : reached}
          onChange={(event) => ask(bars[event.target.valueAsNumber])}
        />
        <Radios
          label={say(words.show)}
          options={(["exactly", "atLeast"] as const).map((value) => ({ value, label: say(MEASURES[value]) }))}
          value={measure}
          onChange={setMeasure}
        />
      </div>
    </div>
  );
}

import { formatQuantity } from "../../engine/display.ts";
import { atLeast, chanceOfSome, type FieldOdds, type Scalar } from "../../engine/odds-report.ts";
import type { OutcomeField } from "../../engine/outcome.ts";
import { formatChance } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useLang, useSay } from "../app/language.ts";
import { Fold } from "../ui/controls.tsx";
import { BarList } from "./bar-list.tsx";
import { FiguresTable } from "./figures-table.tsx";
import { MEASURES, NumberChart } from "./number-chart.tsx";
import { chanceOf, questionText, valueName } from "./question.ts";

const words = {
  exact: t("Exact odds", "Chances exactes"),
  estimate: phrase("Estimate from {runs} runs", "Estimation sur {runs} essais"),
  mean: phrase("mean {mean}", "moyenne {mean}"),

  table: t("The table behind the chart", "La table des chances"),
};

interface Props {
  field: OutcomeField;
  odds: FieldOdds;
  asked: Scalar;
  onAsk: (value: Scalar) => void;
}

function OddsTable({ field, odds }: Pick<Props, "field" | "odds">) {
  const [say, lang] = [useSay(), useLang()];
  const tails = atLeast(odds);
  const headings = [field.label, MEASURES.exactly, ...(field.shape.kind === "flag" ? [] : [MEASURES.atLeast])];
  return (
    <FiguresTable
      headings={headings.map(say)}
      rows={odds.values}
      cellsOf={({ value, p, margin }, index) => [
        valueName(field, value, lang),
        formatChance(chanceOfSome(odds, 1, p), lang) + (margin === undefined ? "" : ` ± ${formatChance(margin, lang)}`),
        formatChance(tails[index] ?? 0, lang),
      ]}
    />
  );
}

export function Distribution({ field, odds, asked, onAsk }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const { method, mean, values, denominator } = odds;
  const unit = field.shape.kind === "number" ? field.shape.unit : undefined;
  const facts = [
    method === "exact" ? words.exact : words.estimate({ runs: Number(denominator) }),
    ...(mean === null ? [] : [words.mean({ mean: formatQuantity(mean, unit, lang) })]),
  ];
  return (
    <>
      <p className="readout" aria-live="polite">
        <strong>
          {method === "estimate" && "≈\u00a0"}
          {formatChance(chanceOf(field, odds, asked), lang)}
        </strong>
        <span>
          <b>{questionText(field, asked, lang)}</b>
          <span className="hint">{facts.map(say).join(" · ")}</span>
        </span>
      </p>
      {typeof asked === "number" && values.length > 1 ? (
        <NumberChart field={field} odds={odds} asked={asked} onAsk={onAsk} />
      ) : (
        <BarList
          heading={field.traits.ranked ? say(MEASURES.atLeast) : undefined}
          bars={values
            .filter(({ value }) => value !== null || !field.traits.ranked)
            .map(({ value }) => ({
              label: valueName(field, value, lang),
              chance: chanceOf(field, odds, value),
              isPicked: value === asked,
              onPick: () => onAsk(value),
            }))}
        />
      )}
      <Fold summary={say(words.table)}>
        <OddsTable field={field} odds={odds} />
      </Fold>
    </>
  );
}

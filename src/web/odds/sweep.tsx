import { useMemo, useState } from "react";
import { formatValue } from "../../engine/display.ts";
import type { Field } from "../../engine/fields/field.ts";
import { number } from "../../engine/fields/number.ts";
import type { FieldOdds } from "../../engine/odds-report.ts";
import type { AnyRequest } from "../../engine/request.ts";
import type { Rule } from "../../engine/rule.ts";
import { formatChance } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { useLang, useSay } from "../app/language.ts";
import { FieldsForm } from "../form/fields-form.tsx";
import { useForm } from "../form/use-form.ts";
import { Fold, LabelledSelect } from "../ui/controls.tsx";
import { BarList } from "./bar-list.tsx";
import { FiguresTable } from "./figures-table.tsx";
import { JobStatus } from "./job-status.tsx";
import type { Asking } from "./odds-query.ts";
import { SweepChart, type SweepPoint } from "./sweep-chart.tsx";
import { canSweep, numbersBetween, usualRange, wordsToSweep } from "./sweep-values.ts";
import { useOdds } from "./use-odds.ts";

const words = {
  against: t("Against", "En fonction de"),
  from: t("From", "De"),
  to: t("To", "À"),
  chance: t("Chance", "Chance"),
  figures: t("The figures behind the curve", "Les chiffres de la courbe"),
  estimated: t("These chances are estimates.", "Ces chances sont des estimations."),
};

interface Props extends Asking {
  rule: Rule;
  /** Asks for the odds of one field. */
  request: AnyRequest;
  question: string;
  chanceIn: (odds: FieldOdds) => number;
}

interface InputProps extends Props {
  name: string;
  field: Field;
}

const presentValue = ({ request, name, field }: InputProps) => Number(request.input?.[name] ?? field.fallback ?? 0);

function Curve(props: InputProps & { values: readonly unknown[] }) {
  const { request, name, field, values, question, chanceIn } = props;
  const [say, lang] = [useSay(), useLang()];
  const job = useOdds(values.map((value) => ({ ...request, input: { ...request.input, [name]: value } })));

  // The last curve stays until the next is whole, so that the chart holds still.
  const [last, setLast] = useState({ values, answers: job.answers });
  if (!job.isRunning && last.answers !== job.answers) setLast({ values, answers: job.answers });
  const shown = job.isRunning && last.answers.length > 0 ? last : { values, answers: job.answers };
  const found = shown.answers.map((answer) => (answer.ok ? Object.values(answer.odds)[0] : undefined));
  const points = shown.values.map((value, index): SweepPoint => {
    const odds = found[index];
    return { value, label: formatValue(field.shape, value, lang), chance: odds && chanceIn(odds) };
  });
  const refused = shown.answers.find((answer) => !answer.ok);
  const isCurve = field.shape.kind === "number";
  return (
    <div className="recount stack" aria-busy={job.isRunning}>
      {" "}
      <h3>{question}</h3>
      {isCurve ? (
        <SweepChart label={question} points={points} present={presentValue(props)} />
      ) : (
        <BarList bars={points} />
      )}
      <JobStatus job={job} share={job.answers.length / values.length} />
      {refused && <p className="hint">{refused.error.message}</p>}
      {found.some((odds) => odds?.method === "estimate") && <p className="hint">{say(words.estimated)}</p>}
      {isCurve && (
        <Fold summary={say(words.figures)}>
          <FiguresTable
            headings={[say(field.label), say(words.chance)]}
            rows={points}
            cellsOf={({ label, chance }) => [label, chance === undefined ? "—" : formatChance(chance, lang)]}
          />
        </Fold>
      )}{" "}
    </div>
  );
}

/** An end that is left empty follows the input. */
function NumberSweep(props: InputProps & { shape: Extract<Field["shape"], { kind: "number" }> }) {
  const { shape, field, query, onAsk } = props;
  const [from, to] = usualRange(shape, presentValue(props));
  const ends = useMemo(() => {
    // An angle's ends are typed: two more dials would crowd the chart.
    const end = shape.unit === "degrees" ? number(words.from, { min: shape.min, max: shape.max }) : field;
    return {
      sweepFrom: end.default(from).labelled(words.from).prominent(),
      sweepTo: end.default(to).labelled(words.to).prominent(),
    };
  }, [field, shape, from, to]);
  const form = useForm(ends, { sweepFrom: query.sweepFrom ?? "", sweepTo: query.sweepTo ?? "" });
  const setText = (end: string, text: string) => {
    form.setText(end, text);
    onAsk({ [end]: text || undefined });
  };
  const values = numbersBetween(shape, Number(form.values.sweepFrom ?? from), Number(form.values.sweepTo ?? to));
  return (
    <>
      <Curve {...props} values={values} />
      <FieldsForm form={{ ...form, setText }} />
    </>
  );
}

/** Plots the chance that the user asks about against one input. */
export function Sweep(props: Props) {
  const say = useSay();
  const inputs = Object.entries(props.rule.input).filter(([, field]) => canSweep(field));
  const isGivenNumber = ([name]: [string, Field]) => typeof props.request.input?.[name] === "number";
  const { query, onAsk } = props;
  const [name, field] =
    inputs.find(([other]) => other === query.sweep) ?? inputs.find(isGivenNumber) ?? inputs[0] ?? [];

  if (!name || !field) return null;
  const { shape } = field;
  return (
    <>
      <LabelledSelect
        label={say(words.against)}
        options={inputs.map(([value, { label }]) => ({ value, label: say(label) }))}
        value={name}
        onChange={(sweep) => onAsk({ sweep, sweepFrom: undefined, sweepTo: undefined })}
      />
      {shape.kind === "number" ? (
        <NumberSweep key={name} {...props} name={name} field={field} shape={shape} />
      ) : (
        <Curve key={name} {...props} name={name} field={field} values={wordsToSweep(shape)} />
      )}
    </>
  );
}

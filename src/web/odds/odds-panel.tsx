import "./odds.css";
import { useState } from "react";
import { mainOddsField } from "../../engine/display.ts";
import { DEFAULT_RUNS } from "../../engine/odds.ts";
import type { FieldOdds } from "../../engine/odds-report.ts";
import { type AnyRequest, oddsFieldsOf } from "../../engine/request.ts";
import type { Rule } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useLang, useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { Fold, LabelledSelect } from "../ui/controls.tsx";
import { Notice } from "../ui/notice.tsx";
import { Distribution } from "./distribution.tsx";
import { JobStatus } from "./job-status.tsx";
import type { Asking, OddsQuery } from "./odds-query.ts";
import { chanceOf, firstQuestion, questionIn, questionText } from "./question.ts";
import { Sweep } from "./sweep.tsx";
import { canSweep } from "./sweep-values.ts";
import { useOdds } from "./use-odds.ts";

const words = {
  title: t("Odds", "Chances"),
  of: t("Odds of", "Chances de"),
  none: t(
    "This rule has no figure to give the odds of.",
    "Cette règle n'a aucun chiffre dont on puisse donner les chances.",
  ),
  incomplete: t("Complete the inputs to see the odds.", "Complétez les données pour voir les chances."),
  tooLarge: t("These odds are too long to count exactly.", "Ces chances sont trop longues à calculer exactement."),
  estimate: t("Estimate them", "Les estimer"),
  sweep: t("Sweep an input", "Faire varier une donnée"),
};

interface Props {
  rule: Rule;
  /** Without `odds`, which the panel chooses. Undefined while the inputs are not sound. */
  request: AnyRequest | undefined;
  /** For a page that keeps the question in its address. Without it, the panel keeps it. */
  asking?: Asking;
}

function FieldPanel({ rule, request, name, query, onAsk }: Asking & { rule: Rule; request: AnyRequest; name: string }) {
  const [say, lang] = [useSay(), useLang()];

  const [last, setLast] = useState<FieldOdds>();
  const exactly = { ...request, odds: [name], lang };
  const count = useOdds([exactly]);
  const isTooLarge = count.answers.some((answer) => !answer.ok && answer.error.code === "too-large");
  const simulate = isTooLarge && query.estimate !== undefined ? DEFAULT_RUNS : undefined;
  const asking = { ...exactly, simulate };
  const estimation = useOdds(simulate ? [asking] : []);
  const job = simulate ? estimation : count;
  const [answer] = job.answers;
  const field = rule.outcome[name];

  // The last chart stays while the next is counted, so that the page doesn't jump at each key.
  const odds = answer ? (answer.ok ? answer.odds[name] : undefined) : job.stopped ? undefined : last;
  if (odds !== last) setLast(odds);

  if (answer && !answer.ok) {
    const canEstimate = answer.error.code === "too-large" && !asking.simulate;
    if (!canEstimate) return <Notice tone="error">{answer.error.message}</Notice>;
    const estimate = <Button onPress={() => onAsk({ estimate: "" })}>{say(words.estimate)}</Button>;
    return <Notice action={estimate}>{say(words.tooLarge)}</Notice>;
  }
  if (!odds || !field) return <JobStatus job={job} />;

  const picked = questionIn(field, query.oddsAt);
  const asked = picked === undefined ? firstQuestion(field, odds) : picked;
  return (
    <div className="recount stack" aria-busy={job.isRunning}>
      <Distribution field={field} odds={odds} asked={asked} onAsk={(value) => onAsk({ oddsAt: String(value) })} />
      {Object.values(rule.input).some(canSweep) && (
        <Fold
          summary={say(words.sweep)}
          startOpen={query.sweep !== undefined}
          onToggle={(open) => onAsk({ sweep: open ? (query.sweep ?? "") : undefined })}
        >
          <Sweep
            rule={rule}
            request={asking}
            question={questionText(field, asked, lang)}
            chanceIn={(other) => chanceOf(field, other, asked)}
            query={query}
            onAsk={onAsk}
          />
        </Fold>
      )}
      <JobStatus job={job} />
    </div>
  );
}

/** The odds of a request, counted again whenever it changes. */
export function OddsPanel({ rule, request, asking }: Props) {
  const say = useSay();
  const [ownQuery, setOwnQuery] = useState<OddsQuery>({});
  const { query, onAsk } = asking ?? {
    query: ownQuery,
    onAsk: (changes: OddsQuery) => setOwnQuery((before) => ({ ...before, ...changes })),
  };
  const names = oddsFieldsOf(rule);
  const name = names.find((one) => one === query.odds) ?? mainOddsField(rule);
  const options = names.map((value) => ({ value, label: say(rule.outcome[value]?.label ?? value) }));

  // Kept while an input is half typed, so that the chart holds still.
  const [lastSound, setLastSound] = useState(request);
  if (request && JSON.stringify(request) !== JSON.stringify(lastSound)) setLastSound(request);

  return (
    <section className="odds panel stack" aria-label={say(words.title)}>
      <h2 className="visually-hidden">{say(words.title)}</h2>
      {name && names.length > 1 && (
        <LabelledSelect
          label={say(words.of)}
          options={options}
          value={name}
          onChange={(odds) => onAsk({ odds, oddsAt: undefined })}
        />
      )}
      <div className="odds-body">
        {!(name && request) && <Notice>{say(name ? words.incomplete : words.none)}</Notice>}{" "}
        {name && lastSound?.rule === rule.id && (
          <div inert={!request}>
            {" "}
            <FieldPanel
              key={`${rule.id} ${name}`}
              rule={rule}
              request={lastSound}
              name={name}
              query={query}
              onAsk={onAsk}
            />{" "}
          </div>
        )}
      </div>
    </section>
  );
}

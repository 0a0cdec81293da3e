import { useEffect, useMemo, useState } from "react";
import type { Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { own } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Route, replaceAddress } from "../app/router.ts";
import { useForm } from "../form/use-form.ts";
import { keepResult } from "../result/earlier.ts";
import type { RulingChoice } from "../result/ruling-switch.tsx";
import { rememberRuling } from "../result/rulings.ts";
import { currentChainLink } from "./chain.ts";
import { rememberInputs } from "./last-inputs.ts";
import { openingOf } from "./opening.ts";
import { amended, dryRun, isPhysical, type Play, playOf } from "./play.ts";
import { noteRecent } from "./recent-rules.ts";
import type { RuleRequest } from "./rule-link.ts";
import type { Way } from "./ways.tsx";

const refusalIn = (outcome: unknown): Refusal | undefined =>
  outcome instanceof Refusal && !outcome.need ? outcome : undefined;

function useRecords(rule: Rule, play: Play | undefined): void {
  useEffect(() => noteRecent(rule.id), [rule]);
  useEffect(() => {
    if (!play) return;
    replaceAddress(play.href);
    if (!(play.outcome instanceof Refusal)) keepResult(play.id, play.href, play.outcome);
  }, [play]);
}

/** The state of a rule's page: its form, its rulings, and the way in which it is being resolved. */
export function useRule(rulebook: Rulebook, rule: Rule, route: Route) {
  const [opening] = useState(() => openingOf(rulebook, rule, route));
  const form = useForm(rule.input, opening.texts);
  const [chosen, setChosen] = useState(opening.rulings);
  const [play, setPlay] = useState(opening.play);
  const [way, setWay] = useState<Way>(opening.draws && isPhysical(opening.draws) ? "dice" : "roll");
  const [submissions, setSubmissions] = useState(opening.draws && !opening.reused ? 1 : 0);
  useRecords(rule, play);

  const cardsOut = opening.draws?.cardsOut;
  const { request, trial } = useMemo(() => {
    const request: RuleRequest = { rule: rule.id, input: form.values, rulings: chosen, cardsOut };
    return { request, trial: form.isValid ? dryRun(rulebook, request) : undefined };
  }, [rulebook, rule, form, chosen, cardsOut]);
  const isSound = form.isValid && !refusalIn(trial);
  const isCurrent = isSound && JSON.stringify(play?.request.input) === JSON.stringify(form.values);
  const isUnderWay = isCurrent && play?.outcome instanceof Refusal && play.outcome.need !== undefined;
  const refused = refusalIn(play?.outcome);
  // Some inputs are found wanting only once a die has fallen.
  const refusal = refusalIn(trial) ?? (isCurrent && own(rule.input, refused?.field ?? "") ? refused : undefined);

  function submit(asked: Way): void {
    setSubmissions(submissions + 1);
    if (!isSound) return;
    setWay(asked);
    rememberInputs(rule, form.texts, currentChainLink()?.passed);
    // Coming back from the odds goes on with the dice already entered.
    const resumes = asked === "dice" && way === "odds" && isUnderWay;
    if (asked !== "odds" && !resumes)
      setPlay(playOf(rulebook, { ...request, dice: asked === "dice" ? [] : undefined }));
  }

  const rulings: RulingChoice = {
    chosen,
    onChange(id, value) {
      const changed = { ...chosen, [id]: value };
      rememberRuling(id, value);
      setChosen(changed);
      if (play) setPlay(amended(play, { rulings: changed }));
    },
  };

  return {
    form,
    rulings,
    way,
    submissions,
    submit,
    setPlay,
    isCurrent,
    /** A fault of the inputs is the form's to show. */
    play: refused && (refusal || !isCurrent) ? undefined : play,
    refusal,
    request: isSound ? request : undefined,
    /** The physical dice and cards of a resolution that waits for more. */
    entered: isUnderWay ? play.entries : [],
    reused: submissions === 0 ? (opening.reused ?? []) : [],
    cardsOut: cardsOut ?? [],
    isCertain: trial !== undefined && !(trial instanceof Refusal),
    linkFault: submissions === 0 ? opening.fault : undefined,
  };
}

export type RuleState = ReturnType<typeof useRule>;

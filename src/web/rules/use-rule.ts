import { useEffect, useMemo, useState } from "react";
import type { Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Route, replaceAddress } from "../app/router.ts";
import { inUse } from "../draws/entries.ts";
import { type Texts, useForm } from "../form/use-form.ts";
import { useRulings } from "../result/use-rulings.ts";
import { toast } from "../ui/toast.tsx";

import { rememberInputs } from "./last-inputs.ts";
import { openingOf } from "./opening.ts";
import { drawsAtHand, dryRun, isPhysical, keptFor, needOf, playOf, withDraws } from "./play.ts";
import { noteRecent } from "./recent-rules.ts";
import type { RuleRequest } from "./rule-link.ts";
import { usePlay } from "./use-play.ts";
import type { Way } from "./ways.tsx";

const words = {
  kept: t(
    "Fracas has rolled. Your own draws wait under My dice.",
    "Fracas a lancé. Vos tirages vous attendent dans Mes dés.",
  ),
  reset: t("The form has been reset.", "Le formulaire a été réinitialisé."),
};

const refusalIn = (outcome: unknown): Refusal | undefined =>
  outcome instanceof Refusal && !outcome.need ? outcome : undefined;

/** The state of a rule's page: its form, its rulings, and the way in which it is being resolved. */
export function useRule(rulebook: Rulebook, rule: Rule, route: Route) {
  const [opening] = useState(() => openingOf(rulebook, rule, route));
  const form = useForm(rule.input, opening.texts);
  const playing = usePlay(rulebook, opening.play);
  const rulings = useRulings(rule.rulings ?? [], opening.rulings, playing.ruleBy);
  const [way, setWay] = useState(opening.way);
  const [submissions, setSubmissions] = useState(0);
  const [isFresh, setFresh] = useState(true);
  const [{ play, kept }, { chosen }, { cardsOut }] = [playing, rulings, opening];

  useEffect(() => noteRecent(rule.id), [rule]);
  useEffect(() => {
    if (play && way !== "odds") replaceAddress(play.href);
  }, [play, way]);

  const { request, trial } = useMemo(() => {
    const request: RuleRequest = { rule: rule.id, input: form.values, rulings: chosen, cardsOut };
    return { request, trial: form.isValid ? dryRun(rulebook, request) : undefined };
  }, [rulebook, rule, form, chosen, cardsOut]);
  const isSound = form.isValid && !refusalIn(trial);
  const isCurrent = isSound && JSON.stringify(play?.request.input) === JSON.stringify(form.values);
  const refused = refusalIn(play?.outcome);
  // Some inputs are found wanting only once a die has fallen.
  const refusal = refusalIn(trial) ?? (isCurrent && own(rule.input, refused?.field ?? "") ? refused : undefined);

  const entered = useMemo(() => {
    if (way !== "odds" || !isSound) return [];
    const entries = inUse(keptFor(rulebook, request, drawsAtHand(request, kept, play)).entries);
    return entries.length > 0 && needOf(playOf(rulebook, withDraws(request, entries))) ? entries : [];
  }, [way, isSound, rulebook, request, kept, play]);

  function submit(asked: Way, { isNewThrow } = { isNewThrow: false }): void {
    setSubmissions(submissions + 1);
    setFresh(false);
    if (!isSound) return;
    setWay(asked);
    rememberInputs(rule, form.texts);
    if (asked === "dice") (isNewThrow ? playing.throwAnew : playing.resume)(request);
    if (asked !== "roll") return;
    playing.roll(request);
    if (play && isPhysical(play.request) && kept.entries.length > 0) toast(words.kept);
  }

  function reset(texts: Texts): void {
    form.reset(texts);
    setSubmissions(0);
    setFresh(false);
    toast(words.reset, () => form.reset(form.texts));
  }

  return {
    form,
    rulings,
    way,
    submissions,
    submit,
    reset,
    playing,
    isCurrent,
    /** A fault of the inputs is the form's to show. */
    play: refused && (refusal || !isCurrent) ? undefined : play,
    refusal,
    request: isSound ? request : undefined,
    /** The physical dice and cards of a resolution that waits for more. */
    entered,
    /** Until the user submits or resets the form. */
    opening: isFresh ? opening : undefined,
    cardsOut: cardsOut ?? [],
    isCertain: trial !== undefined && !(trial instanceof Refusal),
  };
}

export type RuleState = ReturnType<typeof useRule>;

import { useEffect, useState } from "react";
import { freshSeed } from "../../chance/generator.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Entry, withGapsFilled } from "../draws/entries.ts";
import { type Kept, useKeptDraws } from "../draws/use-kept-draws.ts";
import { keepResult } from "../result/earlier.ts";
import {
  drawsAtHand,
  entriesIn,
  goesOnWith,
  isAnotherRoll,
  isPhysical,
  keptFor,
  type Play,
  playOf,
  trialOf,
  withDraws,
} from "./play.ts";
import type { RuleRequest } from "./rule-link.ts";

/** The result on a rule's page, and the user's physical draws, which outlast any one result. */
export function usePlay(rulebook: Rulebook, first: Play | undefined) {
  const [play, setPlay] = useState(first);
  const [linked] = useState(() => first && { entries: entriesIn(rulebook, first), input: first.request.input });
  const draws = useKeptDraws(linked, "draws");

  useEffect(() => {
    if (play && !(play.outcome instanceof Refusal)) keepResult(play.id, play.href, play.outcome);
  }, [play]);

  /**
   * A correction goes on with some draws of its result, and takes its place in the list of results. A new throw comes
   * after it, and so does a return to draws that were set aside.
   */
  function byHand(request: RuleRequest, kept: Kept, store: (kept: Kept) => void, mayCorrect = true): void {
    const sorted = keptFor(rulebook, request, kept);
    const corrects = mayCorrect && play && isPhysical(play.request) && goesOnWith(sorted, kept);
    store(sorted);
    setPlay(playOf(rulebook, withDraws(request, sorted.entries), corrects ? play.id : undefined));
  }

  function enter(entries: readonly Entry[], seed = entries.length > 0 ? play?.request.seed : undefined): void {
    if (play) byHand({ ...play.request, seed }, { entries, input: play.request.input }, draws.keep);
  }

  const { kept, before } = draws;
  return {
    play,
    kept,
    enter,
    roll: (request: RuleRequest) => setPlay(playOf(rulebook, request)),
    resume(request: RuleRequest) {
      if (isAnotherRoll(request, kept)) byHand(request, drawsAtHand(request, kept, play), draws.keep, false);
      else byHand(request, kept, draws.replace);
    },
    throwAnew: (request: RuleRequest) => byHand(request, { entries: [], input: request.input }, draws.keep),
    undo: play && before && (() => byHand({ ...play.request, seed: undefined }, before, draws.undo)),
    rollRest() {
      if (!play) return;
      const { request } = play;
      enter(withGapsFilled(kept.entries, trialOf(rulebook, request), freshSeed(), request.cardsOut), freshSeed());
    },
    ruleBy(rulings: Rulings) {
      if (!play) return;
      const request = { ...play.request, rulings };
      if (isPhysical(request)) byHand(request, kept, draws.replace);
      else setPlay(playOf(rulebook, request, play.id));
    },
  };
}

export type PlayState = ReturnType<typeof usePlay>;
